#pragma once

#include <array>
#include <span>

#include "common/games/game.hpp"
#include "common/games/shooter/waves.hpp"

namespace arcade {

struct Shooter {
  static constexpr GameInfo kInfo{.id = "shooter",
                                  .viewWidthPx = shooter::kViewWidthPx,
                                  .viewHeightPx = shooter::kViewHeightPx,
                                  .steers = true};
  static constexpr int kPlaneYPx = 540;
  static constexpr int kPlaneSpeedPx = 5;
  static constexpr int kBulletWidthPx = 5;
  static constexpr int kBulletHeightPx = 10;
  static constexpr int kBulletSpeedPx = 7;
  static constexpr Tick kCoolDownTicks = 12;
  static constexpr int kMaxBullets = kPlaneYPx / kBulletSpeedPx / kCoolDownTicks + 1;
  static constexpr int kMaxEnemies = shooter::mostEnemies();

  struct Bullet {
    std::int16_t planeXPx = 0;  ///< Where the plane was when it fired.
    std::int16_t yPx = kPlaneYPx - kBulletHeightPx;

    constexpr Box box() const {
      return {px(planeXPx) + px(shooter::kSizePx - kBulletWidthPx) / 2, px(yPx), px(kBulletWidthPx),
              px(kBulletHeightPx)};
    }
  };

  Run run;
  std::int16_t xPx = 180;  ///< Of the plane's left edge.
  std::uint8_t coolTicks = 0;
  bool shotWaiting = false;  ///< A press during the cool-down fires when that ends.
  std::uint8_t bulletCount = 0;
  std::uint8_t enemyCount = 0;
  std::array<Bullet, kMaxBullets> bulletSlots{};         ///< Oldest first.
  std::array<shooter::Enemy, kMaxEnemies> enemySlots{};  ///< Oldest first.
  /// For animation. Like cues, it is not in `fields` and the rules never read it.
  Tick lastKillTick = -kTicksPerSecond;

  static Shooter start(Run run) { return {.run = run}; }
  void step(Controls controls);
  Point position() const { return {px(xPx), px(kPlaneYPx)}; }
  Sketch sketch() const;

  Box box() const { return {px(xPx), px(kPlaneYPx), px(shooter::kSizePx), px(shooter::kSizePx)}; }
  shooter::Wave wave() const { return shooter::waveAt(run.tick); }
  std::span<const Bullet> bullets() const { return {bulletSlots.data(), bulletCount}; }
  std::span<const shooter::Enemy> enemies() const { return {enemySlots.data(), enemyCount}; }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.xPx, 0, shooter::kMaxXPx);
    wire(self.coolTicks, 0, kCoolDownTicks);
    wire(self.shotWaiting, 0, 1);
    wire(self.bulletCount, 0, kMaxBullets);
    for (auto& bullet : std::span(self.bulletSlots.data(), self.bulletCount)) {
      wire(bullet.planeXPx, 0, shooter::kMaxXPx);
      wire(bullet.yPx, 1 - kBulletHeightPx, kPlaneYPx);
    }
    wire(self.enemyCount, 0, kMaxEnemies);
    for (auto& enemy : std::span(self.enemySlots.data(), self.enemyCount)) {
      shooter::Enemy::fields(enemy, wire);
    }
  }
};

Controls autopilot(const Shooter& state, Pilot pilot);

}  // namespace arcade
