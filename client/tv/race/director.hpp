#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "client/core/race_view.hpp"

namespace arcade::client {

inline bool hasLane(std::span<const int> lanes, int lane) {
  return std::find(lanes.begin(), lanes.end(), lane) != lanes.end();
}

/// Chooses whom a big screen shows: the leaders, and in its last pane the closest duel behind them.
/// A pane keeps its racer for a while, so that the picture can be followed from a sofa.
class Director {
 public:
  static constexpr Tick kHoldTicks = 4 * kTicksPerSecond;
  static constexpr Tick kLingerTicks = 3 * kTicksPerSecond / 2;  ///< On a run that has ended.
  static constexpr Tick kFeatureTicks = 7 * kTicksPerSecond;

  /// It never chooses one of `shownElsewhere`.
  explicit Director(std::vector<int> shownElsewhere = {})
      : shownElsewhere_(std::move(shownElsewhere)) {}

  /// Call every frame, with the same `paneCount`. Returns the lane for each pane, all different.
  std::vector<int> follow(const RaceView& race, int paneCount);

 private:
  struct Pane {
    int lane = 0;
    double keptUntil = 0;
    bool out = false;
  };

  /// Those who are still racing and deserve a pane, the most deserving first.
  std::vector<int> wanted(const RaceView& race);
  std::optional<int> closestDuel(const RaceView& race, const std::vector<int>& candidates) const;

  std::vector<int> shownElsewhere_;
  std::vector<Pane> panes_;
  std::vector<int> timesFeatured_;  ///< By lane.
  std::optional<int> featured_;
  double featuredUntil_ = 0;
};

}  // namespace arcade::client
