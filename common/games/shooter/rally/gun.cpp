#include "common/games/shooter/rally/rules.hpp"

// The plane's gun, its bullets, and what they destroy.

namespace arcade {
namespace {

constexpr Milli kGunOffset = px(14);
/// From the middle of a bullet to the middle of what it meets.
constexpr Milli kBulletReach = px(21);
constexpr int kKillCharge = 2;
constexpr Tick kFormationTicks = 24;
constexpr Milli kQueenHit = px(7);
constexpr int kBlastCells = 2;

bool hasEnemy(const ShooterRally& state, int slice, bool onlyLiving) {
  const rally::Slice tiles = state.sliceAt(slice);
  for (int cell = 0; cell < ShooterRally::kGrid.cellsPerSlice; ++cell) {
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

void payForKill(ShooterRally& state, const rally::Cell& enemy, Point at) {
  state.status.earn(state.run, kKillCharge);
  state.run.cue(Cue::Score, at);
  if (!formationIsGone(state, enemy.slice)) return;
  state.status.earn(state.run, state.run.tuning().prizeCharge);
  state.status.dash(kFormationTicks);
  state.run.cue(Cue::Blast, at);
}

void destroy(ShooterRally& state, const rally::Cell& cell) {
  const Point at = ShooterRally::placeOf(cell, state.flown);
  state.gone.add(cell.slice, cell.index);
  if (ShooterRally::isEnemy(cell.tile)) payForKill(state, cell, at);
  if (cell.tile == 's') state.earnCoin(at);
  if (cell.tile != '*') return;
  // A chain of bombs ends with the view, so that it stays within what `gone` remembers.
  const int last = std::min(cell.slice, state.lastSliceInView()) + kBlastCells;
  state.forEachCell(cell.slice - kBlastCells, last, [&](const rally::Cell& near) {
    if (std::abs(near.index - cell.index) <= kBlastCells && near.tile != 'X' && near.tile != '^')
      destroy(state, near);
  });
  state.run.cue(Cue::Blast, at);
}

void hit(ShooterRally& state, const rally::Cell& target) {
  if (target.tile != 'A' || state.isHurt(target.slice, target.index)) return destroy(state, target);
  state.hurt.add(target.slice, target.index);
  state.run.cue(Cue::Bounce);
}

/// True if the bullet is spent. `forward` is how far the plane has flown in this tick.
bool strike(ShooterRally& state, Point bullet, Milli forward) {
  if (state.facesQueen() && circleTouches(bullet, 0, state.queenAt(state.flown))) {
    state.damageQueen(kQueenHit);
    state.run.cue(Cue::Score, bullet);
    return true;
  }
  const Milli along = state.flown + ShooterRally::kPlaneY - bullet.y;
  // It meets a slice's tiles only on the tick on which it enters that slice.
  if (along % ShooterRally::kGrid.sliceLength >= ShooterRally::kBulletSpeed + forward) return false;
  const int slice = ShooterRally::kGrid.sliceAt(along);
  const rally::Slice tiles = state.sliceAt(slice);
  const int middle = ShooterRally::kGrid.cellAt(bullet.x);
  for (const int index : {middle, middle - 1, middle + 1}) {
    const rally::Cell cell{tiles[index], slice, index};
    const bool target = ShooterRally::isEnemy(cell.tile) || cell.tile == 's' || cell.tile == '*';
    if (!target && !ShooterRally::isThorn(cell.tile) && cell.tile != 'X') continue;
    const Point at = ShooterRally::placeOf(cell, state.flown);
    if (std::abs(at.x - bullet.x) > kBulletReach || state.isGone(slice, index)) continue;
    if (target) hit(state, cell);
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

}  // namespace

void ShooterRally::shoot(Milli forward) {
  fire(*this);
  moveBullets(*this, forward);
}

}  // namespace arcade
