#include "server/store/scores/courses/course_changes.hpp"

#include <algorithm>

#include "server/store/base/system.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {

// Numbers follow the clock, so that they go on rising after the table has been swept empty.
void noteCourseChanges(Database& database, std::span<const std::string> ids, WallTime when) {
  if (ids.empty()) return;
  const std::int64_t number = std::max(lastCourseChangeNumber(database) + 1, millisOf(wallClock()));
  BulkStatement notes("INSERT INTO course_changes (id, number, changed_at_ms) VALUES ",
                      " ON CONFLICT (id) DO UPDATE SET number = excluded.number,"
                      " changed_at_ms = excluded.changed_at_ms");
  for (const std::string& id : ids) notes.add(id, number, millisOf(when));
  notes.run(database);
}

std::int64_t lastCourseChangeNumber(Database& database) {
  return *database.value<std::int64_t>("SELECT coalesce(max(number), 0) FROM course_changes");
}

CourseChanges courseChangesAfter(Database& database, std::int64_t number) {
  CourseChanges found{.lastNumber = number};
  for (const auto& [id, own] : database.rows<std::string, std::int64_t>(
           "SELECT id, number FROM course_changes WHERE number > :number ORDER BY number",
           number)) {
    found.ids.push_back(id);
    found.lastNumber = own;
  }
  return found;
}

bool courseChangedAfter(Database& database, const std::string& id, WallTime time) {
  return database
      .value<int>("SELECT 1 FROM course_changes WHERE id = :id AND changed_at_ms > :time", id,
                  millisOf(time))
      .has_value();
}

void deleteCourseChangesBefore(Database& database, WallTime cutoff) {
  database.run("DELETE FROM course_changes WHERE number < :cutoff", millisOf(cutoff));
}

}  // namespace arcade::server
