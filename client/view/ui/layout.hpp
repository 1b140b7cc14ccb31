#pragma once

#include "client/view/draw/shapes.hpp"

// Dividing a rectangle up.

namespace arcade::client {

/// Cell `index` of `count` equal ones side by side.
constexpr Rect column(Rect row, int index, int count, float gap = 10) {
  const float pitch = (row.w + gap) / static_cast<float>(count);
  return {row.x + pitch * static_cast<float>(index), row.y, pitch - gap, row.h};
}

/// Cell `index` of `count` equal ones from top to bottom.
constexpr Rect line(Rect area, int index, int count, float gap = 10) {
  const float pitch = (area.h + gap) / static_cast<float>(count);
  return {area.x, area.y + pitch * static_cast<float>(index), area.w, pitch - gap};
}

// Each of these cuts a strip and a gap off `area`, and returns the strip.

constexpr Rect takeTop(Rect& area, float height, float gap = 10) {
  const Rect strip{area.x, area.y, area.w, height};
  area.y += height + gap;
  area.h -= height + gap;
  return strip;
}

constexpr Rect takeBottom(Rect& area, float height, float gap = 10) {
  const Rect strip{area.x, area.bottom() - height, area.w, height};
  area.h -= height + gap;
  return strip;
}

constexpr Rect takeLeft(Rect& area, float width, float gap = 10) {
  const Rect strip{area.x, area.y, width, area.h};
  area.x += width + gap;
  area.w -= width + gap;
  return strip;
}

constexpr Rect takeRight(Rect& area, float width, float gap = 10) {
  const Rect strip{area.right() - width, area.y, width, area.h};
  area.w -= width + gap;
  return strip;
}

}  // namespace arcade::client
