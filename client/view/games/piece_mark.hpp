#pragma once

#include "client/view/draw/canvas.hpp"

namespace arcade::client {

/// Says whose a build-off's piece is.
struct PieceMark {
  Rect tiles;  ///< From its lower left corner, with y pointing up.
  Color color;
  Text name;

  /// About where its name goes: over it, or under it at the top of the course.
  Rect nameTiles() const;
  /// A frame around `box`, and the name too where a tile is large enough. `tile` is a tile's side.
  void draw(Canvas& canvas, const Rect& box, float tile) const;
};

}  // namespace arcade::client
