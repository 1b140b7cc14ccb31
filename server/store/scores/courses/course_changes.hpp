#pragma once

#include <span>

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// Rooms on any node hold players' courses. So whenever one is removed, hidden or solved, its id is
// noted for a day, and every server reads the notes.

namespace arcade::server {

struct CourseChanges {
  std::vector<std::string> ids;
  std::int64_t lastNumber = 0;  ///< To read on from.
};

/// Call it inside a write transaction.
void noteCourseChanges(Database& database, std::span<const std::string> ids, WallTime when);

std::int64_t lastCourseChangeNumber(Database& database);
CourseChanges courseChangesAfter(Database& database, std::int64_t number);
bool courseChangedAfter(Database& database, const std::string& id, WallTime time);

void deleteCourseChangesBefore(Database& database, WallTime cutoff);

}  // namespace arcade::server
