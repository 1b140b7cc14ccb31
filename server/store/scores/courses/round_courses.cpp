#include "server/store/scores/courses/round_courses.hpp"

#include "common/protocol/course_file.hpp"
#include "server/records/identity.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/sql/bulk.hpp"

// The conditions on an empty `round_course` let SQLite use the partial index.

namespace arcade::server {

std::string roundCourseOf(const FinishedRun& run) {
  return run.buildOffId.empty() ? "" : digestOf(run.buildOffId + run.course.id());
}

std::optional<Course> findRoundCourse(Database& database, const std::string& id) {
  return courseIn(database.value<std::string>("SELECT file FROM round_courses WHERE id = :id", id));
}

void storeRoundCourses(Database& database, std::span<DatedRun* const> runs) {
  BulkStatement insert("INSERT INTO round_courses (id, build_off, file) VALUES ",
                       " ON CONFLICT (id) DO NOTHING");
  std::set<std::string> added;
  for (const DatedRun* dated : runs) {
    const FinishedRun& run = dated->run;
    if (const std::string id = roundCourseOf(run); !id.empty() && added.insert(id).second)
      insert.add(id, run.buildOffId, run.course.drawing->text);
  }
  insert.run(database);
}

void dropUnusedRoundCourses(Database& database, std::span<const std::tuple<std::string>> ids) {
  BulkStatement drop(
      "DELETE FROM round_courses WHERE NOT EXISTS (SELECT 1 FROM runs"
      " WHERE round_course = round_courses.id AND round_course <> '') AND id IN (",
      ")");
  for (const auto& [id] : ids) {
    if (!id.empty()) drop.add(id);
  }
  drop.run(database);
}

std::set<PlayerId> deleteRoundsOf(Database& database, const std::string& buildOffId) {
  std::set<PlayerId> players;
  for (const auto& [id] : database.rows<std::string>(
           "DELETE FROM round_courses WHERE build_off = :id RETURNING id", buildOffId)) {
    for (const auto& [player] : database.rows<PlayerId>(
             "DELETE FROM runs WHERE round_course = :id AND round_course <> '' RETURNING player",
             id))
      players.insert(player);
  }
  return players;
}

}  // namespace arcade::server
