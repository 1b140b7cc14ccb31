#pragma once

#include "common/protocol/courses.hpp"
#include "server/records/playable_course.hpp"
#include "server/store/sql/database.hpp"

// Reads the courses that players have published. A ban hides its player's courses from all of this.

namespace arcade::server {

/// For a query on `runs`: the run is on a course whose author is banned.
inline constexpr const char* kOnHiddenCourse =
    "EXISTS (SELECT 1 FROM published_courses CROSS JOIN bans"
    " WHERE published_courses.id = runs.course_id AND bans.player = author)";

struct PublishedCourse {
  Course course;
  Named author;
  std::vector<Input> clear;
  CourseRuns runs;
  bool built = false;  ///< `clear` is the way of the build-off from which its author has kept it.
};

/// Empty too if this version cannot read it.
std::optional<PublishedCourse> findPublishedCourse(Database& database, const std::string& id);

/// Of a course that is on the tour, has left it, or is a player's.
Expected<PlayableCourse> findPlayableCourse(Database& database, const std::string& id);

std::optional<CoursePage> readCoursePage(Database& database, const std::string& id);

// These lists are newest first, and have no `text`.

std::vector<CoursePage> shelfOf(Database& database, const std::string& group);
/// The player's own, and the latest on the shelves of their groups.
std::vector<CoursePage> coursesFor(Database& database, const PlayerId& player);

}  // namespace arcade::server
