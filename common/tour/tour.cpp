#include "common/tour/tour.hpp"

#include "common/protocol/course_file.hpp"
#include "common/protocol/ids.hpp"
#include "common/tour/tour_files.hpp"

namespace arcade {
namespace {

std::vector<TourCourse> readTour() {
  std::vector<TourCourse> courses;
  for (const GameInfo* game : currentGames()) {
    const std::string folder = std::string(game->id) + '/';
    std::vector<Course> drawn;
    std::string_view medals;
    for (const auto& [path, text] : tourFiles()) {
      if (path == folder + "medals.txt") {
        medals = text;
      } else if (path.starts_with(folder)) {
        drawn.push_back(orThrow(parseCourseFile(text)));
      }
    }
    for (int number = 0; const Course& course : drawn) {
      auto runs = findMedalLine(medals, course);
      if (!runs) throw std::logic_error(course.drawing->title + " has no medals. Run arcade-tour.");
      courses.push_back({course, ++number, std::move(*runs)});
    }
  }
  return courses;
}

}  // namespace

std::span<const TourCourse> tour() {
  static const std::vector<TourCourse> kTour = readTour();
  return kTour;
}

const TourCourse* findTourCourse(std::string_view id) {
  const std::optional<std::string> wanted = parseId(id);
  for (const TourCourse& course : tour()) {
    if (course.id() == wanted) return &course;
  }
  return nullptr;
}

}  // namespace arcade
