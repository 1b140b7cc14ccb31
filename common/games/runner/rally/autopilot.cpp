#include "common/games/runner/rally/rules.hpp"

// It jumps at the marks in the pictures, and slides under vultures, each a little early or late.

namespace arcade {

Controls autopilot(const RunnerRally& state, Pilot pilot) {
  constexpr const rally::Grid& kGrid = RunnerRally::kGrid;
  constexpr Milli kLatestJump = px(56);
  constexpr Milli kSlideFrom = px(62);
  constexpr Milli kSlideUntil = px(56);

  const int here = kGrid.sliceAt(state.at.x);
  const int level = kGrid.cellAt(state.at.y);
  const auto errorAt = [&](int slice) {
    const Milli error =
        pilot.error(slice, rally::errorSpread(pilot, state.status, 72'000, 46'000, 6'000));
    return error * state.status.pacePercent / 100;
  };
  bool jumps = false;
  bool slides = false;
  const auto consider = [&](const rally::Cell& cell) {
    const Milli past = state.at.x - cell.middle.x;
    if (cell.tile == 'j' || (cell.tile == 'J' && rally::takesRisk(pilot, kGrid, cell.middle.x))) {
      // The jump begins before the step forward, so aim half a step early.
      jumps = jumps || (past + px(3) >= errorAt(cell.slice) && past < kLatestJump);
    } else if (cell.tile == 'V') {
      slides = slides || (past + kSlideFrom >= errorAt(cell.slice) && past < kSlideUntil);
    }
  };
  rally::forEachCell(kGrid, state.track, {here - 2, here + 3}, {level, level}, consider);
  // It keeps the control down, as a thumb would, and not for a single tick.
  const bool boosts =
      state.status.boosting || rally::spendsBoost(pilot, state.status, state.track, state.at.x);
  return {.action = jumps && state.grounded(), .steering = rally::steeringFor(slides, boosts)};
}

}  // namespace arcade
