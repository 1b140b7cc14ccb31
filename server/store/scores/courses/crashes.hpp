#pragma once

#include "common/protocol/courses.hpp"
#include "server/store/scores/runs.hpp"

// Where people crash on players' courses. A try is a row under its run's id, so storing it twice
// does no harm. Only a course's latest tries are kept, and only a few of one player's.

namespace arcade::server {

/// Plays these runs again to find their crashes, inside the caller's write transaction. It skips
/// those of bots, and those that are not on a player's course.
void storeTries(Database& database, std::span<const DatedRun> tries);

/// Without the tries of banned players. The tiles are in the course's order.
CrashMap readCrashMap(Database& database, const std::string& courseId);

}  // namespace arcade::server
