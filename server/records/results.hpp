#pragma once

#include <map>

#include "common/protocol/cup_body.hpp"
#include "common/protocol/replay.hpp"

namespace arcade::server {

/// Days since 1970, in UTC.
using Day = std::int32_t;

struct DailyCourse {
  Day day = 0;
  Seed seed = 0;
};

/// Enough to tell a room that one of its runs is safe.
struct RunReceipt {
  std::string replayId;
  PlayerId player;
  std::string roomCode;
  RaceId race = 0;
  /// The id of the run that it repeats. The room sets it for an echo, and else the store may.
  std::optional<std::string> copyOf;
  std::optional<msg::Friends> friends;  ///< From the store.
};

struct FinishedRun {
  RunReceipt receipt;
  std::string name;
  bool bot = false;
  Course course;
  std::string inputLog;
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Crashed;
  CourseKind kind = CourseKind::Random;
  Day day = 0;          ///< Whose daily course it was, which may not be the day on which it ended.
  bool renames = true;  ///< Whether `name` replaces one that is stored.
  bool drivenByServer = false;  ///< Such a run is stored only for a cup's page.
  // In a battle that had rivals and was not stopped, and otherwise 0
  int place = 0;
  int racers = 0;
  Assist assist = Assist::None;
  /// Of the build-off of which it is a round. Such a run is stored only for that one's page.
  std::string buildOffId;

  BoardId board() const {
    return {course.game, course.mode, kind,
            course.drawing ? std::optional(course.id()) : std::nullopt};
  }
};

struct FinishedCup {
  std::string roomCode;
  CupPage page;  ///< A standing has no racer if they were struck from the cup.
  /// For each player, the digests of their names that the host has reset.
  std::map<PlayerId, std::string> resetNames;
  std::string ending;  ///< Tells this ending from one that another node has given the same cup.
  std::optional<BuiltCourse> built;  ///< Makes it a build-off, whose races are its rounds.
};

/// A stored run that has been played again, to race against.
struct GhostRun {
  Replay replay;
  Lane end;
};

inline Problem noSuchCourse() { return {ErrorCode::CourseNotFound, tr("No course has that id.")}; }

/// How nodes name a board to each other.
inline std::string keyOf(const BoardId& board) {
  return std::string(board.game->id) + ' ' + std::string(nameOf(board.mode)) + ' ' +
         std::to_string(board.game->rules) + ' ' +
         board.courseId.value_or(std::string(nameOf(board.course)));
}

}  // namespace arcade::server
