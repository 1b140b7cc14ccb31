#pragma once

#include <array>
#include <cstdint>

#include "common/games/battle/attack.hpp"

namespace arcade::battle {

/// The numbers in which one game's battle differs from another's.
struct Tuning {
  int pointsPerAttack = 0;
  Tick ticksPerPercent = 0;  ///< The clock adds one percent to the tempo in this time.
  Tick ticksPerThought = 1;  ///< How often its autopilot decides. A hundred of them share a core.
};

/// What a battle adds to a rally's state. In a rally it keeps its first values, which do nothing.
struct Status {
  static constexpr int kFirstTempoPercent = 85;
  static constexpr int kTopTempoPercent = 200;
  static constexpr int kRushPercent = 30;
  /// With a boost and a dash on top of the tempo.
  static constexpr int kTopSpeedPercent = 250;
  /// The server raises a lane's level by one at a time as the field thins.
  static constexpr int kTopLevel = 4;
  static constexpr Tick kHindranceTicks = 5 * kTicksPerSecond;
  /// From a crash until anything can hurt again. It is longer than a rally's shield.
  static constexpr Tick kGraceTicks = 4 * kTicksPerSecond;
  /// A full charge is one attack.
  static constexpr int kFullCharge = 1000;
  /// The least time between two attacks that one lane earns.
  static constexpr Tick kReloadTicks = 30;

  /// How fast the game runs, before boosts and dashes.
  std::int16_t tempoPercent = 100;
  std::int16_t level = 0;
  std::int16_t charge = 0;
  std::int16_t graceTicks = 0;
  std::array<std::int16_t, kHindrances> hindranceTicks{};  ///< What is left of each.
  Tick earnedTick = 0;                                     ///< Of the latest attack, or 0.

  Tick ticksLeftOf(Hindrance what) const {
    return hindranceTicks.at(static_cast<std::size_t>(what));
  }
  bool suffers(Hindrance what) const { return ticksLeftOf(what) > 0; }
  bool hindered() const { return hindranceTicks != decltype(hindranceTicks){}; }

  /// Call before the game's step.
  void advance(Tick tick, const Tuning& tuning);
  void suffer(Hindrance what);
  /// Call after the game's step, with the charge that it earned.
  void earn(Tick tick, int gained);
  /// A crash costs the charge, and ends what the player was suffering.
  void crash();

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.tempoPercent, kFirstTempoPercent, kTopTempoPercent + kRushPercent);
    wire(self.level, 0, kTopLevel);
    wire(self.charge, 0, 2 * kFullCharge);
    wire(self.graceTicks, 0, kGraceTicks);
    for (auto& ticks : self.hindranceTicks) wire(ticks, 0, kHindranceTicks);
    wire(self.earnedTick, 0, kMaxRunTicks);
  }
};

}  // namespace arcade::battle
