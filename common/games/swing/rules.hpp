#pragma once

#include "common/games/game.hpp"
#include "common/games/swing/course.hpp"
#include "common/sim/trig.hpp"

namespace arcade {

struct Swing {
  static constexpr GameInfo kInfo{.id = "swing",
                                  .viewWidthPx = swing::kViewPx,
                                  .viewHeightPx = swing::kViewPx,
                                  .modeSet = {Mode::Survival, Mode::Sprint},
                                  .finishLinePx = swing::kSprintLengthPx};
  static constexpr Point kStart{px(50), px(50)};
  static constexpr Milli kFirstAnchorX = px(320);
  static constexpr Milli kGravity = 150;
  /// Along the rope's arc, or along each axis in flight. Too slow to skip a coin or a hilltop.
  static constexpr Milli kTopSpeed = px(14);
  /// A throw pulls the player on. Without it, drag would end every run within a few swings.
  static constexpr Milli kTug = px(2);
  static constexpr Milli kStrongestWind = 80;
  static constexpr Point kBoost{px(5), px(-4)};
  static constexpr Point kSpring{px(4), px(-10)};

  /// Energy is counted in coins.
  static constexpr int kThrowEnergy = 5;
  static constexpr int kFullEnergy = 10 * kThrowEnergy;
  static constexpr int kItemEnergy = 3 * kThrowEnergy;
  static constexpr int kRescueEnergy = 4 * kThrowEnergy;

  static constexpr Tick kMagnetTicks = 3 * kTicksPerSecond;
  static constexpr Milli kMagnetReach = px(150);
  static constexpr Tick kStallTicks = 10 * kTicksPerSecond;
  static constexpr Tick kRescueTicks = 90;
  static constexpr Milli kRescueY = px(110);

  /// The rope of the present swing, or of the last.
  struct Rope {
    Milli anchorX = 0;
    Milli length = 0;
    Angle angle = 0;  ///< From straight down. Above zero is ahead of the anchor.
    Milli speed = 0;  ///< Along the arc. Above zero is forwards.
  };

  /// Which pick-ups near the player's furthest point have been taken. Older ones count as taken.
  template <Milli Spacing, int Behind, int Ahead>
  struct Taken {
    static constexpr std::int64_t kAll = (std::int64_t{2} << (Behind + Ahead)) - 1;
    std::uint32_t bits = 0;

    static constexpr int bitOf(int slot, Milli furthest) {
      return slot - swing::slotAt(furthest, Spacing) + Behind;
    }
    constexpr bool has(int slot, Milli furthest) const {
      const int bit = bitOf(slot, furthest);
      return slot < 0 || bit < 0 || (bit <= Behind + Ahead && (bits >> bit & 1U) != 0);
    }
    constexpr void add(int slot, Milli furthest) { bits |= 1U << bitOf(slot, furthest); }
    constexpr void follow(Milli from, Milli to) {
      bits >>= std::min(swing::slotAt(to, Spacing) - swing::slotAt(from, Spacing), 31);
    }
  };

  Run run;
  Point at = kStart;
  Point velocity;  ///< In flight.
  Rope rope;
  Milli furthestX = kStart.x;
  Taken<swing::kCoinSpacing, 24, 3> takenCoins;
  Taken<swing::kItemSpacing, 5, 1> takenItems;
  std::int16_t energy = kFullEnergy;
  std::int16_t magnetTicks = 0;
  std::int16_t stalledTicks = 0;  ///< In survival: since the last progress.
  std::int16_t rescueTicks = 0;   ///< In a sprint: until the lift after a crash ends.
  bool roped = true;

  static Swing start(Run run);
  void step(Controls controls);
  Point position() const { return at; }
  Sketch sketch() const;

  swing::Land land() const { return {run.seed, run.mode}; }
  Milli cameraX() const { return furthestX - px(swing::kScreenXPx); }
  /// The speed that the headwind takes each tick. In survival it rises until nobody can go on.
  Milli wind() const {
    if (run.mode == Mode::Sprint) return 0;
    return ramp(0, kStrongestWind, furthestX - px(15'000), px(320'000));
  }
  /// The player's velocity, whether on the rope or in flight.
  Point motion() const;
  bool canThrow() const { return !roped && rescueTicks == 0 && energy >= kThrowEnergy; }
  /// Where a rope that is thrown from `from` catches the ceiling.
  static constexpr Milli anchorFor(Point from) { return from.x + roundDiv(from.y * 707, 1000); }

  bool hasCoin(int slot) const { return !takenCoins.has(slot, furthestX); }
  bool hasItem(int slot) const { return !takenItems.has(slot, furthestX); }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    constexpr Milli kFarthest = kMaxRunTicks * (kTopSpeed + px(1));
    wire(self.at.x, -kFarthest, kFarthest);
    wire(self.at.y, swing::kRadius, px(swing::kViewPx));
    wire(self.furthestX, kStart.x, kFarthest);
    wire(self.rope.anchorX, -kFarthest, kFarthest);
    wire(self.roped, 0, 1);
    if (self.roped) {
      wire(self.rope.length, swing::kRadius, px(700));
      wire(self.rope.angle, -kRightAngle, kRightAngle);
      wire(self.rope.speed, -kTopSpeed, kTopSpeed);
    } else {
      wire(self.velocity.x, -kTopSpeed, kTopSpeed);
      wire(self.velocity.y, -kTopSpeed, kTopSpeed);
    }
    wire(self.takenCoins.bits, 0, self.takenCoins.kAll);
    wire(self.takenItems.bits, 0, self.takenItems.kAll);
    wire(self.energy, 0, kFullEnergy);
    wire(self.magnetTicks, 0, kMagnetTicks);
    if (self.run.mode == Mode::Sprint) {
      wire(self.rescueTicks, 0, kRescueTicks);
    } else {
      wire(self.stalledTicks, 0, kStallTicks);
    }
  }
};

Controls autopilot(const Swing& state, Pilot pilot);

}  // namespace arcade
