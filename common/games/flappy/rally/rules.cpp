#include "common/games/flappy/rally/rules.hpp"

namespace arcade {
namespace {

using rally::Cell;

constexpr const rally::Grid& kGrid = FlappyRally::kGrid;
constexpr Milli kRadius = FlappyRally::kRadius;
/// What a slope loses for each pixel forward. A flap lifts the bird by 54 pixels.
constexpr Milli kGravity = 21;
constexpr Milli kDiveGravity = 60;
constexpr Milli kFallSlope = -2200;
constexpr Milli kCurrentSlope = 380;
constexpr Milli kRescueY = px(220);
constexpr Tick kFirstHoverTicks = 90;

constexpr Milli kCloseCallReach = px(12);

void fly(FlappyRally& state, Milli forward, bool dives) {
  const Milli gravity = dives ? kDiveGravity : kGravity;
  const Milli slope = std::max(state.slope - gravity * forward / px(1),
                               dives ? -FlappyRally::kSteepestSlope : kFallSlope);
  Milli drift = 0;
  const char air = state.track[kGrid.sliceAt(state.at.x)][kGrid.cellAt(state.at.y)];
  if (air == '^' || air == 'v') drift = air == '^' ? kCurrentSlope : -kCurrentSlope;
  if (state.status.battle.suffers(battle::Hindrance::Handling))
    drift += FlappyRally::gustSlopeAt(state.at.x);
  if (air == '>' && state.status.dashTicks < 2) state.status.dash(2);
  state.at.y += (state.slope + slope + 2 * drift) * forward / 2000;
  state.slope = slope;
}

/// The ceiling only stops the bird, and the floor is a crash.
void meetEdges(FlappyRally& state) {
  if (state.at.y > FlappyRally::kCeilingY - kRadius) {
    state.at.y = FlappyRally::kCeilingY - kRadius;
    state.slope = std::min<Milli>(state.slope, 0);
  } else if (state.at.y < kRadius) {
    state.at.y = kRadius;
    state.slope = FlappyRally::kFlapSlope;
    state.status.crash(state.run, state.at);
  }
}

void take(FlappyRally& state, const Cell& cell) {
  if (state.isTaken(cell)) return;
  state.taken.add(cell.slice, cell.index);
  const bool ring = cell.tile == 'O';
  state.status.earn(state.run,
                    ring ? state.run.tuning().prizeCharge : state.run.tuning().coinCharge);
  if (ring) state.status.dash(state.run.tuning().dashTicks);
  state.run.cue(ring ? Cue::Dash : Cue::Score, cell.middle);
}

void meetTiles(FlappyRally& state) {
  bool near = false;
  const auto avoid = [&](const Box& hazard) {
    if (circleTouches(state.at, kRadius, hazard)) state.status.crash(state.run, state.at);
    near = near || circleTouches(state.at, kRadius + kCloseCallReach, hazard);
  };
  const auto meet = [&](const Cell& cell) {
    const Box box = FlappyRally::boxOf(cell, state.at.x);
    if (cell.tile == '#' || cell.tile == '%' || cell.tile == 'W') {
      avoid(box);
    } else if (cell.tile == 'M') {
      for (const Box& pole : FlappyRally::polesAround(box)) avoid(pole);
    } else if (cell.tile == 'O' || cell.tile == 'o') {
      if (circleTouches(state.at, cell.tile == 'O' ? 0 : kRadius + px(8), box)) take(state, cell);
    }
  };
  // Nothing reaches further than into the nearer of the two neighbouring slices.
  const int first = kGrid.sliceAt(state.at.x - kGrid.sliceLength / 2);
  rally::forEachCell(kGrid, state.track, {first, first + 1}, {0, kGrid.cellsPerSlice - 1}, meet);
  state.status.noteNearness(state.run, near, state.at);
}

}  // namespace

Box FlappyRally::boxOf(const Cell& cell, Milli birdX) {
  const Milli ahead = cell.middle.x - birdX;
  const Milli side = cell.slice % 2 == 0 ? 1 : -1;
  switch (cell.tile) {
    case '#':
      return {cell.middle.x - px(12), cell.middle.y - px(20), px(24), px(40)};
    case '%':
      return {cell.middle.x - px(12), cell.middle.y - px(20) - kThornLength, px(24),
              px(40) + 2 * kThornLength};
    case 'M':
      return {cell.middle.x - px(12),
              cell.middle.y + side * rally::zigzag(ahead, px(760), px(70)) - kGateGap / 2, px(24),
              kGateGap};
    case 'W':
      return boxAround(
          {cell.middle.x + ahead / 3, cell.middle.y + side * rally::zigzag(ahead, px(300), px(20))},
          px(12));
    case 'O':
      return {cell.middle.x - px(8), cell.middle.y - kRingRadius, px(16), 2 * kRingRadius};
    default:
      return boxAround(cell.middle, cell.tile == 'o' ? px(12) : px(20));
  }
}

std::array<Box, 2> FlappyRally::polesAround(const Box& gap) {
  const Milli gapTop = gap.y + gap.height;
  return {Box{gap.x, 0, gap.width, std::max<Milli>(gap.y, 0)},
          Box{gap.x, gapTop, gap.width, std::max<Milli>(kCeilingY - gapTop, 0)}};
}

void FlappyRally::step(Controls controls) {
  status.advance(run, rally::asksForBoost(controls));
  if (!status.stunned() && run.tick > kFirstHoverTicks) hovering = false;
  if (controls.action) {
    hovering = false;
    slope = kFlapSlope;
    run.cue(Cue::Action);
  }

  const Milli forward = status.paced(run.tuning().speed);
  taken.follow(kGrid.sliceAt(at.x), kGrid.sliceAt(at.x + forward));
  at.x += forward;
  if (!hovering) {
    fly(*this, forward, rally::asksToDuck(controls));
  } else if (at.y < kRescueY) {
    at.y += px(3);
  }
  meetEdges(*this);
  meetTiles(*this);
  if (run.cued(Cue::Crash)) {
    hovering = true;
    slope = 0;
  }
  status.enterAct(run, track.actAt(at.x));
}

Sketch FlappyRally::sketch() const {
  Sketch sketch = status.sketch(progress());
  sketch.readings.push_back({"slope", slope});
  const int first = kGrid.sliceAt(at.x) - 1;
  const auto show = [&](const Cell& cell) {
    const std::string_view kind = rally::kindOf(kGrid, cell.tile);
    if (kind.empty() || isTaken(cell)) return;
    if (cell.tile != 'M') return sketch.things.push_back({kind, boxOf(cell, at.x), cell.key()});
    for (int part = 0; const Box& pole : polesAround(boxOf(cell, at.x)))
      sketch.things.push_back({kind, pole, cell.key(part++)});
  };
  rally::forEachCell(kGrid, track, {first, first + rally::kSlicesInView},
                     {0, kGrid.cellsPerSlice - 1}, show);
  return sketch;
}

}  // namespace arcade
