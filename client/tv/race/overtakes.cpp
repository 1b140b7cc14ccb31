#include "client/tv/race/overtakes.hpp"

#include "client/tv/race/director.hpp"

namespace arcade::client {

bool Overtakes::follow(const RaceView& race, std::span<const int> onScreen) {
  constexpr Tick kLookEveryTicks = 20;
  if (!infoOf(race.course.mode).hasFinishLine || race.clock < lookedAt_ + kLookEveryTicks)
    return false;
  lookedAt_ = race.clock;
  std::rotate(places_.begin(), places_.begin() + 1, places_.end());
  places_.back().resize(race.lanes.size());
  for (const Standing& standing : race.standings) places_.back()[standing.lane] = standing.place;
  if (places_.front().empty() || race.clock < kFirstTick) return false;

  const std::optional<Call> call = bestCall(race, onScreen);
  if (!call) return false;

  if (call_ &&
      race.clock < call_->atTick + (call->place == 1 ? kRestBeforeLeaderTicks : kRestTicks))
    return false;
  call_ = call;
  return true;
}

std::optional<Overtakes::Call> Overtakes::bestCall(const RaceView& race,
                                                   std::span<const int> onScreen) const {
  constexpr Milli kClearMargin = px(12);
  const auto hasPassed = [this](int lane, int other) {
    const auto lead = [&](std::size_t look) {
      return places_.at(look)[other] - places_.at(look)[lane];
    };
    return lead(0) < 0 && lead(1) < 0 && lead(2) > 0 && lead(3) > 0;
  };
  for (auto ahead = race.standings.begin(); ahead != race.standings.end(); ++ahead) {
    const bool leads = ahead->place == 1;
    if (ahead->outcome != Outcome::Playing || (!leads && !hasLane(onScreen, ahead->lane))) continue;
    for (auto behind = ahead + 1; behind != race.standings.end(); ++behind) {
      const bool bots = race.lanes[ahead->lane].racer.bot && race.lanes[behind->lane].racer.bot;
      const bool forTheLead = leads && places_[1][behind->lane] == 1;
      const bool clear = ahead->progress - behind->progress >= kClearMargin;
      if (behind->outcome == Outcome::Playing && clear && (forTheLead || !bots) &&
          hasPassed(ahead->lane, behind->lane))
        return Call{ahead->lane, behind->lane, ahead->place, race.clock};
    }
  }
  return std::nullopt;
}

}  // namespace arcade::client
