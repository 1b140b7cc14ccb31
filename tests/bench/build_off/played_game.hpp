#pragma once

#include <vector>

#include "common/build_off/growing_course.hpp"

namespace arcade::test {

/// What one whole build-off between medium pilots came to. Every other seat places as a hard bot
/// does, and the rest at random.
struct PlayedGame {
  int players = 0;
  int courses = 0;            ///< The starting one, and one for each piece that was taken.
  int coursesWithoutWay = 0;  ///< Those whose way failed when it was played with slips.
  int refusals = 0;
  int turnsWithoutPiece = 0;
  double seconds = 0;
  std::vector<double> raceSeconds;  ///< Of the median racer, by round.
  std::vector<int> crashes;         ///< By round.
  int blamedCrashes = 0;
  /// The share of the first place that went to those who placed well. Equal points split it.
  double wonByPlacingWell = 0;
  bool leadChangedInLastRound = false;
  RoundPoints points;  ///< Of everyone, in all rounds.
  std::vector<double> answerMilliseconds;
};

/// `players` must be even.
PlayedGame playGame(const GameInfo& game, int players, Seed seed);

/// The processor's time for scoring a last round in which so many race.
double millisecondsToScore(const GameInfo& game, int racers, Seed seed);

}  // namespace arcade::test
