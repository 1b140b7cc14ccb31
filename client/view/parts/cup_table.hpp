#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// How long the points take to move.
inline constexpr float kTableMoveSeconds = 3;

/// A cup's teams and table. With `seconds` below `kTableMoveSeconds`, the latest race's points are
/// still being counted and the rows are on their way. `room` adds who is ready, and who is gone. If
/// the rows do not all fit, the player's own is among those that do.
void showCupTable(Page& page, Rect area, const CupTables& cup, const msg::Room* room = nullptr,
                  float seconds = kTableMoveSeconds);
/// As in "Mint wins the cup!", for a cup that is over. `self` is called "You".
Text winnerText(const CupTables& cup, const PlayerId& self);
/// The same for a build-off, as in "Mint wins".
Text buildOffWinnerText(const CupTables& tables, const PlayerId& self);

}  // namespace arcade::client
