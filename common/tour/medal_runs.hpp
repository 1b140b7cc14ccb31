#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "common/games/medals.hpp"
#include "common/protocol/replay.hpp"

namespace arcade {

/// A course's medal times, and a run that reaches each. `courses/GAME/medals.txt` has a line of
/// these for each course.
struct MedalRuns {
  MedalTimes times;
  /// The solver's run, under a person's limits.
  std::vector<Input> championInputs;
  /// For gold, silver and bronze. An autopilot's seed stands for all of its inputs.
  std::array<Seed, 3> pilotSeeds{};

  /// The run for any medal but none, played to its end.
  Replay runFor(const Course& course, Medal medal) const;
};

/// The autopilot whose run stands for gold, silver or bronze.
Pilot pilotFor(Medal medal, Seed seed);
/// Played to its end.
Replay runBy(Pilot pilot, const Course& course);

std::string encodeMedalLine(const Course& course, const MedalRuns& runs);
/// Empty if the file has no line for that course.
std::optional<MedalRuns> findMedalLine(std::string_view file, const Course& course);

}  // namespace arcade
