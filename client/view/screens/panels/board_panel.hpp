#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// The top of the leaderboard for the room's game.
void showBoardPanel(Page& page, Rect rect);
/// Leads to all of that leaderboard.
void showBoardButton(Page& page, Rect rect, std::string_view label);

}  // namespace arcade::client
