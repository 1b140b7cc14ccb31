#include "common/games/runner/rally/rules.hpp"

#include "common/games/runner/rally/reflex.hpp"

namespace arcade {
namespace {

using rally::Cell;
using Stance = RunnerRally::Stance;

constexpr const rally::Grid& kGrid = RunnerRally::kGrid;
constexpr Milli kHalfWidth = px(13);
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
constexpr Milli kFeatherReach = px(18);
constexpr Milli kLiftY = RunnerRally::kGroundY + px(30);

constexpr int kMudDragPercent = 40;
/// A smash feeds the boost, so that one boost can get through a row of barricades.
constexpr int kSmashCharge = 20;
/// A dash lasts for as long as the ride on a zip line, and at least this much longer.
constexpr std::int16_t kZipDashTicks = 6;

/// Whether the top of that row of tiles is under either of the runner's feet.
bool isCarriedBy(const RunnerRally& state, int cell) {
  return state.isSolid(kGrid.sliceAt(state.at.x - kHalfWidth), cell) ||
         state.isSolid(kGrid.sliceAt(state.at.x + kHalfWidth), cell);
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

void runOffEdge(RunnerRally& state) {
  launch(state, 0);
  state.edgeTicks = RunnerRally::kJumpGraceTicks;
}

/// The jump is steeper from below and flatter from above, so it always peaks at about one height.
void jumpFrom(RunnerRally& state, const Cell& feather) {
  state.taken.add(feather.slice, feather.index);
  launch(state, kJumpSlope + (feather.index * kGrid.cellWidth - state.at.y) / 100);
  state.run.cue(Cue::Bounce, feather.middle);
}

void takeControls(RunnerRally& state, Controls controls) {
  if (state.pressTicks > 0) --state.pressTicks;
  if (state.edgeTicks > 0) --state.edgeTicks;
  if (controls.action) state.pressTicks = RunnerRally::kJumpGraceTicks;

  const bool ducks = rally::asksToDuck(controls);
  const bool jumps = state.pressTicks > 0;
  if (const auto feather = jumps ? state.featherInReach() : std::nullopt) {
    jumpFrom(state, *feather);
  } else if (jumps && (state.canJump() || state.edgeTicks > 0)) {
    launch(state, kJumpSlope);
    state.run.cue(Cue::Action);
  } else if (state.grounded()) {
    state.stance = ducks ? Stance::Sliding : Stance::Running;
  } else if (ducks && state.slope < kJumpSlope / 2) {
    // Not while rising steeply, or a jump out of a slide would be cut off at once.
    state.slope = std::min(state.slope, kDiveSlope);
    state.stance = Stance::Airborne;
  }
}

void runOn(RunnerRally& state) {
  if (!isCarriedBy(state, kGrid.cellAt(state.at.y) - 1)) {
    runOffEdge(state);
  } else if (tileUnderfoot(state) == 'S') {
    launch(state, kSpringSlope);
    state.run.cue(Cue::Bounce, state.at);
  }
}

/// Takes hold of a zip line that would put the runner's soles between two heights, if there is one.
bool holdZipLine(RunnerRally& state, Milli lowest, Milli highest) {
  const int slice = kGrid.sliceAt(state.at.x);
  const rally::Slice tiles = state.track[slice];
  for (int cell = kGrid.cellAt(highest) + 1; cell >= kGrid.cellAt(lowest); --cell) {
    if (tiles[cell] != '-') continue;
    const Milli height = state.rideHeight(slice, cell, state.at.x);
    if (height < lowest || height > highest) continue;
    if (state.stance != Stance::Zipping) state.run.cue(Cue::Dash, state.at);
    state.stance = Stance::Zipping;
    state.at.y = height;
    state.slope = 0;
    state.status.dashTicks = std::max(state.status.dashTicks, kZipDashTicks);
    return true;
  }
  return false;
}

void zipOn(RunnerRally& state) {
  state.status.dash(1);
  if (!holdZipLine(state, state.at.y - kLedgeGrace, state.at.y + kLedgeGrace)) runOffEdge(state);
}

void flyOn(RunnerRally& state, Milli forward, bool dives) {
  const Milli fromY = state.at.y;
  const Milli slope =
      std::max(state.slope - kGravity * forward / px(1), -RunnerRally::kSteepestSlope);
  state.at.y += (state.slope + slope) * forward / 2000;
  state.at.y = std::clamp(state.at.y, -RunnerRally::kGroundY, RunnerRally::kTopY);
  state.slope = slope;
  if (slope > 0 || (!dives && holdZipLine(state, state.at.y, fromY + kLedgeGrace))) return;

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

/// The whole stack falls, whether to a boost or in a crash.
void hitBarricade(RunnerRally& state, const Cell& cell) {
  const rally::Slice tiles = state.track[cell.slice];
  for (const int step : {-1, 1}) {
    for (int index = cell.index; tiles[index] == 'W'; index += step)
      state.taken.add(cell.slice, index);
  }
  if (!state.status.boosting) return state.status.crash(state.run, state.body().centre());
  state.status.dash(state.run.tuning().dashTicks);
  state.status.earn(state.run, kSmashCharge);
  state.run.cue(Cue::Blast, cell.middle);
}

void touch(RunnerRally& state, const Cell& cell) {
  if (cell.tile == 'o' || cell.tile == '*' || cell.tile == '>') {
    take(state, cell);
  } else if (cell.tile == ':' && state.status.boosting) {
    state.taken.add(cell.slice, cell.index);
    state.run.cue(Cue::Bounce, cell.middle);
  }
}

void meetTiles(RunnerRally& state) {
  const Box body = state.body();
  const int slice = kGrid.sliceAt(state.at.x);
  const int index = kGrid.cellAt(state.at.y);
  bool near = false;
  const auto meet = [&](const Cell& cell) {
    // The commonest tiles, which do nothing when touched.
    if (cell.tile == '#' || cell.tile == '=') return;
    const Box box = RunnerRally::boxOf(cell, state.at.x);
    if (!overlaps(rally::grown(body, kCloseCallReach), box) || state.isTaken(cell)) return;
    if (!RunnerRally::isHazard(cell.tile)) {
      if (overlaps(rally::grown(body, kPickUpReach), box)) touch(state, cell);
    } else if (cell.tile == 'W') {
      if (overlaps(body, box)) hitBarricade(state, cell);
      near = near || !state.status.boosting;
    } else {
      if (overlaps(body, box)) state.status.crash(state.run, body.centre());
      near = true;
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

bool RunnerRally::isSolid(int slice, int cell) const {
  const char tile = track[slice][cell];
  if (tile == ':') return !status.boosting && !taken.has(slice, cell, kGrid.sliceAt(at.x));
  return tile == '=' || (cell == 0 && !isPit(slice));
}

std::optional<Cell> RunnerRally::featherInReach() const {
  const Box reach = rally::grown(body(), kFeatherReach);
  const int slice = kGrid.sliceAt(at.x);
  const int index = kGrid.cellAt(at.y);
  std::optional<Cell> found;
  rally::forEachCell(kGrid, track, {slice - 1, slice + 1}, {index - 1, index + 2},
                     [&](const Cell& cell) {
                       if (cell.tile == 'F' && !isTaken(cell) && overlaps(reach, boxOf(cell, at.x)))
                         found = cell;
                     });
  return found;
}

Milli RunnerRally::rideHeight(int slice, int cell, Milli x) const {
  const auto tilesTowards = [&](int step) {
    int count = 0;
    while (count < kGrid.slicesPerSection && track[slice + (count + 1) * step][cell] == '-')
      ++count;
    return count;
  };
  const int before = tilesTowards(-1);
  const Milli fallen = (x - (slice - before) * kGrid.sliceLength) / (before + 1 + tilesTowards(1));
  return std::max(cell * kGrid.cellWidth - fallen, kGroundY);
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
    case 'W':
      return {foot.x - px(12), foot.y, px(24), px(40)};
    case '-':
      return boxAround(cell.middle, px(20));
    case '=':
    case ':':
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
  if (run.assist == Assist::Full) controls = withReflexes(*this, controls);
  if (stance != Stance::Lifted) takeControls(*this, controls);

  const Milli forward = status.paced(run.tuning().speed);
  taken.follow(kGrid.sliceAt(at.x), kGrid.sliceAt(at.x + forward));
  at.x += forward;
  if (grounded()) {
    runOn(*this);
  } else if (stance == Stance::Airborne) {
    flyOn(*this, forward, rally::asksToDuck(controls));
  } else if (stance == Stance::Zipping) {
    zipOn(*this);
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
  if (run.game->rules > 1)
    sketch.readings.push_back({"zipping", px(int{stance == Stance::Zipping})});
  const int first = kGrid.sliceAt(at.x) - 2;
  const int last = first + 1 + rally::kSlicesInView;
  for (int slice = first; slice <= last; ++slice) {
    if (isPit(slice)) sketch.things.push_back({"pit", {slice * px(40), 0, px(40), kGroundY}});
  }
  rally::forEachCell(kGrid, track, {first, last}, {0, kGrid.cellsPerSlice}, [&](const Cell& cell) {
    const std::string_view kind = rally::kindOf(kGrid, cell.tile);
    if (!kind.empty() && !isTaken(cell))
      sketch.things.push_back({kind, boxOf(cell, at.x), cell.key()});
  });
  return sketch;
}

}  // namespace arcade
