#include "client/core/pacer.hpp"

#include <algorithm>

namespace arcade::client {

Pacer::Pacer(Replay run) : playback_(std::move(run)) {
  const LaneTimeline timeline = timelineOf(playback_.replay());
  Lane lane = timeline.settled();
  reached_.push_back(lane.progress());
  while (!lane.over() && lane.tick() < playback_.replay().ticks) {
    timeline.advance(lane, lane.tick() + 1);
    reached_.push_back(std::max(reached_.back(), lane.progress()));
    if (lane.rallyStatus()->crashes > std::ssize(crashTicks_)) crashTicks_.push_back(lane.tick());
  }
  splits_ = lane.rallyStatus()->splits;
}

LaneView Pacer::laneAt(double clock, const Racer& racer) {
  playback_.seek(clock);
  return playback_.view(racer);
}

PacerView Pacer::viewBeside(const LaneView& own, const Racer& racer) {
  return {laneAt(own.time(), racer), run().outcome == Outcome::Finished ? run().ticks : 0, splits_,
          leadOver(own.after)};
}

std::optional<Tick> Pacer::leadOver(const Lane& lane) const {
  if (lane.run().outcome == Outcome::Finished && run().outcome == Outcome::Finished)
    return lane.tick() - run().ticks;
  const auto [first, beyond] = std::equal_range(reached_.begin(), reached_.end(), lane.progress());
  if (first == reached_.end()) return std::nullopt;
  // It may have stood at that place for a while, and is level with whoever does the same.
  const auto came = static_cast<Tick>(first - reached_.begin());
  const auto left = std::max(came, static_cast<Tick>(beyond - reached_.begin()) - 1);
  return lane.tick() - std::clamp(lane.tick(), came, left);
}

}  // namespace arcade::client
