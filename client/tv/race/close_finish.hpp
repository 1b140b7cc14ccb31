#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "client/core/race_view.hpp"

namespace arcade::client {

/// Keeps the last moments of each run that is seen, and finds a race's one finish that is worth
/// seeing again: the best-placed pair who were close, unless they are two bots behind the winner.
class CloseFinish {
 public:
  static constexpr Tick kCloseTicks = kTicksPerSecond / 2;
  /// How long before the first of them crosses the line the replay begins.
  static constexpr Tick kRunUpTicks = 36;

  struct Pair {
    Standing ahead;
    Standing behind;

    Tick gapTicks() const { return behind.ticks - ahead.ticks; }
  };

  /// Call every frame, with standings that are up to date.
  void follow(const RaceView& race);
  const std::optional<Pair>& pair() const { return pair_; }
  /// The pair alone, as lanes 0 and 1. `share` goes from 0 to 1, when the second has finished.
  RaceView viewAt(const RaceView& race, float share) const;

 private:
  bool hasRunUp(const Standing& standing, Tick fromTick) const;
  LaneView laneAt(const RaceView& race, int lane, double clock) const;

  std::vector<std::deque<Lane>> recent_;  ///< By lane, the oldest first. Slow frames leave gaps.
  std::optional<Pair> pair_;
};

}  // namespace arcade::client
