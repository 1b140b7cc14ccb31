#pragma once

#include "server/store/scores/runs.hpp"

// The file of one of the tour's courses is stored once, with its first run, and stays. Its replays
// and its board therefore still open when it has left the tour. No run stores a player's course, so
// none can bring one back.

namespace arcade::server {

/// Empty too if this version cannot read it.
std::optional<Course> courseIn(const std::optional<std::string>& file);

/// Stores the tour's courses among those of `runs`, and returns the runs whose course is not gone.
/// Call it inside a write transaction.
std::vector<DatedRun*> keepCoursesOf(Database& database, std::vector<DatedRun*> runs);

/// One that is on the tour, has left it, or is a player's. Empty too if a ban hides it, or this
/// version cannot read it.
std::optional<Course> findCourse(Database& database, const std::string& id);
std::optional<Course> findFormerTourCourse(Database& database, const std::string& id);
/// As `findCourse`, whatever is banned.
std::optional<Course> findCourseEvenIfHidden(Database& database, const std::string& id);

}  // namespace arcade::server
