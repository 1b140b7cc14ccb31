#include "common/games/shooter/rally/rules.hpp"

namespace arcade {
namespace {

using rally::Cell;

constexpr const rally::Grid& kGrid = ShooterRally::kGrid;

// From the middle of the plane to the middle of what it meets.
constexpr Milli kCloseCallMargin = px(12);
constexpr Milli kPickUpReach = px(30);

/// The queen also tires as the chase goes on, so that every player gets to the finish.
constexpr int queenTiringPercent(int rules) { return rules == 1 ? 50 : 38; }

constexpr int kWebDragPercent = 40;
/// Enough to carry the plane over a short gap in the wind.
constexpr Tick kTailwindTicks = 8;

void take(ShooterRally& state, const Cell& cell, Point at) {
  state.gone.add(cell.slice, cell.index);
  if (cell.tile == 'P') {
    state.powerTicks = ShooterRally::kPowerTicks;
    state.run.cue(Cue::Pickup, at);
  } else if (cell.tile == 'O') {
    state.status.dash(state.run.tuning().dashTicks);
    state.run.cue(Cue::Dash, at);
  } else {
    state.earnCoin(at);
  }
}

/// The spiders of a slice share one dart.
void spit(ShooterRally& state, int slice) {
  ShooterRally::Dart& dart = state.darts.at(slice % ShooterRally::kSpitSlices);
  dart = {};
  state.forEachCell(slice, slice, [&](const Cell& cell) {
    if (cell.tile == 's')
      dart = {rally::aimingAt(state.planeX).value, static_cast<std::int16_t>(cell.index)};
  });
}

/// Returns the drag of the cell that the plane is in.
int flyThroughAir(ShooterRally& state) {
  const int slice = kGrid.sliceAt(state.flown);
  const int cell = kGrid.cellAt(state.planeX);
  const char tile = state.sliceAt(slice)[cell];
  if (tile == '^') state.status.dash(std::max(kTailwindTicks - state.status.dashTicks, 1));
  if (tile != 'w' || state.isGone(slice, cell)) return 0;
  if (!state.status.boosting) return kWebDragPercent;
  state.gone.add(slice, cell);
  state.earnCoin(state.position());
  return 0;
}

/// Nothing reaches the plane from further than the next column.
template <class Visit>
void forEachCellNearPlane(const ShooterRally& state, int slice, Visit visit) {
  const rally::Slice tiles = state.sliceAt(slice);
  const int middle = kGrid.cellAt(state.planeX);
  for (int cell = middle - 1; cell <= middle + 1; ++cell) {
    if (const char tile = tiles[cell]; tile != ' ' && !state.isGone(slice, cell))
      visit(Cell{tile, slice, cell});
  }
}

void meetTiles(ShooterRally& state) {
  const Point plane = state.position();
  // After the first rules, a plane that weaves beside one hazard gets only one close call.
  const bool staysNear = state.status.nearHazard && state.run.game->rules > 1;
  bool near = false;
  const auto avoid = [&](Point hazard, char tile) {
    const Milli reach = ShooterRally::kPlaneRadius + ShooterRally::radiusOf(tile);
    if (withinRadius(plane, hazard, reach)) state.status.crash(state.run, plane);
    near = near || withinRadius(plane, hazard, reach + kCloseCallMargin) ||
           (staysNear && std::abs(hazard.y - plane.y) <= reach + kCloseCallMargin);
  };
  const auto meet = [&](const Cell& cell) {
    const Point at = ShooterRally::placeOf(cell, state.flown);
    if (ShooterRally::isPickUp(cell.tile)) {
      if (withinRadius(plane, at, kPickUpReach)) take(state, cell, at);
    } else if (cell.tile == 'X') {
      // It gives no close call, since sliding along it takes no skill.
      if (overlaps(boxAround(plane, ShooterRally::kPlaneRadius),
                   boxAround(at, ShooterRally::radiusOf('X'))))
        state.status.crash(state.run, plane);
    } else if (!ShooterRally::isAir(cell.tile)) {
      avoid(at, cell.tile);
    }
  };
  const int first = kGrid.sliceAt(state.flown - kGrid.sliceLength / 2);
  for (const int slice : {first, first + 1}) forEachCellNearPlane(state, slice, meet);
  const int shooters = kGrid.sliceAt(state.flown) + ShooterRally::kStingLeadSlices;
  forEachCellNearPlane(state, shooters, [&](const Cell& cell) {
    if (cell.tile == 'h') avoid(ShooterRally::stingOf(cell, state.flown), '!');
  });
  state.forEachDart(state.flown, [&](int /*slice*/, Point at, Milli /*aimX*/) { avoid(at, '!'); });
  state.status.noteNearness(state.run, near, plane);
}

}  // namespace

void ShooterRally::earnCoin(Point at) {
  status.earn(run, run.tuning().coinCharge);
  run.cue(Cue::Score, at);
}

rally::Slice ShooterRally::sliceAt(int slice) const {
  const int finale = kGrid.sliceAt(queenFrom());
  return track[slice < finale || track.endless()
                   ? slice
                   : finale + (slice - finale) % kGrid.slicesPerSection];
}

Point ShooterRally::placeOf(const Cell& cell, Milli distance) {
  const Milli ahead = kGrid.middleOfSlice(cell.slice) - distance;
  // A moth settles into its column as it comes close, so that it cannot swerve into the plane.
  const Milli sway = cell.tile == 'm'
                         ? rally::zigzag(ahead, px(220), ramp(0, px(34), ahead - px(60), px(160)))
                         : 0;
  return {kGrid.middleOfCell(cell.index) + sway, kPlaneY - ahead};
}

Point ShooterRally::placeOf(const Dart& dart, int spiderSlice, Milli distance) {
  constexpr Milli kSpatAhead = kGrid.middleOfSlice(kSpitSlices);
  constexpr Milli kFlight = kGrid.middleOfSlice(kSpitSlices - kStingLeadSlices);
  const Milli untilItMeets = kGrid.middleOfSlice(spiderSlice - kStingLeadSlices) - distance;
  // It curves into its column early, so that a step to either side is enough.
  const Milli left = std::max<Milli>(untilItMeets, 0);
  const Milli aside = kGrid.middleOfCell(dart.spiderCell) - px(dart.aimPx);
  return {px(dart.aimPx) + aside * left / kFlight * left / kFlight,
          kPlaneY - untilItMeets * kSpatAhead / kFlight};
}

Point ShooterRally::stingOf(const Cell& hornet, Milli distance) {
  const Milli untilItMeets = kGrid.middleOfSlice(hornet.slice - kStingLeadSlices) - distance;
  const Point from = placeOf(hornet, distance);
  return {from.x, std::max(kPlaneY - untilItMeets * 8 / 5, from.y)};
}

Box ShooterRally::queenAt(Milli distance) const {
  const Milli chased = distance - queenFrom();
  const Milli x = rally::kTopViewWidth / 2 + rally::zigzag(chased, px(640), px(120));
  return {x - px(56), ramp(-px(110), px(24), chased + px(120), px(160)), px(112), px(84)};
}

void ShooterRally::step(Controls controls) {
  status.advance(run, controls.action, flyThroughAir(*this));
  if (powerTicks > 0) --powerTicks;

  const int fromSlice = kGrid.sliceAt(flown);
  const Milli forward = status.paced(run.tuning().speed);
  flown += forward;
  gone.follow(fromSlice, kGrid.sliceAt(flown));
  hurt.follow(fromSlice, kGrid.sliceAt(flown));
  if (facesQueen()) damageQueen(forward * queenTiringPercent(run.game->rules) / 100);
  planeX = steeredBy(controls.steering);
  if (kGrid.sliceAt(flown) > fromSlice) spit(*this, kGrid.sliceAt(flown) + kSpitSlices);

  shoot(forward);
  meetTiles(*this);
  if (run.cued(Cue::Crash) && run.assist == Assist::None) powerTicks = 0;
  if (queenDamage == kQueenHealth) run.cue(Cue::Blast, queenAt(flown).centre());
  status.enterAct(run, track.actAt(flown));
}

Sketch ShooterRally::sketch() const {
  Sketch sketch = status.sketch(progress());
  sketch.readings.push_back({"power_ticks", px(powerTicks)});
  if (facesQueen()) sketch.things.push_back({"queen", queenAt(flown), -1});
  for (const Bullet& bullet : bullets())
    sketch.things.push_back({"bullet", boxAround({px(bullet.xPx), px(bullet.yPx)}, px(3)),
                             -2 - (px(bullet.yPx) + run.tick * kBulletSpeed + bullet.xPx)});
  forEachDart(flown, [&](int slice, Point at, Milli aimX) {
    const Cell spider{.slice = slice};
    sketch.things.push_back({"dart", boxAround(at, radiusOf('!')), spider.key(2)});
    sketch.things.push_back(
        {"crosshair", boxAround({aimX, kPlaneY}, radiusOf('!')), spider.key(3)});
  });
  forEachCell(kGrid.sliceAt(flown) - 1, lastSliceInView(), [&](const Cell& cell) {
    const Point at = placeOf(cell, flown);
    sketch.things.push_back(
        {rally::kindOf(kGrid, cell.tile), boxAround(at, radiusOf(cell.tile)), cell.key()});
    if (cell.tile == 'h')
      sketch.things.push_back(
          {"sting", boxAround(stingOf(cell, flown), radiusOf('!')), cell.key(1)});
  });
  return sketch;
}

}  // namespace arcade
