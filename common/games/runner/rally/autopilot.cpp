#include "common/games/runner/rally/rules.hpp"

// It jumps at the marks in the pictures and at feathers, and slides under vultures, each a little
// early or late.

namespace arcade {
namespace {

/// Those of the second rules keep the three medals evenly apart.
std::int32_t spreadOf(const RunnerRally& state, Pilot pilot) {
  return state.run.game->rules == 1
             ? rally::errorSpread(pilot, state.status, 72'000, 46'000, 6'000)
             : rally::errorSpread(pilot, state.status, 66'000, 51'000, 6'000);
}

/// Whether the pilot jumps at this tile, which is `past` behind the runner.
bool jumpsAt(const RunnerRally& state, Pilot pilot, const rally::Cell& cell, Milli past) {
  // Counted from the mark, so that the pilot does not change its mind as the meter runs down.
  constexpr Milli kBoostToSmash = px(220);
  const auto risks = [&] { return rally::takesRisk(pilot, RunnerRally::kGrid, cell.middle.x); };
  if (cell.tile != 'K' && cell.tile != 'k')
    return cell.tile == 'j' || (cell.tile == 'J' && risks());
  const bool smashes = state.status.boosting &&
                       past + state.status.meter * state.run.tuning().speed > kBoostToSmash &&
                       risks();
  return smashes == (cell.tile == 'K');
}

}  // namespace

Controls autopilot(const RunnerRally& state, Pilot pilot) {
  constexpr const rally::Grid& kGrid = RunnerRally::kGrid;
  constexpr Milli kLatestJump = px(56);
  constexpr Milli kSlideFrom = px(62);
  constexpr Milli kSlideUntil = px(56);

  const int here = kGrid.sliceAt(state.at.x);
  const int level = kGrid.cellAt(state.at.y);
  const auto errorAt = [&](int slice) {
    const Milli error = pilot.error(slice, spreadOf(state, pilot));
    return error * state.status.pacePercent / 100;
  };
  bool jumps = false;
  bool slides = false;
  const auto consider = [&](const rally::Cell& cell) {
    const Milli past = state.at.x - cell.middle.x;
    if (jumpsAt(state, pilot, cell, past)) {
      // The jump begins before the step forward, so aim half a step early.
      jumps = jumps || (past + px(3) >= errorAt(cell.slice) && past < kLatestJump);
    } else if (cell.tile == 'V') {
      slides = slides || (past + kSlideFrom >= errorAt(cell.slice) && past < kSlideUntil);
    }
  };
  rally::forEachCell(kGrid, state.track, {here - 2, here + 3}, {level, level}, consider);
  jumps = jumps && state.canJump();
  if (const auto feather = state.grounded() ? std::nullopt : state.featherInReach())
    jumps = state.at.x - feather->middle.x + px(3) >= errorAt(feather->slice);
  // It keeps the control down, as a thumb would, and not for a single tick.
  const bool boosts =
      state.status.boosting || rally::spendsBoost(pilot, state.status, state.track, state.at.x);
  return {.action = jumps, .steering = rally::steeringFor(slides, boosts)};
}

}  // namespace arcade
