#pragma once

#include "client/view/games/rally/side_view.hpp"

namespace arcade::client {

/// The roads, hazards and helpers that the window shows of the runner's course.
void drawRunnerTiles(Canvas& canvas, const Scene& scene);

}  // namespace arcade::client
