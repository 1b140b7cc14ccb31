#include "server/room/race/echo_watch.hpp"

#include <algorithm>

#include "server/records/near_copy.hpp"

namespace arcade::server {

void EchoWatch::noteArrival(const Race& race, int lane, const Input& input, Tick clock) {
  if (input.tick < 0 || input.tick >= kWatchedTicks || race.lanes().size() < 2) return;
  if (lanes_.empty()) {
    lanes_.resize(race.lanes().size());
    lateness_.resize(slotOf(kWatchedTicks / kTicksPerSecond, 0));
  }
  const auto lateness = static_cast<std::int8_t>(std::clamp(clock - input.tick, -100, 100));
  auto& most = lateness_[slotOf(input.tick / kTicksPerSecond, lane)];
  most = std::max(most.value_or(lateness), lateness);
}

std::optional<int> EchoWatch::originalOf(const Race& race, int lane) {
  if (lanes_.empty() || race.lanes()[lane].drivenByServer()) return std::nullopt;
  for (const Stretch& own : watch(race, lane).stretches) {
    for (int rival = 0; rival < std::ssize(lanes_); ++rival) {
      // A ghost may be the player's own run. The store knows whose it is.
      if (rival == lane || rival == race.ghostLane()) continue;
      for (const Stretch& theirs :
           std::ranges::equal_range(watch(race, rival).stretches, own.hash, {}, &Stretch::hash)) {
        if (cameLater(lane, own, rival, theirs, race.lanes()[rival].drivenByServer())) return rival;
      }
    }
  }
  return leaderFollowedBy(race, lane);
}

std::optional<int> EchoWatch::leaderFollowedBy(const Race& race, int lane) {
  // Each comparison reads both runs, and nobody gains by echoing someone who is far behind.
  constexpr std::size_t kLeaders = 8;
  std::vector<int> rivals;
  for (int rival = 0; rival < std::ssize(lanes_); ++rival) {
    if (rival != lane && rival != race.ghostLane()) rivals.push_back(rival);
  }
  std::ranges::stable_sort(rivals, std::greater(),
                           [&race](int rival) { return race.lanes()[rival].settled().merit(); });
  rivals.resize(std::min(rivals.size(), kLeaders));

  // An echo ends when its original does.
  const Line line = lineOf(race.terms().course, race.lanes()[lane].settled().tick());
  for (const int rival : rivals) {
    const auto echo =
        findNearCopy(line, watch(race, rival).firstInputs, watch(race, lane).firstInputs);
    if (echo && cameLater(lane, {.firstTick = echo->firstTick, .lastTick = echo->lastTick}, rival,
                          {.firstTick = echo->firstTick - echo->lagTicks},
                          race.lanes()[rival].drivenByServer()))
      return rival;
  }
  return std::nullopt;
}

const EchoWatch::Watched& EchoWatch::watch(const Race& race, int lane) {
  // A hundred runs may end within seconds, and each is compared with all.
  constexpr Tick kStaleTicks = 3 * kTicksPerSecond;
  Watched& watched = lanes_[lane];
  const Lane& settled = race.lanes()[lane].settled();
  const Tick tick = std::min(settled.tick(), kWatchedTicks);
  if (tick > watched.stretchesTick + (settled.over() ? 0 : kStaleTicks) &&
      tick >= Stretch::kLeastTicks) {
    std::vector<Input> inputs = InputLog::parse(race.lanes()[lane].log().bytes()).value();
    std::erase_if(inputs, [](const Input& it) { return it.tick >= kWatchedTicks; });
    watched.stretches = stretchesOn(race.terms().course, inputs);
    inputs.resize(std::min(inputs.size(), NearCopy::kComparedInputs));
    watched.firstInputs.assign(inputs.begin(), inputs.end());
    watched.stretchesTick = tick;
  }
  return watched;
}

bool EchoWatch::cameLater(int lane, const Stretch& own, int rival, const Stretch& theirs,
                          bool rivalIsServers) const {
  if (rivalIsServers) return true;
  Tick lead = 0;
  for (Tick second = own.firstTick / kTicksPerSecond; second <= own.lastTick / kTicksPerSecond;
       ++second) {
    const auto ownLateness = lateness_.at(slotOf(second, lane));
    const auto theirLateness = lateness_.at(slotOf(second, rival));
    if (ownLateness && theirLateness)
      lead += own.firstTick + *ownLateness - theirs.firstTick - *theirLateness;
  }
  return lead > 0;
}

}  // namespace arcade::server
