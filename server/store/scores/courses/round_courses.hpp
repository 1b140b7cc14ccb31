#pragma once

#include <set>

#include "server/store/scores/runs.hpp"

// The course of one round of a build-off is stored only for that round's replays, and goes with the
// last of them. Its runs name it in `round_course`, and have no `course_id`, so they have nothing
// to do with a published course that has the same tiles.

namespace arcade::server {

/// Empty unless it was run in a build-off.
std::string roundCourseOf(const FinishedRun& run);

std::optional<Course> findRoundCourse(Database& database, const std::string& id);

// Call the functions below inside a write transaction.

void storeRoundCourses(Database& database, std::span<DatedRun* const> runs);
/// `ids` are the `round_course` of runs that have just been deleted.
void dropUnusedRoundCourses(Database& database, std::span<const std::tuple<std::string>> ids);
/// Deletes the courses and runs of a build-off's rounds. Returns whose runs they were.
std::set<PlayerId> deleteRoundsOf(Database& database, const std::string& buildOffId);

}  // namespace arcade::server
