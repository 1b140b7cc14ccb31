#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The room's three choices side by side, with who has voted for each. For a player they are
/// buttons, and a vote also makes them ready. The room must have a ballot.
void showBallot(Page& page, Rect area);

/// The same at the bottom of `area`, if this player has a vote. False if not.
bool showOwnBallot(Page& page, Rect& area);

}  // namespace arcade::client
