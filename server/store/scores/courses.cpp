#include "server/store/scores/courses.hpp"

#include <map>
#include <ranges>

#include "common/protocol/course_file.hpp"
#include "common/tour/tour.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {

void storeCourses(Database& database, std::span<const Course> courses) {
  std::map<std::string, std::string_view> files;
  for (const Course& course : courses) {
    if (course.drawing) files.emplace(course.id(), course.drawing->text);
  }
  // Asking first saves sending a whole file with every run.
  for (const auto& [id] : BulkStatement("SELECT id FROM courses WHERE id IN (", ")")
                              .addEach(std::views::keys(files))
                              .rows<std::string>(database))
    files.erase(id);
  for (const auto& [id, file] : files)
    database.run("INSERT INTO courses (id, file) VALUES (:id, :file)", id, file);
}

std::optional<Course> findCourse(Database& database, const std::string& id) {
  if (const TourCourse* known = findTourCourse(id)) return known->course;
  const auto file = database.value<std::string>("SELECT file FROM courses WHERE id = :id", id);
  if (!file) return std::nullopt;
  const auto course = parseCourseFile(*file);
  return course ? std::optional(*course) : std::nullopt;
}

}  // namespace arcade::server
