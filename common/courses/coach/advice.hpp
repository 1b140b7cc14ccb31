#pragma once

#include <vector>

#include "common/games/lane.hpp"

namespace arcade::coach {

/// The better line is played on for this long after the place where its time is taken.
inline constexpr Tick kProofTicks = 60;
inline constexpr Tick kLeastSavingTicks = 9;

/// How the better line differs from the player's.
struct Tip {
  enum class Kind : std::uint8_t {
    // Each of these clears a crash with one change, whose timing may be two ticks off.
    Move,   ///< `input` comes `amount` ticks later, or sooner if that is negative.
    Drop,   ///< `input` is left out.
    Add,    ///< `input` is added.
    Steer,  ///< From `input` on, it steers to `amount` pixels right of where the player crashed.
    // The solver found these.
    AvoidCrash,
    Boost,      ///< It boosts where the player did not yet.
    SaveBoost,  ///< It waits for a full meter, where the player spent less.
    Dash,       ///< It dashes for longer.
    FasterLine
  };

  Kind kind = Kind::FasterLine;
  Input input;
  int amount = 0;

  bool isOneChange() const { return kind < Kind::AvoidCrash; }
  bool isAboutCrash() const { return kind <= Kind::AvoidCrash; }
};

/// One moment of a run, and a better line through it.
///
/// The promise: played from `start`, `inputs` lead to `point` at least `savedTicks` sooner than the
/// player came there. They are hit by nothing, and stay that far ahead at every place that they
/// pass until `endTick`, which is `kProofTicks` later or else the finish. Nothing is borrowed from
/// later: wherever the player had more in `reserveOf` than the line has, and went on to use it, the
/// line is ahead by that much more.
struct Advice {
  Lane start;                 ///< The player's own lane, where the two part.
  std::vector<Input> inputs;  ///< In place of all the player's after `start`.
  Tip tip;
  Tick momentTick = 0;  ///< In the player's run: the crash, or what the tip is about.
  Milli point = 0;
  Tick endTick = 0;
  Tick savedTicks = 0;
  /// With the reserve that the line has over the player's. That is not proved, so it only ranks.
  Tick worthTicks = 0;
};

/// In hundredths of a tick: the most that a lane's dash will gain, and its meter if that counts.
inline int reserveOf(const Lane& lane, bool withMeter = true) {
  if (lane.run().outcome == Outcome::Finished) return 0;
  const rally::Status& status = *lane.rallyStatus();
  const rally::Tuning& tuning = lane.run().tuning();
  const int percent = status.boosting ? status.boostPercent(tuning)
                                      : std::max(tuning.boostPercent, tuning.superBoostPercent);
  return status.dashTicks * rally::Status::kDashPercent + (withMeter ? status.meter * percent : 0);
}

}  // namespace arcade::coach
