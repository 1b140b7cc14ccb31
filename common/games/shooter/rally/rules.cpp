#include "common/games/shooter/rally/rules.hpp"

namespace arcade {
namespace {

using rally::Cell;

constexpr const rally::Grid& kGrid = ShooterRally::kGrid;
constexpr Milli kPlaneSpeed = px(10);
constexpr Milli kPlaneMargin = px(18);
constexpr Milli kGunOffset = px(14);

// From the middle of the plane or of a bullet, to the middle of what it meets.
constexpr Milli kCloseCallMargin = px(12);
constexpr Milli kPickUpReach = px(30);
constexpr Milli kBulletReach = px(21);

constexpr int kKillCharge = 2;
constexpr Tick kFormationTicks = 24;
constexpr Milli kQueenHit = px(7);
/// She also tires as the chase goes on, so that every player gets to the finish.
constexpr int kQueenTiringPercent = 50;

constexpr Milli radiusOf(char hazard) { return px(hazard == '!' ? 6 : hazard == '%' ? 23 : 14); }

bool hasEnemy(const ShooterRally& state, int slice, bool onlyLiving) {
  const rally::Slice tiles = state.sliceAt(slice);
  for (int cell = 0; cell < kGrid.cellsPerSlice; ++cell) {
    // Slices that are out of memory count as gone, but a formation is never that long.
    if (ShooterRally::isEnemy(tiles[cell]) && !(onlyLiving && state.isGone(slice, cell)))
      return true;
  }
  return false;
}

bool formationIsGone(const ShooterRally& state, int slice) {
  while (hasEnemy(state, slice - 1, false)) --slice;
  for (; hasEnemy(state, slice, false); ++slice) {
    if (hasEnemy(state, slice, true)) return false;
  }
  return true;
}

void shootDown(ShooterRally& state, const Cell& enemy, Point at) {
  if (enemy.tile == 'A' && !state.isHurt(enemy.slice, enemy.index)) {
    state.hurt.add(enemy.slice, enemy.index);
    return state.run.cue(Cue::Bounce);
  }
  state.gone.add(enemy.slice, enemy.index);
  state.status.earn(state.run, kKillCharge);
  state.run.cue(Cue::Score, at);
  if (!formationIsGone(state, enemy.slice)) return;
  state.status.earn(state.run, state.run.tuning().prizeCharge);
  state.status.dash(kFormationTicks);
  state.run.cue(Cue::Blast, at);
}

void damageQueen(ShooterRally& state, Milli damage) {
  state.queenDamage = std::min(state.queenDamage + damage, ShooterRally::kQueenHealth);
}

/// True if the bullet is spent. `forward` is how far the plane has flown in this tick.
bool strike(ShooterRally& state, Point bullet, Milli forward) {
  if (state.facesQueen() && circleTouches(bullet, 0, state.queenAt(state.flown))) {
    damageQueen(state, kQueenHit);
    state.run.cue(Cue::Score, bullet);
    return true;
  }
  const Milli along = state.flown + ShooterRally::kPlaneY - bullet.y;
  // It meets a slice's tiles only on the tick on which it enters that slice.
  if (along % kGrid.sliceLength >= ShooterRally::kBulletSpeed + forward) return false;
  const int slice = kGrid.sliceAt(along);
  const rally::Slice tiles = state.sliceAt(slice);
  const int middle = kGrid.cellAt(bullet.x);
  for (const int index : {middle, middle - 1, middle + 1}) {
    const Cell cell{tiles[index], slice, index};
    const bool enemy = ShooterRally::isEnemy(cell.tile);
    if (cell.tile != '#' && cell.tile != '%' && !enemy) continue;
    const Point at = ShooterRally::placeOf(cell, state.flown);
    if (std::abs(at.x - bullet.x) > kBulletReach || state.isGone(slice, index)) continue;
    if (enemy) shootDown(state, cell, at);
    return true;
  }
  return false;
}

void moveBullets(ShooterRally& state, Milli forward) {
  for (int index = state.bulletCount - 1; index >= 0; --index) {
    ShooterRally::Bullet& bullet = state.slots.at(index);
    bullet.yPx = static_cast<std::int16_t>(bullet.yPx - ShooterRally::kBulletSpeed / px(1));
    if (bullet.yPx < 0 || strike(state, {px(bullet.xPx), px(bullet.yPx)}, forward))
      bullet = state.slots.at(--state.bulletCount);
  }
}

void fire(ShooterRally& state) {
  state.gunHeat =
      static_cast<std::int16_t>(std::max(state.gunHeat - state.status.speedPercent(), 0));
  if (state.gunHeat > 0 || state.status.stunned() || state.jammed()) return;
  state.gunHeat = ShooterRally::kShotHeat;
  const auto shoot = [&state](Milli x) {
    if (state.bulletCount == ShooterRally::kMaxBullets) return;
    state.slots.at(state.bulletCount++) = {rally::aimingAt(x).value,
                                           (ShooterRally::kPlaneY - px(10)) / px(1)};
  };
  if (state.powerTicks == 0) return shoot(state.planeX);
  shoot(state.planeX - kGunOffset);
  shoot(state.planeX + kGunOffset);
}

void take(ShooterRally& state, const Cell& cell, Point at) {
  state.gone.add(cell.slice, cell.index);
  if (cell.tile == 'P') {
    state.powerTicks = ShooterRally::kPowerTicks;
    state.run.cue(Cue::Pickup, at);
  } else if (cell.tile == 'O') {
    state.status.dash(state.run.tuning().dashTicks);
    state.run.cue(Cue::Dash, at);
  } else {
    state.status.earn(state.run, state.run.tuning().coinCharge);
    state.run.cue(Cue::Score, at);
  }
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
  bool near = false;
  const auto avoid = [&](Point hazard, char tile) {
    const Milli reach = ShooterRally::kPlaneRadius + radiusOf(tile);
    if (withinRadius(plane, hazard, reach)) state.status.crash(state.run, plane);
    near = near || withinRadius(plane, hazard, reach + kCloseCallMargin);
  };
  const auto meet = [&](const Cell& cell) {
    const Point at = ShooterRally::placeOf(cell, state.flown);
    if (cell.tile == 'P' || cell.tile == 'O' || cell.tile == 'o') {
      if (withinRadius(plane, at, kPickUpReach)) take(state, cell, at);
    } else {
      avoid(at, cell.tile);
    }
  };
  const int first = kGrid.sliceAt(state.flown - kGrid.sliceLength / 2);
  for (const int slice : {first, first + 1}) forEachCellNearPlane(state, slice, meet);
  const int shooters = kGrid.sliceAt(state.flown) + ShooterRally::kStingLeadSlices;
  forEachCellNearPlane(state, shooters, [&](const Cell& cell) {
    if (cell.tile == 'h') avoid(ShooterRally::stingOf(cell, state.flown), '!');
  });
  state.status.noteNearness(state.run, near, plane);
}

}  // namespace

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
  status.advance(run, controls.action);
  if (powerTicks > 0) --powerTicks;
  planeX = rally::steered(planeX, controls.steering, kPlaneSpeed, kPlaneMargin);

  const int fromSlice = kGrid.sliceAt(flown);
  const Milli forward = status.paced(run.tuning().speed);
  flown += forward;
  gone.follow(fromSlice, kGrid.sliceAt(flown));
  hurt.follow(fromSlice, kGrid.sliceAt(flown));
  if (facesQueen()) damageQueen(*this, forward * kQueenTiringPercent / 100);

  fire(*this);
  moveBullets(*this, forward);
  meetTiles(*this);
  if (run.cued(Cue::Crash)) powerTicks = 0;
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
  const int here = kGrid.sliceAt(flown);
  forEachCell(here - 1, kGrid.sliceAt(flown + kPlaneY), [&](const Cell& cell) {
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
