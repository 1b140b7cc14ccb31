#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/courses/solver.hpp"

namespace arcade::solver {

/// The solver decides this often, and stamps an input with the last tick of its stride.
inline constexpr Tick kStrideTicks = 3;

// A person's limits
inline constexpr Tick kSlipTicks = 2;    ///< How early or late an input may land.
inline constexpr Tick kWatchTicks = 45;  ///< By then a person has seen a slip, and made up for it.
inline constexpr Tick kRestTicks = 9;    ///< The least time between two inputs of one thumb.
/// A run that survives this slip too has room to spare.
inline constexpr Tick kWideSlipTicks = 5;

inline bool isSideView(const Lane& lane) { return lane.run().tuning().grid->runsRightwards(); }

/// Whether the last step was a crash, or would have been one without the full assist.
inline bool wasHit(const Run& run, const rally::Status& status) {
  return run.cued(Cue::Crash) || status.rescueRestTicks == rally::Status::kRescueRestTicks;
}
inline bool wasHit(const Lane& lane) { return wasHit(lane.run(), *lane.rallyStatus()); }

/// One way to play a rally, as far as it has been tried.
class Attempt {
 public:
  explicit Attempt(Lane lane, std::optional<Tick> lastPressTick = std::nullopt)
      : lane_(std::move(lane)), lastPressTick_(lastPressTick.value_or(-kRestTicks)) {}

  const Lane& lane() const { return lane_; }
  /// How many runs with a slip it carries along.
  int slipCount() const { return static_cast<int>(slips_.size() + wideSlips_.size()); }

  /// What is worth trying in the next stride: an input, or none. An `exact` player presses on any
  /// tick of it, and so cannot be a person.
  std::vector<std::optional<Input>> choices(const Options& options, bool exact) const;
  /// The attempt one stride on, or nothing if it crashes.
  std::optional<Attempt> followedBy(std::optional<Input> input) const;
  /// Call on what `parent.followedBy(input)` gave. It also plays the runs in which one recent input
  /// landed early or late, and is false if any of them crashes.
  bool survivesSlips(const Attempt& parent, std::optional<Input> input);
  /// The same for wide slips in a side view. It counts those that crash or go astray in this
  /// stride.
  int wideSlipsLost(const Attempt& parent, std::optional<Input> input);

 private:
  /// The run in which one input slipped, and all others landed as meant.
  struct Slip {
    Lane lane;
    Tick untilTick = 0;
    std::optional<Input> late;  ///< That input, if it has yet to land.
  };

  Lane lane_;
  Tick lastPressTick_;
  Tick lastSteerTick_ = -kRestTicks;
  std::vector<Slip> slips_;
  std::vector<Slip> wideSlips_;
  /// The lane one stride ago, with the input since. A wide slip that is early begins there.
  std::shared_ptr<const Slip> strideAgo_;
};

}  // namespace arcade::solver
