#pragma once

#include "server/store/base/periods.hpp"
#include "server/store/scores/courses/published_courses.hpp"

// Adds and removes players' courses. Call these functions inside a write transaction.

namespace arcade::server {

/// A course whose `clear` has been checked.
struct ClearedCourse : PublishedCourse {
  Tick clearTicks = 0;
  std::string_view standInName;  ///< What a player is called who has chosen no name.
};

/// Gives the course's page. If these tiles have one already, nothing changes, so retrying is safe.
/// An author who has chosen a name before keeps it.
Expected<CoursePage> publishCourse(Database& database, const ClearedCourse& cleared,
                                   WallTime askedAt);

Refusal withdrawCourse(Database& database, const std::string& id, const PlayerId& asker,
                       WallTime now);
/// With its board, its runs and its crashes. The course must be a player's. Nobody but
/// `mayPublishAgain` can bring its tiles back, so that its link never opens under a stranger's
/// title.
void removeCourse(Database& database, const std::string& id, WallTime now,
                  const PlayerId& mayPublishAgain = {});
/// For a player who is being deleted.
void removeCoursesOf(Database& database, const PlayerId& author, WallTime now);
/// Deletes what makes it a player's course, and leaves its board and its runs.
void forgetPublication(Database& database, const std::string& id);

/// Also of a player who is banned.
std::vector<std::string> courseIdsOf(Database& database, const PlayerId& author);

}  // namespace arcade::server
