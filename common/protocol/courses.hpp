#pragma once

#include "common/protocol/scores.hpp"

// Drawn courses, as the API describes them.

namespace arcade {

struct CoursePage {
  std::string id;
  std::string game;
  int rules = 1;
  std::string title;
  std::optional<std::string> text;   ///< Its file. A list of courses leaves it out.
  std::optional<MedalTimes> medals;  ///< One that has left the tour has none.
  // Only while it is on the tour
  std::optional<int> grade;
  std::optional<int> number;
  // Only of a player's course
  std::optional<Named> author;
  std::optional<Tick> authorTicks;  ///< The time to beat.
  std::optional<std::int64_t> publishedAtMs;
  std::optional<std::string> remixOf;  ///< A course's id. That course may be gone.
  bool solving = false;  ///< Until the solver has had its turn, the author's time sets the medals.
  /// Its author has kept it from a build-off, and the time to beat is that of the clean way.
  bool built = false;
};

/// What `POST /api/v1/courses` takes.
struct Publication {
  std::string token;
  std::string name;
  std::string text;
  std::vector<Input> inputs;
};

/// Where people have crashed in the latest tries at a course.
struct CrashMap {
  struct Tile {
    int slice = 0;
    int cell = 0;
    int crashes = 0;
  };

  int tries = 0;
  std::vector<Tile> tiles;
};

inline std::string coursePagePath(const std::string& id) { return "/courses/" + id; }

}  // namespace arcade
