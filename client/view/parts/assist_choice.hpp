#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/widgets.hpp"

// The one control for the player's assist. It changes the settings, which their seat then follows.

namespace arcade::client {

/// Shown only under rules that have assists, and never on a big screen.
Button assistButton(AppState& app, const GameInfo& game);
/// Goes on to the next level, and says what that does.
void chooseNextAssist(AppState& app);

/// Whether the player was far behind in the room's latest race, and could have more help.
bool offersAssist(AppState& app);
/// If so, a line for the bottom of `area`, over the button.
void showAssistOffer(Page& page, Rect& area);

}  // namespace arcade::client
