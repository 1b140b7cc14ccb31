#include "client/tv/race/director.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace arcade::client {
namespace {

/// How far a lane is from its nearest rival who is still racing, in what the mode ranks by.
std::int64_t gapOf(const RaceView& race, int lane) {
  const bool byProgress = infoOf(race.course.mode).hasFinishLine;
  const auto measure = [byProgress](const Standing& it) {
    return byProgress ? it.progress : it.score;
  };
  const std::int64_t own = measure(*race.standingOf(lane));
  std::int64_t gap = std::numeric_limits<std::int64_t>::max();
  for (const Standing& other : race.standings) {
    if (other.lane != lane && !race.lanes[other.lane].out)
      gap = std::min(gap, std::abs(measure(other) - own));
  }
  return gap;
}

}  // namespace

std::vector<int> Director::follow(const RaceView& race, int paneCount) {
  if (panes_.empty()) {
    timesFeatured_.resize(race.lanes.size());
    for (const Standing& standing : race.standings) {
      if (std::ssize(panes_) < paneCount && !hasLane(shownElsewhere_, standing.lane))
        panes_.push_back({standing.lane});
    }
  }
  std::vector<int> shown;
  for (Pane& pane : panes_) {
    const bool out = race.lanes[pane.lane].out;
    if (!std::exchange(pane.out, out) && out) pane.keptUntil = race.clock + kLingerTicks;
    shown.push_back(pane.lane);
  }
  const std::vector<int> lanes = wanted(race);
  for (const int lane : lanes) {
    const auto free = std::find_if(panes_.begin(), panes_.end(), [&](const Pane& pane) {
      return race.clock >= pane.keptUntil && !hasLane(lanes, pane.lane);
    });
    if (hasLane(shown, lane) || free == panes_.end()) continue;
    *free = {lane, race.clock + kHoldTicks};
    shown[free - panes_.begin()] = lane;
  }
  return shown;
}

std::vector<int> Director::wanted(const RaceView& race) {
  std::vector<int> leaders;
  std::vector<int> others;
  for (const Standing& standing : race.standings) {
    if (race.lanes[standing.lane].out || hasLane(shownElsewhere_, standing.lane)) continue;
    (leaders.empty() || leaders.size() + 1 < panes_.size() ? leaders : others)
        .push_back(standing.lane);
  }
  if (!featured_ || !hasLane(others, *featured_) || race.clock >= featuredUntil_) {
    featured_ = closestDuel(race, others);
    featuredUntil_ = race.clock + kFeatureTicks;
    if (featured_) ++timesFeatured_[*featured_];
  }
  if (featured_ && leaders.size() < panes_.size()) leaders.push_back(*featured_);
  return leaders;
}

// People come before bots, and each gets a turn before anyone gets a second.
std::optional<int> Director::closestDuel(const RaceView& race,
                                         const std::vector<int>& candidates) const {
  const auto dullness = [&](int lane) {
    return std::tuple(race.lanes[lane].racer.bot, timesFeatured_[lane], gapOf(race, lane));
  };
  const auto best = std::min_element(candidates.begin(), candidates.end(),
                                     [&](int a, int b) { return dullness(a) < dullness(b); });
  return best == candidates.end() ? std::nullopt : std::optional(*best);
}

}  // namespace arcade::client
