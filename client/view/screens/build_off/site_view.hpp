#pragma once

#include "client/view/draw/shapes.hpp"

namespace arcade::client {

/// Where a stretch of a build-off's course lies on the screen. Points on the course are in tiles,
/// from its lower left corner and with y pointing up.
struct SiteView {
  /// A game's whole view. It has half a tile under the lowest row.
  static constexpr float kRows = 14;

  Rect area;
  float firstColumn = 0;  ///< At the left edge.
  float tile = area.h / kRows;

  float columns() const { return area.w / tile; }
  Vec toScreen(Vec tiles) const {
    return {area.x + (tiles.x - firstColumn) * tile, area.bottom() - (tiles.y + 0.5F) * tile};
  }
  Rect rectOf(Rect tiles) const {
    const Vec corner = toScreen({tiles.x, tiles.bottom()});
    return {corner.x, corner.y, tiles.w * tile, tiles.h * tile};
  }
  Vec toTiles(Vec screen) const {
    return {firstColumn + (screen.x - area.x) / tile, (area.bottom() - screen.y) / tile - 0.5F};
  }
};

}  // namespace arcade::client
