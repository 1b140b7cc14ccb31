#pragma once

#include <span>
#include <string_view>

#include "common/tour/medal_runs.hpp"

// The courses that Arcade comes with. docs/players/tour.md describes them.

namespace arcade {

inline constexpr int kTourGrades = 4;
inline constexpr int kCoursesPerGrade = 3;

struct TourCourse {
  Course course;
  int number = 1;  ///< Within its game, from 1.
  MedalRuns medals;

  const std::string& id() const { return course.id(); }
  int grade() const { return 1 + (number - 1) / kCoursesPerGrade; }
  /// Translated where it is shown.
  Phrase title() const { return {course.drawing->title}; }
  BoardId board() const { return BoardId::of(course); }
  /// False where only the server has it.
  bool hasRunFor(Medal medal) const {
    return medal != Medal::Champion || !medals.championInputs.empty();
  }
  Replay runFor(Medal medal) const { return medals.runFor(course, medal); }
};

/// Game by game in the order of the menus, and the easiest first.
std::span<const TourCourse> tour();
/// Null if the tour has no such course. The id may be as someone typed it.
const TourCourse* findTourCourse(std::string_view id);
/// A player's course, or one that has left the tour. False for a seed's, whose id is empty.
inline bool isOffTour(std::string_view id) { return !id.empty() && findTourCourse(id) == nullptr; }

/// What a medal adds to the tour's ranking: from 1 for bronze to 4 for champion.
constexpr int pointsFor(Medal medal) {
  return static_cast<int>(Medal::None) - static_cast<int>(medal);
}

}  // namespace arcade
