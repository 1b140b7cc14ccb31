#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/cup.hpp"

// A build-off as clients see it, in a room and on its page. docs/players/build-off.md has its
// rules.

namespace arcade {

/// A kind of piece, and the tile of its lower left corner: `x` counts columns from the start, and
/// `y` rows from the bottom, both from 0.
struct Placement {
  std::string piece;
  int x = 0;
  int y = 0;

  bool operator==(const Placement&) const = default;
};

/// A piece that stands on the course.
struct PlacedPiece {
  Placement at;
  PlayerId owner;
  int round = 1;    ///< In which it was placed.
  int crashes = 0;  ///< Of anyone on it, in all races so far.

  bool operator==(const PlacedPiece&) const = default;
};

/// What one racer earned in one round.
struct RoundPoints {
  PlayerId id;
  int forPlace = 0;
  int forCleanRun = 0;
  int forPieces = 0;

  int total() const { return forPlace + forCleanRun + forPieces; }
  bool operator==(const RoundPoints&) const = default;
};

/// The crash of a race that is shown again.
struct BestCrash {
  PlayerId id;
  Assist assist = Assist::None;
  std::vector<Input> inputs;  ///< From the start of the run, until it has recovered.
  Tick tick = 0;
  int piece = 0;  ///< An index into the build-off's pieces.

  bool operator==(const BestCrash&) const = default;
};

/// A round has three parts: building, the race, and its outcome, which is on show until the next
/// round's building begins.
struct LiveBuildOff {
  /// Its id, table, teams and awards, as a cup's. Its page is a cup's too.
  CupTables tables;
  std::string game;
  int round = 1;
  int rounds = 1;
  bool building = false;
  bool over = false;
  bool held = false;    ///< The host has stopped the timer.
  bool stored = false;  ///< Its page can be opened.
  std::string text;     ///< The course so far, as a course file.
  std::vector<PlacedPiece> pieces;
  std::vector<PlayerId> builders;  ///< Those who have a hand, and have yet to place a piece.
  std::vector<Input> way;          ///< A clean run on `text` that a person could follow.
  // From the end of a round's race until building begins again
  std::vector<RoundPoints> points;
  std::optional<BestCrash> bestCrash;

  bool operator==(const LiveBuildOff&) const = default;
};

}  // namespace arcade
