#include "client/core/race_view.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "common/sim/order.hpp"

namespace arcade::client {

LaneView viewOf(const Racer& racer, const LaneTimeline& timeline, double clock) {
  const Lane before = timeline.predict(static_cast<Tick>(std::floor(clock)));
  LaneView view{.racer = racer, .before = before, .after = before};
  view.racer.assist = before.run().assist;
  if (clock >= 0) timeline.advance(view.after, before.tick() + 1);
  view.blend = static_cast<float>(std::clamp(clock - before.tick(), 0.0, 1.0));
  view.out = view.after.over();
  return view;
}

const Standing* RaceView::standingOf(int lane) const {
  const auto found = std::find_if(standings.begin(), standings.end(),
                                  [lane](const Standing& it) { return it.lane == lane; });
  return found == standings.end() ? nullptr : &*found;
}

int RaceView::leftCount() const {
  return static_cast<int>(std::count_if(standings.begin(), standings.end(), [](const Standing& it) {
    return it.outcome == Outcome::Playing;
  }));
}

std::vector<Standing> standingsOf(const std::vector<Lane>& lanes) {
  std::vector<LaneSummary> summaries(lanes.size());
  std::transform(lanes.begin(), lanes.end(), summaries.begin(), std::mem_fn(&Lane::summary));
  return standingsOf(summaries, lanes.front().run().mode);
}

std::vector<Standing> standingsOf(std::span<const LaneSummary> lanes, Mode mode) {
  std::vector<std::int64_t> merits(lanes.size());
  std::transform(lanes.begin(), lanes.end(), merits.begin(),
                 [mode](const LaneSummary& lane) { return lane.merit(mode); });
  const std::vector<int> places = placesOf(merits);
  std::vector<Standing> standings;
  for (const int index : orderBy(lanes.size(), [&](int lane) { return places[lane]; })) {
    const LaneSummary& it = lanes[index];
    standings.push_back({index, places[index], it.score, it.tick, it.outcome, it.progress, it.lives,
                         it.hindered, it.knockedOutBy});
  }
  return standings;
}

Vec faded(Vec nudge, double ticks) {
  constexpr double kHalfLifeTicks = 5;
  const Vec left = nudge * twoToThe(static_cast<float>(-ticks / kHalfLifeTicks));
  return left.length() < 0.05F ? Vec{} : left;
}

}  // namespace arcade::client
