#include "common/games/medals.hpp"

#include <algorithm>

namespace arcade {

Medal MedalTimes::medalFor(Tick finishTick) const {
  return static_cast<Medal>(std::lower_bound(ticks.begin(), ticks.end(), finishTick) -
                            ticks.begin());
}

std::optional<MedalTimes> MedalTrial::advance(Tick ticks) {
  constexpr std::array kSkills{Skill::Hard, Skill::Medium, Skill::Easy};
  for (; runsDone_ < kSkills.size() * kRunsPerMedal; ++runsDone_) {
    const std::size_t medal = runsDone_ / kRunsPerMedal;
    const Pilot pilot{kSkills.at(medal), course_.seed + static_cast<Seed>(runsDone_)};
    for (; !lane_.over(); --ticks) {
      if (ticks == 0) return std::nullopt;
      lane_.step(lane_.inputsBy(pilot));
    }
    finishTicks_.at(medal).at(runsDone_ % kRunsPerMedal) = lane_.tick();
    lane_ = start_;
  }
  return times();
}

MedalTimes MedalTrial::times() const {
  MedalTimes times;
  Tick earlier = 0;
  for (std::size_t medal = 0; medal < finishTicks_.size(); ++medal) {
    // The middle run, so that one unlucky crash does not give a medal away.
    auto runs = finishTicks_.at(medal);
    std::sort(runs.begin(), runs.end());
    // Rounded up to a whole second, which is easier to remember.
    const Tick seconds = (std::max(runs[1], earlier + 1) + kTicksPerSecond - 1) / kTicksPerSecond;
    times.ticks.at(medal + 1) = earlier = seconds * kTicksPerSecond;
  }
  return times;
}

}  // namespace arcade
