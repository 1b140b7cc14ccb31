#pragma once

#include <cmath>

#include "client/view/draw/canvas.hpp"

// Pieces that several games' backdrops share. `scroll` is how far a layer has moved left: the
// camera's x times the layer's share of its speed.

namespace arcade::client {

/// From 0 to 1, and always the same for one pair of numbers.
float scatter(int index, int salt);

/// Calls `draw(index, x)` for each tile of a scrolling row that is within one tile of `visible`.
template <class Draw>
void forEachTile(const Rect& visible, float scroll, float spacing, Draw draw) {
  const auto first = static_cast<int>(std::floor((visible.x + scroll) / spacing)) - 1;
  const auto last = static_cast<int>(std::floor((visible.right() + scroll) / spacing)) + 1;
  for (int index = first; index <= last; ++index)
    draw(index, static_cast<float>(index) * spacing - scroll);
}

/// Calls `draw(row, y)` for each row of a layer that has slid down by `scroll`.
template <class Draw>
void forEachRow(const Rect& visible, float scroll, float spacing, Draw draw) {
  forEachTile({visible.y, 0, visible.h, 0}, -scroll, spacing, draw);
}

struct Range {
  float peakY = 0;
  float footY = 0;    ///< The lowest that a valley goes.
  float spacing = 0;  ///< From one peak to the next.
  bool jagged = false;
  int salt = 0;
  Paint paint{Color{}};
};

/// Hills or mountains, filled down to `floorY`.
void drawRange(Canvas& canvas, const Rect& visible, float scroll, float floorY, const Range& range);
/// `band` is the part of the view that they drift in.
void drawClouds(Canvas& canvas, const Rect& band, float scroll, float size, const Color& color,
                int salt);
void drawStars(Canvas& canvas, const Rect& band, float scroll, float size, float seconds, int salt);

void drawCoin(Canvas& canvas, const Vec& centre, float radius, float seconds);
void drawStar(Canvas& canvas, const Vec& centre, float radius, const Color& color, float turn = 0);
void drawBolt(Canvas& canvas, const Vec& at, float size, const Color& color);
/// On a string from `hand`.
void drawBalloon(Canvas& canvas, const Vec& hand, const Color& color);
/// Dims what lies around a board, and marks its edge.
void drawBoardFrame(Canvas& canvas, const Rect& visible, const Rect& board, const Color& accent);
void drawFinishLine(Canvas& canvas, float x, float topY, float bottomY);

}  // namespace arcade::client
