#pragma once

#include "common/protocol/messages.hpp"
#include "common/tour/tour.hpp"

namespace arcade::test {

/// Races that are over in seconds if nobody plays.
inline msg::Cup shortCup(std::size_t races, int teams = 0) {
  return {std::vector<CupRace>(races, {"runner", Mode::Survival}), teams};
}

/// A `Create`, a `Configure` or a `CupRace`.
template <class Request = msg::Create>
Request onTour(const TourCourse& course) {
  return {.game = std::string(course.course.game->id), .courseId = course.id()};
}

/// A request for a room in which the one who asks is a big screen.
inline msg::Create bigScreenRoom() {
  return {.game = "runner", .size = limits::kMaxSeats, .watch = true, .screen = true};
}

}  // namespace arcade::test
