#pragma once

#include <span>

#include "common/build_off/growing_course.hpp"

namespace arcade::build_off {

/// One racer's run in a round.
struct RoundRun {
  PlayerId id;
  int place = 0;
  int team = 0;  ///< Zero without teams. Team-mates are no rivals.
  Assist assist = Assist::None;
  std::span<const Input> inputs;
  Tick ticks = 0;
};

struct RoundOutcome {
  std::vector<RoundPoints> points;  ///< In the order of the runs.
  std::vector<int> crashedOn;       ///< A piece's index for each crash that one caused.
  std::optional<BestCrash> bestCrash;
};

/// Plays the runs again, to see whose piece caused each crash.
RoundOutcome scoreRound(const GrowingCourse& course, std::span<const RoundRun> runs);

}  // namespace arcade::build_off
