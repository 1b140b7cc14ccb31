#include "common/games/flappy/rally/openings.hpp"

#include <cstdlib>
#include <optional>

namespace arcade::flappy {
namespace {

constexpr int kGuidedSlices = 4;
/// A little steeper than flapping climbs in an updraught.
constexpr Milli kSteepestClimb = 2000;
/// The bird is round, so it must be clear this far before a hazard.
constexpr Milli kLead = px(10);
constexpr Milli kRoom = FlappyRally::kRadius + px(1);

bool isInTheWay(const FlappyRally& state, const rally::Cell& cell) {
  if (cell.tile == 'X') return !state.status.boosting && !state.isTaken(cell);
  return cell.tile == '#' || cell.tile == '%' || cell.tile == 'W' || cell.tile == 'R';
}

}  // namespace

Point nearestOpening(const FlappyRally& state, int slice) {
  constexpr const rally::Grid& kTiles = FlappyRally::kGrid;
  const Milli middle = kTiles.middleOfSlice(slice);
  // What moves is taken where the bird will meet it.
  const Milli birdX = std::clamp(state.at.x, middle - px(20), middle + px(20));
  std::optional<Milli> nearest;
  Milli front = middle;
  // The floor and the ceiling may be touched, so they count as a pixel further out.
  Milli bottom = -px(1);
  const auto pass = [&](const Box& hazard) {
    if (hazard.y - bottom >= 2 * kRoom) {
      const Milli y = std::clamp(state.at.y, bottom + kRoom, hazard.y - kRoom);
      if (!nearest || std::abs(y - state.at.y) < std::abs(*nearest - state.at.y)) nearest = y;
    }
    bottom = std::max(bottom, hazard.y + hazard.height);
    front = std::min(front, hazard.x);
  };
  rally::forEachCell(kTiles, state.track, {slice, slice}, {0, kTiles.cellsPerSlice - 1},
                     [&](const rally::Cell& cell) {
                       const Box box = FlappyRally::boxOf(cell, birdX);
                       if (isInTheWay(state, cell)) pass(box);
                       if (cell.tile != 'M') return;
                       for (const Box& pole : FlappyRally::polesAround(box)) pass(pole);
                     });
  pass({middle, FlappyRally::kCeilingY + px(1), 0, 0});
  return {front, nearest.value_or(state.at.y)};
}

Milli riseToMissHazards(const FlappyRally& state) {
  const int here = FlappyRally::kGrid.sliceAt(state.at.x);
  for (int slice = here; slice <= here + kGuidedSlices; ++slice) {
    const Point opening = nearestOpening(state, slice);
    const Milli ahead = std::max<Milli>(opening.x - kLead - state.at.x, 0);
    const Milli y = std::clamp(state.at.y, opening.y - ahead * kSteepestClimb / 1000,
                               opening.y + ahead * FlappyRally::kSteepestSlope / 1000);
    if (y != state.at.y) return y - state.at.y;
  }
  return 0;
}

}  // namespace arcade::flappy
