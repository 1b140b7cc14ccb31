#include "server/store/scores/courses/courses.hpp"

#include <set>
#include <utility>

#include "common/protocol/course_file.hpp"
#include "common/tour/tour.hpp"
#include "server/store/scores/courses/publishing.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

/// Takes the ids that `select` finds out of `ids`.
void eraseFound(Database& database, std::string_view select, std::set<std::string>& ids) {
  for (const auto& [id] : BulkStatement(select, ")").addEach(ids).rows<std::string>(database))
    ids.erase(id);
}

std::optional<Course> selectCourse(Database& database, std::string_view sql,
                                   const std::string& id) {
  return courseIn(database.value<std::string>(sql, id));
}

}  // namespace

std::optional<Course> courseIn(const std::optional<std::string>& file) {
  if (!file) return std::nullopt;
  const auto course = parseCourseFile(*file);
  return course ? std::optional(*course) : std::nullopt;
}

std::vector<DatedRun*> keepCoursesOf(Database& database, std::vector<DatedRun*> runs) {
  std::set<std::string> missing;
  for (const DatedRun* dated : runs) {
    if (dated->run.course.drawing && dated->run.buildOffId.empty())
      missing.insert(dated->run.course.id());
  }
  // Asking first saves sending a whole file with every run.
  eraseFound(database, "SELECT id FROM courses WHERE id IN (", missing);
  for (const std::string& id : std::exchange(missing, {})) {
    if (const TourCourse* known = findTourCourse(id)) {
      database.run("INSERT INTO courses (id, file) VALUES (:id, :file)", id,
                   known->course.drawing->text);
      // A player's course may have joined the tour, and is then no longer theirs to withdraw.
      forgetPublication(database, id);
    } else {
      missing.insert(id);
    }
  }
  eraseFound(database, "SELECT id FROM published_courses WHERE id IN (", missing);
  std::erase_if(runs, [&](const DatedRun* it) {
    return it->run.buildOffId.empty() && missing.contains(it->run.course.id());
  });
  return runs;
}

std::optional<Course> findCourse(Database& database, const std::string& id) {
  if (const TourCourse* known = findTourCourse(id)) return known->course;
  auto published = selectCourse(database,
                                "SELECT file FROM published_courses WHERE id = :id"
                                " AND NOT EXISTS (SELECT 1 FROM bans WHERE player = author)",
                                id);
  return published ? published : findFormerTourCourse(database, id);
}

std::optional<Course> findFormerTourCourse(Database& database, const std::string& id) {
  return selectCourse(database, "SELECT file FROM courses WHERE id = :id", id);
}

std::optional<Course> findCourseEvenIfHidden(Database& database, const std::string& id) {
  if (auto shown = findCourse(database, id)) return shown;
  return selectCourse(database, "SELECT file FROM published_courses WHERE id = :id", id);
}

}  // namespace arcade::server
