#include "common/games/runner/rally/reflex.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// The hazard that the runner must answer on this tick, or else a space.
char hazardAhead(const RunnerRally& state) {
  const Box body = state.body();
  const Milli forward = state.status.paced(state.run.tuning().speed);
  // A boost that is about to end will smash nothing.
  const bool smashes = state.status.boosting && state.status.meter > 10;
  char nearest = ' ';
  const auto consider = [&](const rally::Cell& cell) {
    if (nearest != ' ' || !RunnerRally::isHazard(cell.tile) || state.isTaken(cell)) return;
    if (cell.tile == 'W' && smashes) return;
    // A jump rises that high within three fifths of the height.
    const Milli runUp = forward + RunnerRally::boxOf(cell, state.at.x).height * 3 / 5;
    const Box path{body.x, body.y, body.width + runUp, RunnerRally::kStandingHeight};
    if (overlaps(path, RunnerRally::boxOf(cell, state.at.x + runUp))) nearest = cell.tile;
  };
  const int slice = RunnerRally::kGrid.sliceAt(state.at.x);
  const int level = RunnerRally::kGrid.cellAt(state.at.y);
  rally::forEachCell(RunnerRally::kGrid, state.track, {slice - 1, slice + 3}, {level, level},
                     consider);
  return nearest;
}

/// Whether there is nothing but a pit where the runner would come down.
bool fallsIntoPit(const RunnerRally& state) {
  const int level = RunnerRally::kGrid.cellAt(state.at.y);
  const int slice = RunnerRally::kGrid.sliceAt(state.at.x) + std::clamp(level - 1, 0, 2);
  for (int cell = 0; cell <= level; ++cell) {
    if (state.isSolid(slice, cell) || state.track[slice][cell] == '-') return false;
  }
  return true;
}

bool isLastChanceToJump(const RunnerRally& state) {
  if (state.stance != RunnerRally::Stance::Airborne || !fallsIntoPit(state)) return false;
  if (state.edgeTicks > 0) return state.edgeTicks <= RunnerRally::kJumpGraceTicks / 2;
  const auto feather = state.featherInReach();
  return feather && feather->middle.x < state.at.x;
}

}  // namespace

Controls withReflexes(RunnerRally& state, Controls controls) {
  const char hazard = state.grounded() ? hazardAhead(state) : ' ';
  if (hazard == 'V') {
    // It is too late to jump over it.
    state.pressTicks = 0;
    return {.steering = rally::steeringFor(true, false)};
  }
  if (!controls.action && (hazard != ' ' || isLastChanceToJump(state))) {
    controls.action = true;
    state.status.pacePercent = rally::Status::kStunnedPercent;
    state.status.drain(rally::Status::kCloseCallCharge);
  }
  return controls;
}

}  // namespace arcade
