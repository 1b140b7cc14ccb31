#include "common/games/runner/rally/rules.hpp"

namespace arcade {
namespace {

using rally::Cell;
using Stance = RunnerRally::Stance;

constexpr const rally::Grid& kGrid = RunnerRally::kGrid;
constexpr Milli kHalfWidth = px(13);
constexpr Milli kStandingHeight = px(34);
constexpr Milli kSlidingHeight = px(16);

// Slopes are in thousandths, and lose `kGravity` for each pixel forward. A jump is five tiles long
// and two and a half high, and a spring throws the runner a little over five tiles up.
constexpr Milli kGravity = 20;
constexpr Milli kJumpSlope = 2000;
constexpr Milli kSpringSlope = 2900;
constexpr Milli kDiveSlope = -2600;

/// A runner who is this far below an edge still scrambles onto it.
constexpr Milli kLedgeGrace = px(14);
constexpr Milli kCloseCallReach = px(12);
constexpr Milli kPickUpReach = px(8);
constexpr Milli kLiftY = RunnerRally::kGroundY + px(30);

constexpr int kMudDragPercent = 40;

bool isSolid(const RunnerRally& state, int slice, int cell) {
  return cell == 0 ? !state.isPit(slice) : state.track[slice][cell] == '=';
}

/// Whether the top of that row of tiles is under either of the runner's feet.
bool isCarriedBy(const RunnerRally& state, int cell) {
  return isSolid(state, kGrid.sliceAt(state.at.x - kHalfWidth), cell) ||
         isSolid(state, kGrid.sliceAt(state.at.x + kHalfWidth), cell);
}

char tileUnderfoot(const RunnerRally& state) {
  if (!state.grounded()) return ' ';
  return state.track[kGrid.sliceAt(state.at.x)][kGrid.cellAt(state.at.y)];
}

void launch(RunnerRally& state, Milli slope) {
  state.stance = Stance::Airborne;
  state.slope = slope;
  state.pressTicks = state.edgeTicks = 0;
}

void takeControls(RunnerRally& state, Controls controls) {
  if (state.pressTicks > 0) --state.pressTicks;
  if (state.edgeTicks > 0) --state.edgeTicks;
  if (controls.action) state.pressTicks = RunnerRally::kJumpGraceTicks;

  const bool ducks = rally::asksToDuck(controls);
  if (state.pressTicks > 0 && (state.grounded() || state.edgeTicks > 0)) {
    launch(state, kJumpSlope);
    state.run.cue(Cue::Action);
  } else if (state.grounded()) {
    state.stance = ducks ? Stance::Sliding : Stance::Running;
  } else if (ducks && state.slope < kJumpSlope / 2) {
    // Not while rising steeply, or a jump out of a slide would be cut off at once.
    state.slope = std::min(state.slope, kDiveSlope);
  }
}

void runOn(RunnerRally& state) {
  if (!isCarriedBy(state, kGrid.cellAt(state.at.y) - 1)) {
    launch(state, 0);
    state.edgeTicks = RunnerRally::kJumpGraceTicks;
  } else if (tileUnderfoot(state) == 'S') {
    launch(state, kSpringSlope);
    state.run.cue(Cue::Bounce, state.at);
  }
}

void flyOn(RunnerRally& state, Milli forward) {
  const Milli fromY = state.at.y;
  const Milli slope =
      std::max(state.slope - kGravity * forward / px(1), -RunnerRally::kSteepestSlope);
  state.at.y += (state.slope + slope) * forward / 2000;
  state.at.y = std::clamp(state.at.y, -RunnerRally::kGroundY, RunnerRally::kTopY);
  state.slope = slope;
  if (slope > 0) return;

  const int cell = kGrid.cellAt(fromY + kLedgeGrace) - 1;
  const Milli top = (cell + 1) * kGrid.cellWidth;
  if (cell >= 0 && state.at.y <= top && isCarriedBy(state, cell)) {
    state.at.y = top;
    state.slope = 0;
    state.stance = Stance::Running;
  } else if (cell < 0 && (state.at.y < 0 || !state.isPit(kGrid.sliceAt(state.at.x + kHalfWidth)))) {
    state.status.crash(state.run, state.at);
    state.stance = Stance::Lifted;
  }
}

/// A balloon carries the runner out of a pit, and lets go over the ground.
void liftOn(RunnerRally& state) {
  state.at.y = std::min(state.at.y + px(3), kLiftY);
  if (state.at.y == kLiftY && !state.isPit(kGrid.sliceAt(state.at.x)) &&
      !state.isPit(kGrid.sliceAt(state.at.x) + 1)) {
    launch(state, 0);
  }
}

void take(RunnerRally& state, const Cell& cell) {
  if (state.isTaken(cell)) return;
  state.taken.add(cell.slice, cell.index);
  if (cell.tile == '>') {
    state.status.dash(state.run.tuning().dashTicks);
    state.run.cue(Cue::Dash, cell.middle);
  } else {
    state.status.earn(state.run, cell.tile == '*' ? state.run.tuning().prizeCharge
                                                  : state.run.tuning().coinCharge);
    state.run.cue(cell.tile == '*' ? Cue::Pickup : Cue::Score, cell.middle);
  }
}

void meetTiles(RunnerRally& state) {
  const Box body = state.body();
  const int slice = kGrid.sliceAt(state.at.x);
  const int index = kGrid.cellAt(state.at.y);
  bool near = false;
  const auto meet = [&](const Cell& cell) {
    const Box box = RunnerRally::boxOf(cell, state.at.x);
    if (cell.tile == 'X' || cell.tile == 'Z' || cell.tile == 'V' || cell.tile == 'B') {
      if (overlaps(body, box)) state.status.crash(state.run, body.centre());
      near = near || overlaps(rally::grown(body, kCloseCallReach), box);
    } else if (cell.tile == 'o' || cell.tile == '*' || cell.tile == '>') {
      if (overlaps(rally::grown(body, kPickUpReach), box)) take(state, cell);
    }
  };
  rally::forEachCell(kGrid, state.track, {slice - 1, slice + 1}, {index - 1, index + 1}, meet);
  state.status.noteNearness(state.run, near, body.centre());
}

}  // namespace

bool RunnerRally::isPit(int slice) const {
  const rally::Slice tiles = track[slice];
  return tiles.inCourse() && tiles[0] != '#';
}

Box RunnerRally::body() const {
  return {at.x - kHalfWidth, at.y, 2 * kHalfWidth,
          stance == Stance::Sliding ? kSlidingHeight : kStandingHeight};
}

Box RunnerRally::boxOf(const Cell& cell, Milli runnerX) {
  const Point foot{cell.middle.x, cell.middle.y - px(20)};
  switch (cell.tile) {
    case 'X':
      return {foot.x - px(17), foot.y, px(34), px(35)};
    case 'Z':
      return {foot.x - px(20), foot.y, px(40), px(46)};
    case 'V':
      return {foot.x - px(17), foot.y + px(24), px(34), px(30)};
    case 'B':
      return {foot.x + (foot.x - runnerX) / 2 - px(19), foot.y, px(38), px(44)};
    case '=':
      return {foot.x - px(20), foot.y + px(28), px(40), px(12)};
    case '~':
    case 'S':
    case '>':
      return {foot.x - px(20), foot.y, px(40), px(8)};
    default:
      return boxAround(cell.middle, px(12));
  }
}

void RunnerRally::step(Controls controls) {
  status.advance(run, rally::asksForBoost(controls),
                 tileUnderfoot(*this) == '~' ? kMudDragPercent : 0);
  if (stance != Stance::Lifted) takeControls(*this, controls);

  const Milli forward = status.paced(run.tuning().speed);
  taken.follow(kGrid.sliceAt(at.x), kGrid.sliceAt(at.x + forward));
  at.x += forward;
  if (grounded()) {
    runOn(*this);
  } else if (stance == Stance::Airborne) {
    flyOn(*this, forward);
  } else {
    liftOn(*this);
  }
  meetTiles(*this);
  status.enterAct(run, track.actAt(at.x));
}

Sketch RunnerRally::sketch() const {
  Sketch sketch = status.sketch(progress());
  sketch.readings.push_back({"slope", slope});
  sketch.readings.push_back({"grounded", px(int{grounded()})});
  const int first = kGrid.sliceAt(at.x) - 2;
  const int last = first + 1 + rally::kSlicesInView;
  for (int slice = first; slice <= last; ++slice) {
    if (isPit(slice)) sketch.things.push_back({"pit", {slice * px(40), 0, px(40), kGroundY}});
  }
  rally::forEachCell(kGrid, track, {first, last}, {1, kGrid.cellsPerSlice}, [&](const Cell& cell) {
    const std::string_view kind = rally::kindOf(kGrid, cell.tile);
    if (!kind.empty() && !isTaken(cell))
      sketch.things.push_back({kind, boxOf(cell, at.x), cell.key()});
  });
  return sketch;
}

}  // namespace arcade
