#pragma once

#include <span>

#include "server/store/sql/database.hpp"

// A drawn course's file is stored once, with its first run, and stays. Its replays and its board
// therefore still open when it has left the tour.

namespace arcade::server {

/// Stores those that are drawn and new. Call it inside a write transaction.
void storeCourses(Database& database, std::span<const Course> courses);

/// One of the tour's, or else one that has had a run. Empty too if this version cannot read it.
std::optional<Course> findCourse(Database& database, const std::string& id);

}  // namespace arcade::server
