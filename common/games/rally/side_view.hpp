#pragma once

#include <algorithm>

#include "common/games/rally/status.hpp"
#include "common/games/rally/track.hpp"

// What the rallies that run rightwards share. Their y is the height above the ground.

namespace arcade::rally {

/// The view is square, so that an upright phone shows as far ahead as a wide window does.
inline constexpr int kSideViewPx = 560;
/// Where the player stays in the view.
inline constexpr int kSideViewPlayerXPx = 90;
inline constexpr int kSlicesInView = 13;
/// No run gets further, even if it were to go on after the finish.
inline constexpr Milli kFarthest = kMaxRunTicks * px(32);

/// Wide windows show a long way behind the player.
using TakenCells = CellSet<28>;

/// The second control of these games is `move`: right for boost, and left for their own action.
constexpr bool asksForBoost(Controls controls) {
  return !controls.steering.aiming && controls.steering.value > 0;
}
constexpr bool asksToDuck(Controls controls) {
  return !controls.steering.aiming && controls.steering.value < 0;
}
constexpr Steering steeringFor(bool duck, bool boost) {
  return {false, static_cast<std::int16_t>(duck ? -1 : int{boost})};
}

/// One tile of a course, where its picture has it.
struct Cell {
  char tile = ' ';
  int slice = 0;
  int index = 0;
  Point middle;

  /// For the `Sketch`. A tile that is more than one thing gives each its own `part`, from 0 to 3.
  constexpr std::int64_t key(int part = 0) const {
    return (std::int64_t{slice} * 16 + index) * 4 + part;
  }
};

/// Visits the tiles that are not empty, in the slices and cells of two inclusive ranges.
template <class Visit>
void forEachCell(const Grid& grid, const Track& track, std::array<int, 2> slices,
                 std::array<int, 2> cells, Visit visit) {
  for (int slice = slices[0]; slice <= slices[1]; ++slice) {
    const Slice tiles = track[slice];
    for (int cell = cells[0]; cell <= cells[1]; ++cell) {
      if (const char tile = tiles[cell]; tile != ' ')
        visit(Cell{tile, slice, cell, {grid.middleOfSlice(slice), grid.middleOfCell(cell)}});
    }
  }
}

constexpr Box grown(const Box& box, Milli by) {
  return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/// Goes evenly from -amplitude to amplitude and back in each `period`, and is 0 at 0.
constexpr Milli zigzag(Milli at, Milli period, Milli amplitude) {
  const Milli shifted = at + period / 4;
  const Milli phase = shifted - floorDiv(shifted, period) * period;
  return std::min(phase, period - phase) * 4 * amplitude / period - amplitude;
}

}  // namespace arcade::rally
