#include "client/tv/race/close_finish.hpp"

#include <algorithm>

namespace arcade::client {

void CloseFinish::follow(const RaceView& race) {
  constexpr Tick kKeptTicks = 2 * (kRunUpTicks + kCloseTicks);
  if (pair_ || !infoOf(race.course.mode).hasFinishLine) return;
  recent_.resize(race.lanes.size());
  for (std::size_t lane = 0; lane < recent_.size(); ++lane) {
    const LaneView& view = race.lanes[lane];
    std::deque<Lane>& states = recent_[lane];
    if (!view.followed) continue;
    // A correction may take a lane back.
    while (!states.empty() && states.back().tick() >= view.after.tick()) states.pop_back();
    states.push_back(view.after);
    while (states.front().tick() < view.after.tick() - kKeptTicks) states.pop_front();
  }
  for (std::size_t index = 1; index < race.standings.size() && !pair_; ++index) {
    const Pair pair{race.standings[index - 1], race.standings[index]};
    if (pair.behind.outcome != Outcome::Finished) return;
    const bool bots =
        race.lanes[pair.ahead.lane].racer.bot && race.lanes[pair.behind.lane].racer.bot;
    if (pair.gapTicks() > kCloseTicks || (bots && pair.ahead.place > 1)) continue;
    const Tick fromTick = pair.ahead.ticks - kRunUpTicks;
    if (hasRunUp(pair.ahead, fromTick) && hasRunUp(pair.behind, fromTick)) pair_ = pair;
  }
}

bool CloseFinish::hasRunUp(const Standing& standing, Tick fromTick) const {
  const std::deque<Lane>& states = recent_[standing.lane];
  return !states.empty() && states.front().tick() <= fromTick &&
         states.back().run().outcome == Outcome::Finished;
}

RaceView CloseFinish::viewAt(const RaceView& race, float share) const {
  const double clock = mix(static_cast<float>(pair_->ahead.ticks - kRunUpTicks),
                           static_cast<float>(pair_->behind.ticks), share);
  RaceView view{.course = race.course, .clock = clock};
  for (Standing standing : {pair_->ahead, pair_->behind}) {
    view.lanes.push_back(laneAt(race, standing.lane, clock));
    standing.lane = static_cast<int>(view.standings.size());
    view.standings.push_back(standing);
  }
  return view;
}

LaneView CloseFinish::laneAt(const RaceView& race, int lane, double clock) const {
  const std::deque<Lane>& states = recent_[lane];
  const auto later = std::partition_point(states.begin() + 1, states.end(),
                                          [clock](const Lane& it) { return it.tick() <= clock; });
  const Lane& before = *(later - 1);
  LaneView view{race.lanes[lane].racer, before, later == states.end() ? before : *later};
  view.out = later == states.end();
  if (!view.out)
    view.blend = static_cast<float>((clock - before.tick()) / (later->tick() - before.tick()));
  return view;
}

}  // namespace arcade::client
