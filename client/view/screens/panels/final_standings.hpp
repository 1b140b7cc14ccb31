#pragma once

#include "client/view/parts/page.hpp"

// The results of a room's latest race. The session must have them.

namespace arcade::client {

/// Null if the player was not in the race.
const msg::Results::Standing* ownStanding(const Session& session);
/// As in "Mint wins by 0.12 s".
Text headlineOf(const Session& session);
void drawResultsPodium(Page& page, Rect room);
void showFinalStandings(Page& page, Rect rect);

}  // namespace arcade::client
