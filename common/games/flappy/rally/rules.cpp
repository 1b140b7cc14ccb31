#include "common/games/flappy/rally/rules.hpp"

#include <cstdlib>

#include "common/games/flappy/rally/openings.hpp"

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
/// No tile but a gate matters to a bird that is further above or below its middle.
constexpr Milli kTileReach = px(60);
/// A bird that meets a rock's face this near to its edge slides over it.
constexpr Milli kRockGraze = px(8);
constexpr Milli kDrumSlope = 2200;
constexpr int kRainDragPercent = 30;
/// What a boost loses on each tick in the rain, besides what it spends.
constexpr int kRainDrain = 2;
/// The pace falls to this at once, so a fast bird loses the most.
constexpr std::int16_t kScrapingPercent = 70;

char tileAt(const FlappyRally& state) {
  return state.track[kGrid.sliceAt(state.at.x)][kGrid.cellAt(state.at.y)];
}

void scrape(FlappyRally& state) {
  state.status.pacePercent = std::min(state.status.pacePercent, kScrapingPercent);
}

void fly(FlappyRally& state, Milli forward, bool dives) {
  const Milli gravity = dives ? kDiveGravity : kGravity;
  const Milli slope = std::max(state.slope - gravity * forward / px(1),
                               dives ? -FlappyRally::kSteepestSlope : kFallSlope);
  Milli drift = 0;
  const char air = tileAt(state);
  if (air == '^' || air == 'v') drift = air == '^' ? kCurrentSlope : -kCurrentSlope;
  if (state.status.battle.suffers(battle::Hindrance::Handling))
    drift += FlappyRally::gustSlopeAt(state.at.x);
  if (air == '>' && state.status.dashTicks < 2) {
    state.status.dash(2);
  } else if (air == '>' && state.run.game->rules > 1) {
    state.status.dash(1);  // A ring's dash is then still whole when the tailwind ends.
  }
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

/// A crash can leave the bird in a rock, which it must be out of before its shield ends.
bool floatsOutOfRock(FlappyRally& state) {
  if (tileAt(state) != 'R' || !state.status.shielded()) return false;
  const Milli rise = flappy::nearestOpening(state, kGrid.sliceAt(state.at.x)).y - state.at.y;
  state.at.y += std::clamp(rise, -px(5), px(5));
  state.slope = 0;
  return true;
}

/// The full assist slides the bird round what it would have hit, as slowly as it slides on rock.
void guide(FlappyRally& state, Milli forward) {
  const Milli rise = flappy::riseToMissHazards(state);
  if (rise == 0) return;
  state.at.y += std::clamp(rise, -4 * forward, 4 * forward);
  if (rise * state.slope < 0) state.slope = 0;
  scrape(state);
}

void take(FlappyRally& state, const Cell& cell) {
  if (state.isTaken(cell)) return;
  state.taken.add(cell.slice, cell.index);
  const rally::Tuning& tuning = state.run.tuning();
  if (cell.tile == 'O') {
    state.status.earn(state.run, tuning.prizeCharge);
    state.status.dash(tuning.dashTicks);
    return state.run.cue(Cue::Dash, cell.middle);
  }
  const bool peach = cell.tile == 'F';
  state.status.earn(state.run, peach ? FlappyRally::kPeachCharge : tuning.coinCharge);
  state.run.cue(peach ? Cue::Pickup : Cue::Score, cell.middle);
}

void hitRock(FlappyRally& state, const Cell& cell, const Box& rock, Milli fromY) {
  const int side = fromY < cell.middle.y ? -1 : 1;
  // How far the bird's middle was within the tile's height.
  const Milli depth = rock.height / 2 - side * (fromY - cell.middle.y);
  if (depth > kRockGraze || state.track[cell.slice][cell.index + side] == 'R') {
    if (depth >= 0) state.status.crash(state.run, state.at);
    return;
  }
  state.at.y = cell.middle.y + side * (rock.height / 2 + kRadius);
  if (side * state.slope >= 0) return;
  // One that is already sliding makes no more noise.
  if (state.at.y != fromY) state.run.cue(Cue::Bounce, state.at);
  state.slope = 0;
  scrape(state);
}

void hitDoor(FlappyRally& state, const Cell& cell) {
  if (state.isTaken(cell)) return;
  if (!state.status.boosting) return state.status.crash(state.run, state.at);
  const rally::Slice tiles = state.track[cell.slice];
  for (const int way : {-1, 1}) {
    for (int index = cell.index; tiles[index] == 'X'; index += way)
      state.taken.add(cell.slice, index);
  }
  state.status.dash(2 * state.run.tuning().dashTicks);
  state.run.cue(Cue::Blast, cell.middle);
}

void hitDrum(FlappyRally& state, const Cell& cell, bool dives) {
  if (state.slope >= 0) return;
  state.slope = kDrumSlope;
  state.run.cue(Cue::Bounce, cell.middle);
  if (state.isTaken(cell) || (!dives && state.run.assist != Assist::Full)) return;
  state.taken.add(cell.slice, cell.index);
  state.status.dash(2 * state.run.tuning().dashTicks);
  state.run.cue(Cue::Dash, cell.middle);
}

/// A tile that gives no close call.
void meetOther(FlappyRally& state, const Cell& cell, const Box& box, Milli fromY, bool dives) {
  if (cell.tile == 'O' || cell.tile == 'o' || cell.tile == 'F') {
    if (circleTouches(state.at, cell.tile == 'O' ? 0 : kRadius + px(8), box)) take(state, cell);
  } else if (circleTouches(state.at, kRadius, box)) {
    if (cell.tile == 'R') hitRock(state, cell, box, fromY);
    if (cell.tile == 'X') hitDoor(state, cell);
    if (cell.tile == 'D') hitDrum(state, cell, dives);
  }
}

/// `fromY` is the bird's height before this step.
void meetTiles(FlappyRally& state, Milli fromY, bool dives) {
  bool near = false;
  const auto avoid = [&](const Box& hazard) {
    if (circleTouches(state.at, kRadius, hazard)) state.status.crash(state.run, state.at);
    near = near || circleTouches(state.at, kRadius + kCloseCallReach, hazard);
  };
  const auto meet = [&](const Cell& cell) {
    if (cell.tile != 'M' && std::abs(cell.middle.y - state.at.y) > kTileReach) return;
    const Box box = FlappyRally::boxOf(cell, state.at.x);
    if (cell.tile == '#' || cell.tile == '%' || cell.tile == 'W') {
      avoid(box);
    } else if (cell.tile == 'M') {
      for (const Box& pole : FlappyRally::polesAround(box)) avoid(pole);
    } else {
      meetOther(state, cell, box, fromY, dives);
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
    case 'X':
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
    case 'D':
      return {cell.middle.x - px(26), cell.middle.y - px(14), px(52), px(28)};
    case 'o':
    case 'F':
      return boxAround(cell.middle, px(12));
    default:
      return boxAround(cell.middle, px(20));
  }
}

std::array<Box, 2> FlappyRally::polesAround(const Box& gap) {
  const Milli gapTop = gap.y + gap.height;
  return {Box{gap.x, 0, gap.width, std::max<Milli>(gap.y, 0)},
          Box{gap.x, gapTop, gap.width, std::max<Milli>(kCeilingY - gapTop, 0)}};
}

void FlappyRally::step(Controls controls) {
  const bool rains = tileAt(*this) == '~';
  if (rains && status.boosting) status.drain(kRainDrain);
  status.advance(run, rally::asksForBoost(controls), rains ? kRainDragPercent : 0);
  if (!status.stunned() && run.tick > kFirstHoverTicks) hovering = false;
  if (controls.action) {
    hovering = false;
    slope = kFlapSlope;
    run.cue(Cue::Action);
  }

  const Milli forward = status.paced(run.tuning().speed);
  taken.follow(kGrid.sliceAt(at.x), kGrid.sliceAt(at.x + forward));
  at.x += forward;
  const Milli fromY = at.y;
  const bool dives = rally::asksToDuck(controls);
  if (!floatsOutOfRock(*this)) {
    if (!hovering) {
      fly(*this, forward, dives);
    } else if (at.y < kRescueY) {
      at.y += px(3);
    }
  }
  if (run.assist == Assist::Full) guide(*this, forward);
  meetEdges(*this);
  meetTiles(*this, fromY, dives);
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
    if (kind.empty() || (isTaken(cell) && cell.tile != 'D')) return;
    if (cell.tile != 'M') return sketch.things.push_back({kind, boxOf(cell, at.x), cell.key()});
    for (int part = 0; const Box& pole : polesAround(boxOf(cell, at.x)))
      sketch.things.push_back({kind, pole, cell.key(part++)});
  };
  rally::forEachCell(kGrid, track, {first, first + rally::kSlicesInView},
                     {0, kGrid.cellsPerSlice - 1}, show);
  return sketch;
}

}  // namespace arcade
