#include "common/courses/coach/own_run.hpp"

#include <algorithm>

namespace arcade::coach {

OwnRun::OwnRun(const Lane& start, std::span<const Input> inputs, Tick ticks)
    : timeline_(start), ticks_(std::clamp(ticks, 0, rally::kLimitTicks)) {
  for (const Input& input : inputs) timeline_.add(input);
  lanes_.reserve(ticks_ + 1);
  lanes_.push_back(start);
}

void OwnRun::playNextTick() {
  lanes_.push_back(lanes_.back());
  timeline_.advance(lanes_.back(), lastTick() + 1);
}

std::span<const Input> OwnRun::inputsBetween(Tick from, Tick until) const {
  const std::span<const Input> all = timeline_.pending();
  const auto countUntil = [all](Tick tick) {
    const auto isDue = [tick](const Input& input) { return input.tick <= tick; };
    return std::partition_point(all.begin(), all.end(), isDue) - all.begin();
  };
  return all.first(countUntil(std::max(from, until))).subspan(countUntil(from));
}

std::optional<Tick> OwnRun::tickAt(Milli progress) const {
  const auto isShort = [progress](const Lane& lane) { return lane.progress() < progress; };
  const auto lane = std::partition_point(lanes_.begin(), lanes_.end(), isShort);
  return lane == lanes_.end() ? std::nullopt : std::optional(lane->tick());
}

bool OwnRun::usesMeterOf(Tick tick) const {
  for (; tick <= lastTick(); ++tick) {
    const rally::Status& status = *lanes_[tick].rallyStatus();
    if (status.boosting || status.meter == 0) return status.boosting;
  }
  return lanes_.back().run().outcome != Outcome::Finished;
}

int OwnRun::yieldBetween(Tick from, Tick until) const {
  const Milli way = at(until).progress() - at(from).progress();
  return static_cast<int>(way * 100 / at(0).run().tuning().speed) + reserveOf(at(until)) -
         reserveOf(at(from));
}

}  // namespace arcade::coach
