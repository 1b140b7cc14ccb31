#include "common/games/swing/rally/rules.hpp"

#include "common/sim/trig.hpp"

namespace arcade {
namespace {

using rally::Cell;
using Stance = SwingRally::Stance;

constexpr const rally::Grid& kGrid = SwingRally::kGrid;
constexpr Milli kRadius = SwingRally::kRadius;
constexpr Milli kSpeedGainAtGround = 1500;
/// What a slope loses for each pixel forward.
constexpr Milli kGravity = 5;
constexpr Milli kSteepestRelease = 900;
constexpr Milli kUpdraughtLift = 13;
constexpr Milli kUpdraughtSlope = 550;
constexpr Milli kMushroomSlope = 1600;
constexpr Milli kRescueY = px(340);

constexpr Milli kCloseCallReach = px(16);
constexpr Milli kPerfectLift = 130;
constexpr Tick kPerfectTicks = 16;

void letGo(SwingRally& state) {
  const Milli depth = std::max(state.anchor.y - state.at.y, px(1));
  state.slope = std::clamp((state.at.x - state.anchor.x) * 1000 / depth,
                           -SwingRally::kSteepestSlope, kSteepestRelease);
  state.stance = Stance::Flying;
  state.pressTicks = 0;
}

void release(SwingRally& state) {
  letGo(state);
  const Milli swung = state.swung();
  if (swung < SwingRally::kPerfectFrom || swung > SwingRally::kPerfectUntil)
    return state.run.cue(Cue::Bounce);
  state.slope += kPerfectLift;
  state.status.earn(state.run, state.run.tuning().prizeCharge);
  state.status.dash(kPerfectTicks);
  state.run.cue(Cue::Pickup, state.at);
}

void grab(SwingRally& state, Point lantern) {
  state.anchor = lantern;
  state.ropeLength = hypotenuse(lantern.x - state.at.x, lantern.y - state.at.y);
  state.stance = Stance::Roped;
  state.pressTicks = 0;
  state.run.cue(Cue::Action);
}

void takeControls(SwingRally& state, Controls controls) {
  if (state.pressTicks > 0) --state.pressTicks;
  if (state.stance == Stance::Roped) {
    // A press on the way down is a second tap that was meant to grab, and would be a sure crash.
    if (controls.action && state.swung() > 0) release(state);
    return;
  }
  if (controls.action) state.pressTicks = SwingRally::kGrabGraceTicks;
  if (state.pressTicks == 0 || state.stance == Stance::Lifted) return;
  if (const auto lantern = state.lanternInReach()) grab(state, *lantern);
}

/// Goes along the tangent, and then back onto the circle.
void swingOn(SwingRally& state, Milli distance) {
  const Milli length = state.ropeLength;
  const Point from{std::clamp(state.at.x - state.anchor.x, -length, length),
                   std::clamp(state.at.y - state.anchor.y, -length, Milli{0})};
  const Point to{from.x - from.y * distance / length, from.y + from.x * distance / length};
  const Milli reach = std::max<Milli>(hypotenuse(to.x, to.y), 1);
  state.at.x += std::max<Milli>(to.x * length / reach - from.x, 0);
  state.at.y = state.anchor.y + to.y * length / reach;
  if (state.swung() >= SwingRally::kSlipsAt) letGo(state);
}

void flyOn(SwingRally& state, Milli forward) {
  const bool lifted = state.track[kGrid.sliceAt(state.at.x)][kGrid.cellAt(state.at.y)] == '^' &&
                      state.slope < kUpdraughtSlope;
  const Milli slope =
      std::max(state.slope + (lifted ? kUpdraughtLift : -kGravity) * forward / px(1),
               -SwingRally::kSteepestSlope);
  state.at.x += forward;
  state.at.y += (state.slope + slope) * forward / 2000;
  state.slope = slope;
}

/// A balloon carries the player up after a crash.
void liftOn(SwingRally& state, Milli forward) {
  state.at.x += forward;
  state.at.y += std::clamp(kRescueY - state.at.y, -px(2), px(5));
  if (state.status.stunned() || state.at.y < kRescueY) return;
  state.stance = Stance::Flying;
  state.slope = kUpdraughtSlope;
}

void take(SwingRally& state, const Cell& cell) {
  if (state.isTaken(cell)) return;
  state.taken.add(cell.slice, cell.index);
  if (cell.tile == 'O') {
    state.status.dash(state.run.tuning().dashTicks);
  } else {
    state.status.earn(state.run, state.run.tuning().coinCharge);
  }
  state.run.cue(cell.tile == 'O' ? Cue::Dash : Cue::Score, cell.middle);
}

void meetTiles(SwingRally& state) {
  bool near = false;
  const auto meet = [&](const Cell& cell) {
    const Box box = SwingRally::boxOf(cell, state.at.x);
    if (cell.tile == '#' || cell.tile == 'B') {
      if (circleTouches(state.at, kRadius, box)) state.status.crash(state.run, state.at);
      near = near || circleTouches(state.at, kRadius + kCloseCallReach, box);
    } else if (cell.tile == 'O' || cell.tile == 'o') {
      if (circleTouches(state.at, kRadius + px(4), box)) take(state, cell);
    } else if (cell.tile == 'S' && state.stance == Stance::Flying && state.slope < 0 &&
               circleTouches(state.at, kRadius, box)) {
      state.slope = kMushroomSlope;
      state.run.cue(Cue::Blast, state.at);
    }
  };
  const int slice = kGrid.sliceAt(state.at.x);
  const int index = kGrid.cellAt(state.at.y);
  rally::forEachCell(kGrid, state.track, {slice - 1, slice + 1}, {index - 1, index + 1}, meet);
  state.status.noteNearness(state.run, near, state.at);
}

}  // namespace

std::optional<Point> SwingRally::lanternInReach() const {
  constexpr int kLowestLanternCell = 9;
  const int here = kGrid.sliceAt(at.x);
  std::optional<Point> found;
  const auto consider = [&](const Cell& cell) {
    const Point to = cell.middle;
    const bool usable = cell.tile == 'T' && to.x > at.x && to.y > at.y + px(20) &&
                        withinRadius(at, to, kLongestRope) && !withinRadius(at, to, kShortestRope);
    if (usable && !found) found = to;
  };
  rally::forEachCell(kGrid, track, {here, here + 7}, {kLowestLanternCell, kGrid.cellsPerSlice - 1},
                     consider);
  return found;
}

Box SwingRally::boxOf(const Cell& cell, Milli playerX) {
  const Milli ahead = cell.middle.x - playerX;
  switch (cell.tile) {
    case 'B':
      return boxAround(
          {cell.middle.x + ahead / 3, cell.middle.y + rally::zigzag(ahead, px(320), px(20))},
          px(12));
    case 'O':
      return {cell.middle.x - px(6), cell.middle.y - px(22), px(12), px(44)};
    case '#':
      return boxAround(cell.middle, px(16));
    default:
      return boxAround(cell.middle, cell.tile == 'o' ? px(12) : px(20));
  }
}

void SwingRally::step(Controls controls) {
  status.advance(run, rally::asksForBoost(controls));
  takeControls(*this, controls);

  const int fromSlice = kGrid.sliceAt(at.x);
  const Milli speed = run.tuning().speed;
  const Milli distance = status.paced(ramp(speed + kSpeedGainAtGround, speed, at.y, kTopY));
  if (stance == Stance::Roped) {
    swingOn(*this, distance * 11 / 10);
  } else if (stance == Stance::Flying) {
    flyOn(*this, distance);
  } else {
    liftOn(*this, distance);
  }
  taken.follow(fromSlice, kGrid.sliceAt(at.x));

  const bool grounded = at.y < kRadius;
  at.y = std::clamp(at.y, kRadius, kTopY);
  if (grounded) status.crash(run, at);
  meetTiles(*this);
  if (grounded || run.cued(Cue::Crash)) stance = Stance::Lifted;
  status.enterAct(run, track.actAt(at.x));
}

Sketch SwingRally::sketch() const {
  Sketch sketch = status.sketch(progress());
  sketch.readings.push_back({"slope", slope});
  if (stance == Stance::Roped) {
    sketch.readings.push_back({"swung", swung()});
    sketch.things.push_back({"anchor", {anchor.x, anchor.y, 0, 0}});
  }
  const int first = kGrid.sliceAt(at.x) - 1;
  const auto show = [&](const Cell& cell) {
    if (!isTaken(cell))
      sketch.things.push_back({rally::kindOf(kGrid, cell.tile), boxOf(cell, at.x), cell.key()});
  };
  rally::forEachCell(kGrid, track, {first, first + rally::kSlicesInView},
                     {0, kGrid.cellsPerSlice - 1}, show);
  return sketch;
}

}  // namespace arcade
