#pragma once

#include <span>

#include "common/build_off/growing_course.hpp"

namespace arcade::build_off {

inline constexpr int kPointsForWinning = 6;
inline constexpr int kPointsForCleanRun = 2;
// For each rival who crashed on a piece. An old one earns less, so that a latecomer can catch up.
inline constexpr int kPointsForNewPiece = 4;
inline constexpr int kPointsForOldPiece = 3;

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
  /// A piece's index for each crash that it caused. A crash has two causes if one piece threw the
  /// racer into another.
  std::vector<int> crashedOn;
  std::optional<BestCrash> bestCrash;
};

/// Plays the runs again, to see whose piece caused each crash. `round` is from 1. The last of
/// several rounds counts double, which the points include.
RoundOutcome scoreRound(const GrowingCourse& course, std::span<const RoundRun> runs, int round,
                        int rounds);

}  // namespace arcade::build_off
