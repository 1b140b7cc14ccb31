#pragma once

#include <optional>
#include <string>

#include "common/tour/medal_runs.hpp"

// Measures one drawn course. arcade-tour prints these, and the tests hold the tour to its targets.

namespace arcade::test {

/// Empty if the solver finds no run that a person could follow.
std::optional<MedalRuns> findMedalRuns(const Course& course, int grade);

struct CourseFigures {
  double mediumCrashes = 0;  ///< In a run, on average.
  std::string bestBlindScript;
  Tick bestBlindTicks = 0;
  Tick slowestBotTicks = 0;
};
/// Each autopilot plays `runs` times.
CourseFigures measureCourse(const Course& course, Seed runs);

}  // namespace arcade::test
