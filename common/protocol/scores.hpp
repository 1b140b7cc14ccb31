#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/medals.hpp"

// Boards and players' pages, as values.

namespace arcade {

using PlayerId = std::string;

/// A player or a group.
struct Named {
  std::string id;
  std::string name;

  bool operator==(const Named&) const = default;
};

/// Where a race's course came from. A chosen seed is a ghost's, and has no board. A drawn course
/// has an id, and a board of its own.
enum class CourseKind : std::uint8_t { Random, Daily, Chosen, Drawn };

constexpr auto enumNames(CourseKind /*tag*/) {
  return std::to_array<std::string_view>({"random", "daily", "chosen", "drawn"});
}

enum class Period : std::uint8_t { All, Week, Day };

constexpr auto enumNames(Period /*tag*/) {
  return std::to_array<std::string_view>({"all", "week", "day"});
}

/// What runs must share to be compared. The game includes its rules version.
struct BoardId {
  const GameInfo* game = nullptr;
  Mode mode = Mode::Survival;
  CourseKind course = CourseKind::Random;
  std::optional<std::string> courseId;  ///< Of a drawn course.

  static BoardId of(const Course& drawn) {
    return {drawn.game, drawn.mode, CourseKind::Drawn, drawn.id()};
  }
  /// The board of that game's newest rules. If it lacks the mode, its first in a menu stands in.
  static BoardId of(const GameInfo& game, Mode wanted, CourseKind course = CourseKind::Random) {
    const Mode mode = game.modeOrFirst(wanted);
    return {findGame(game.id, mode), mode, course};
  }
  bool operator==(const BoardId&) const = default;
};

struct BoardEntry {
  std::int64_t rank = 0;
  PlayerId id;
  std::string name;
  std::int32_t score = 0;
  Tick ticks = 0;
  std::string replay;

  bool operator==(const BoardEntry&) const = default;
};

struct BoardPage {
  std::vector<BoardEntry> entries;
  std::optional<std::string> next;
  std::optional<std::string> previous;  ///< Empty text stands for the top.
  std::optional<std::string> date;      ///< The first day that the board covers, if it has one.
};

/// The days of one month on which a game's daily course has a board.
struct Calendar {
  struct Entry {
    std::string date;
    BoardEntry leader;
  };

  std::string today;
  std::string month;
  std::vector<Entry> days;
};

/// A stored run without its inputs.
struct RunSummary {
  std::string replay;
  std::string game;
  Mode mode = Mode::Survival;
  int rules = 1;
  CourseKind course = CourseKind::Random;
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Crashed;
  std::int64_t endedAtMs = 0;
  // Only in a battle that had rivals, and that its host did not stop
  std::optional<int> place;
  std::optional<int> racers;
  bool copied = false;              ///< It repeats another player's inputs, and so is not ranked.
  std::optional<std::string> date;  ///< Of its daily course, which may be the day before it ended.
  Assist assist = Assist::None;     ///< With one, it is not ranked.
  std::optional<std::string> courseId;
};

/// A player's best ranked run on one course of the tour.
struct TourBest {
  std::string courseId;
  std::optional<Medal> medal;
  Tick ticks = 0;
  std::string replay;
  // Only for the player's own eyes, from among the members of their groups
  std::optional<BoardEntry> next;  ///< The one just ahead.
  /// The latest of those who were not ahead when this run ended, and are now.
  std::optional<BoardEntry> passedBy;
};

struct PlayerPage {
  struct Best {
    RunSummary run;
    std::int64_t rank = 0;
    std::int64_t players = 0;  ///< On that board.
  };
  struct Cup {
    std::string id;
    int place = 0;
    int players = 0;
    int points = 0;
    std::int64_t endedAtMs = 0;
    bool buildOff = false;
  };
  /// The top three places on the boards of past daily courses.
  struct Medals {
    int gold = 0;
    int silver = 0;
    int bronze = 0;
  };
  /// On random courses each new best, and on daily ones the best of each day. Oldest first.
  struct History {
    struct Point {
      std::int32_t score = 0;
      Tick ticks = 0;
      std::int64_t endedAtMs = 0;
    };

    std::string game;
    Mode mode = Mode::Survival;
    CourseKind course = CourseKind::Random;
    std::vector<Point> points;
    int rules = 1;
  };

  PlayerId id;
  std::string name;
  std::vector<Best> bests;
  std::vector<Best> pastDays;      ///< Their latest rows on the boards of past daily courses.
  std::vector<RunSummary> recent;  ///< Newest first.
  std::vector<Cup> cups;           ///< Newest first.
  int battles = 0;                 ///< Those with a place.
  int battleWins = 0;
  Medals medals;
  int streakDays = 0;  ///< In a row with a run, up to today or yesterday.
  std::vector<History> history;
  std::vector<TourBest> tour;
};

}  // namespace arcade
