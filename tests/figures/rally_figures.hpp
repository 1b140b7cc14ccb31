#pragma once

#include <string>

#include "common/games/lane.hpp"

// Measures how a rally plays on its first `seeds` seeds. Tests hold these figures to their targets,
// and arcade-bench-rally prints them for docs/contributors/play-measurements.md. Times are medians.

namespace arcade::test {

struct PilotFigures {
  int humanRunsWithACrash = 0;
  double hardSeconds = 0;
  double mediumSeconds = 0;
  double easySeconds = 0;
  double riskGainPercent = 0;  ///< What the hard pilot saves over the safe line.
  double luckPercent = 0;      ///< From the 5th to the 95th percentile of the hard pilot's times.
  int unfinishedIdleRuns = 0;
  double slowestIdleSeconds = 0;
  double closeRacePercent = 0;  ///< Those in which the lead changes twice or more.
};
PilotFigures measurePilots(const GameInfo& game, Seed seeds);

struct ScriptFigures {
  std::string bestBlindScript;
  double blindOverBronzePercent = 0;
  std::string bestRule;
  double ruleOverGoldPercent = 0;
  int ruleGolds = 0;  ///< The seeds on which any script of one rule takes gold.
  /// What the hard pilot gains by waiting for a full meter, over spending its boost at once.
  double boostGainPercent = 0;
};
ScriptFigures measureScripts(const GameInfo& game, Seed seeds);

/// Each is a ratio of times.
struct AssistFigures {
  double tappingOverMedium = 0;  ///< The slower way of tapping blindly, with the full assist.
  double tappingOverHard = 0;    ///< The faster way.
  double easyOverMedium = 0;     ///< The easy pilot has the light assist.
  double hardGainPercent = 0;    ///< From whichever assist gives the hard pilot more.
};
AssistFigures measureAssists(const GameInfo& game, Seed seeds);

struct SolverFigures {
  int unsolved = 0;
  double gainPercent = 0;  ///< Under a person's limits, over the hard pilot.
  // Of processor time, for each 30 s of its run
  double medianCpuSeconds = 0;
  double worstCpuSeconds = 0;
};
SolverFigures measureSolver(const GameInfo& game, Seed seeds);

}  // namespace arcade::test
