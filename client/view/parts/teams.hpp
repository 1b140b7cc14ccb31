#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Each team has a shape of its own as well as a colour. `team` is from 1.
void drawEmblem(Canvas& canvas, Vec centre, float radius, int team);
/// The teams side by side, best first.
void showTeamTable(Page& page, Rect row, std::span<const CupTeam> teams);
/// Lets the host choose how many there are, or 0 for none.
void showTeamChoice(Page& page, Rect& area, int& teams);

}  // namespace arcade::client
