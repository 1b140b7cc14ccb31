#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>

#include "common/games/battle/status.hpp"
#include "common/games/game.hpp"
#include "common/games/rally/track.hpp"

namespace arcade::rally {

/// How long the server lets a rally go on.
inline constexpr Tick kLimitTicks = infoOf(Mode::Rally).limitTicks.value();

/// The part of the state that every rally has: the boost meter, the pace and the splits.
///
/// The pace speeds up the whole game, and not only the player. A jump therefore has the same arc at
/// any pace, and a section that can be cleared slowly can also be cleared at full boost.
struct Status {
  /// The meter counts ticks of boost.
  static constexpr int kFullMeter = 240;
  static constexpr int kLeastToBoost = 80;
  static constexpr int kCloseCallCharge = 14;

  static constexpr int kTopBoostPercent = 90;
  static constexpr int kDashPercent = 35;
  static constexpr int kStunnedPercent = 25;
  static constexpr int kTopPacePercent = 100 + kTopBoostPercent + kDashPercent;
  static constexpr Tick kMaxDashTicks = 120;
  static constexpr Tick kStunTicks = 80;
  static constexpr Tick kAssistedStunTicks = 36;
  /// After the full assist has saved the player, it needs this long before it can do so again.
  static constexpr Tick kRescueRestTicks = 150;
  /// After the stun, so that one mistake does not lead straight into another.
  static constexpr Tick kShieldTicks = 50;

  std::int16_t meter = 0;
  std::int16_t pacePercent = 100;
  std::int16_t dashTicks = 0;      ///< A short burst of pace from a pad, a ring or the like.
  std::int16_t recoveryTicks = 0;  ///< What is left of the stun and the shield after a crash.
  std::int16_t crashes = 0;
  bool boosting = false;
  bool superBoost = false;  ///< This boost began with a full meter, and is stronger for it.
  bool nearHazard = false;
  std::int16_t rescueRestTicks = 0;
  std::array<Tick, kActs - 1> splits{};  ///< When each later act began, or 0.
  battle::Status battle;                 ///< Not in `fields`: the lane adds it in a battle.

  bool canBoost() const { return !boosting && meter >= kLeastToBoost; }
  bool canSuperBoost(const Tuning& tuning) const {
    return !boosting && meter == kFullMeter && tuning.superBoostPercent > 0;
  }
  /// What the present boost adds to the pace.
  int boostPercent(const Tuning& tuning) const {
    if (!boosting) return 0;
    return superBoost ? tuning.superBoostPercent : tuning.boostPercent;
  }
  bool stunned() const { return recoveryTicks > kShieldTicks; }
  bool shielded() const { return shieldTicks() > 0; }
  Tick shieldTicks() const { return std::max(recoveryTicks, battle.graceTicks); }
  /// From 0.
  int act() const { return int{splits[0] > 0} + int{splits[1] > 0}; }
  /// The pace, with a battle's tempo.
  int speedPercent() const {
    return std::min(pacePercent * battle.tempoPercent / 100, battle::Status::kTopSpeedPercent);
  }
  Milli paced(Milli perTick) const { return perTick * speedPercent() / 100; }

  /// Call first in each step. A boost lasts until the meter is empty, so what is earned meanwhile
  /// makes it longer. With the full assist a full meter is spent unasked. `dragPercent` is taken
  /// off the pace.
  void advance(Run& run, bool asksForBoost, int dragPercent = 0);
  /// Call last in each step.
  void enterAct(Run& run, int act);

  /// Adds to the meter, and to the score.
  void earn(Run& run, int charge);
  void dash(Tick ticks);
  /// Takes from the meter.
  void drain(int charge);
  /// Does nothing while the shield is up. When the full assist is rested, it only raises the
  /// shield.
  void crash(Run& run, Point at);
  void closeCall(Run& run, Point at);
  /// A close call is counted when the player comes away from a hazard unhurt.
  void noteNearness(Run& run, bool near, Point at);

  /// The readings that every rally's `state` has.
  Sketch sketch(Milli progress) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.meter, 0, kFullMeter);
    wire(self.pacePercent, kStunnedPercent, kTopPacePercent);
    wire(self.dashTicks, 0, kMaxDashTicks);
    wire(self.recoveryTicks, 0, kStunTicks + kShieldTicks);
    wire(self.crashes, 0, kMaxRunTicks / kStunTicks);
    wire(self.boosting, 0, 1);
    wire(self.nearHazard, 0, 1);
    for (auto& split : self.splits) wire(split, 0, kMaxRunTicks);
  }
  /// What the first rules lack. The lane adds it under later ones.
  template <class Self, class Wire>
  static void laterFields(Self& self, Wire& wire) {
    wire(self.superBoost, 0, 1);
    wire(self.rescueRestTicks, 0, kRescueRestTicks);
  }
};

constexpr Tick stunTicksOf(const Run& run) {
  return run.assist == Assist::None ? Status::kStunTicks : Status::kAssistedStunTicks;
}

/// Makes one number of several coarse readings.
constexpr std::uint64_t poseOf(std::initializer_list<std::int64_t> readings) {
  std::uint64_t pose = 0;
  for (const std::int64_t reading : readings)
    pose = pose * 1'000'003 + static_cast<std::uint64_t>(reading);
  return pose;
}

/// A rally's `progress()` says how far along its course the player is. Its `pose()` is the same for
/// states that would go on much alike, so that the solver need keep only the best of them.
template <class State>
concept Rally = requires(const State& state) {
  { state.status } -> std::convertible_to<Status>;
  { state.progress() } -> std::same_as<Milli>;
  { state.pose() } -> std::same_as<std::uint64_t>;
};

/// Whether an autopilot takes the fast line in the section at `along`.
bool takesRisk(Pilot pilot, const Grid& grid, Milli along);
/// How far off an autopilot may be, from its spreads in a rally. In a battle it errs more as the
/// tempo rises and when it cannot see, as a person would.
std::int32_t errorSpread(Pilot pilot, const Status& status, std::int32_t easy, std::int32_t medium,
                         std::int32_t hard);
/// Whether an autopilot spends its boost now.
bool spendsBoost(Pilot pilot, const Status& status, const Track& track, Milli along);

/// The name of a tile in the `state` message, or nothing.
std::string_view kindOf(const Grid& grid, char tile);

}  // namespace arcade::rally
