#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "client/core/race_view.hpp"

namespace arcade::client {

/// Picks the few overtakes of a race that are worth a call: for the lead, or by a racer who is on
/// the screen. Two bots matter only if it is for the lead.
class Overtakes {
 public:
  struct Call {
    int lane = 0;
    int passed = 0;
    int place = 0;
    double atTick = 0;
  };

  /// The start is one long overtake.
  static constexpr Tick kFirstTick = 3 * kTicksPerSecond;
  static constexpr Tick kShownTicks = 2 * kTicksPerSecond;
  static constexpr Tick kRestTicks = 5 * kTicksPerSecond;
  static constexpr Tick kRestBeforeLeaderTicks = 3 * kTicksPerSecond;

  /// Call every frame. True if a call begins.
  bool follow(const RaceView& race, std::span<const int> onScreen);
  /// Null while there is none.
  const Call* shownAt(double clock) const {
    return call_ && clock < call_->atTick + kShownTicks ? &*call_ : nullptr;
  }

 private:
  std::optional<Call> bestCall(const RaceView& race, std::span<const int> onScreen) const;

  /// Each lane's place at the last few looks, the oldest first. A racer must have been behind for
  /// two and ahead for two, so a dead heat gives no call.
  std::array<std::vector<int>, 4> places_;
  double lookedAt_ = 0;
  std::optional<Call> call_;
};

}  // namespace arcade::client
