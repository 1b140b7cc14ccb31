#include "common/games/shooter/rules.hpp"

#include <algorithm>

namespace arcade {
namespace {

using namespace shooter;
using Bullet = Shooter::Bullet;

constexpr int kTopFallTenths = waveOf(kSwarmWave).fallTenths;
static_assert(Enemy{.breed = Breed::Hornet}.fallTenths(waveOf(kSwarmWave - 1)) <= kTopFallTenths);
static_assert(kTopFallTenths / 10 + Shooter::kBulletSpeedPx < kSizePx + Shooter::kBulletHeightPx,
              "nothing may close so fast that it could pass between two ticks");

/// Real play never fills the slots. The check is for a damaged state that came over the wire.
template <class Item, std::size_t Size>
void add(std::array<Item, Size>& slots, std::uint8_t& count, Item item) {
  if (count < Size) slots[count++] = item;
}

/// Calls `stays` once for each item, in order, and closes the gaps that the others leave.
template <class Item, std::size_t Size, class Stays>
void keepIf(std::array<Item, Size>& slots, std::uint8_t& count, Stays stays) {
  std::uint8_t kept = 0;
  for (Item item : std::span(slots.data(), count)) {
    if (stays(item)) slots[kept++] = item;
  }
  count = kept;
}

void steer(Shooter& state, Steering steering) {
  constexpr int kMost = Shooter::kPlaneSpeedPx;
  const int wantedPx =
      steering.aiming ? steering.value - kSizePx / 2 - state.xPx : steering.value * kMost;
  state.xPx = static_cast<std::int16_t>(
      std::clamp(state.xPx + std::clamp(wantedPx, -kMost, kMost), 0, kMaxXPx));
}

void workGun(Shooter& state, bool pressed) {
  if (state.coolTicks > 0) --state.coolTicks;
  state.shotWaiting = state.shotWaiting || pressed;
  if (!state.shotWaiting || state.coolTicks > 0) return;
  add(state.bulletSlots, state.bulletCount, Bullet{.planeXPx = state.xPx});
  state.shotWaiting = false;
  state.coolTicks = Shooter::kCoolDownTicks;
  state.run.cue(Cue::Action);
}

/// False once it has left the view.
bool fall(Enemy& enemy, const Wave& wave) {
  const int nextXPx = enemy.xPx + enemy.driftPx();
  if (nextXPx < 0) enemy.breed = Breed::RightMoth;
  if (nextXPx > kMaxXPx) enemy.breed = Breed::LeftMoth;
  enemy.xPx = static_cast<std::int16_t>(enemy.xPx + enemy.driftPx());
  enemy.yTenths = static_cast<std::int16_t>(enemy.yTenths + enemy.fallTenths(wave));
  return enemy.yTenths < kExitTenths;
}

/// Destroys the lowest enemy that the bullet overlaps, if there is one.
bool strike(Shooter& state, const Bullet& bullet) {
  const Box shot = bullet.box();
  Enemy* const end = state.enemySlots.data() + state.enemyCount;
  Enemy* hit = nullptr;
  for (Enemy* enemy = state.enemySlots.data(); enemy != end; ++enemy) {
    if (overlaps(shot, enemy->box()) && (hit == nullptr || enemy->yTenths > hit->yTenths)) {
      hit = enemy;
    }
  }
  if (hit == nullptr) return false;
  ++state.run.score;
  state.run.cue(Cue::Score, hit->box().centre());
  state.lastKillTick = state.run.tick;
  std::copy(hit + 1, end, hit);
  --state.enemyCount;
  return true;
}

/// Tags come round again within an enemy's life, so this adds the tick on which it arrived.
std::int64_t keyOf(const Enemy& enemy, Tick tick) {
  for (int fallenTenths = enemy.yTenths - shooter::kEntryTenths; fallenTenths > 0 && tick > 0;) {
    const int speed = enemy.fallTenths(shooter::waveAt(tick));
    const Tick ticks =
        std::min((tick - 1) % shooter::kWaveTicks + 1, (fallenTenths - 1) / speed + 1);
    fallenTenths -= ticks * speed;
    tick -= ticks;
  }
  return std::int64_t{tick} * 128 + enemy.tag;
}

constexpr std::string_view kindOf(const Enemy& enemy) {
  return std::to_array<std::string_view>({"enemy", "enemy_left", "enemy_right", "enemy_fast"})
      .at(static_cast<std::size_t>(enemy.breed));
}

}  // namespace

void Shooter::step(Controls controls) {
  steer(*this, controls.steering);
  workGun(*this, controls.action);

  const Wave now = wave();
  keepIf(enemySlots, enemyCount, [&now](Enemy& enemy) { return fall(enemy, now); });
  keepIf(bulletSlots, bulletCount, [this](Bullet& bullet) {
    bullet.yPx = static_cast<std::int16_t>(bullet.yPx - kBulletSpeedPx);
    return !strike(*this, bullet) && bullet.yPx + kBulletHeightPx > 0;
  });
  for (int n = 0; n < arrivalsAt(run.tick); ++n) {
    add(enemySlots, enemyCount, arrival(run.seed, run.tick, n));
  }

  const auto touches = [this](const Enemy& enemy) { return overlaps(box(), enemy.box()); };
  const std::span<const Enemy> all = enemies();
  if (std::any_of(all.begin(), all.end(), touches)) run.crash(box().centre());
}

Sketch Shooter::sketch() const {
  Sketch sketch{.readings = {{"speed", Milli{wave().fallTenths} * 100},
                             {"level", (wave().index + 1) * std::int64_t{1000}},
                             {"cool_ticks", coolTicks * std::int64_t{1000}}}};
  for (const Enemy& enemy : enemies())
    sketch.things.push_back({kindOf(enemy), enemy.box(), keyOf(enemy, run.tick)});
  for (const Bullet& bullet : bullets())
    sketch.things.push_back(
        {"bullet", bullet.box(), -1 - (bullet.yPx + kBulletHeightPx + run.tick * kBulletSpeedPx)});
  return sketch;
}

}  // namespace arcade
