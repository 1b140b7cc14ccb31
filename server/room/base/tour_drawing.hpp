#pragma once

#include "common/tour/tour.hpp"

namespace arcade::server {

/// Null unless it is the board of one of the tour's courses.
inline std::shared_ptr<const rally::Drawing> tourDrawingOf(const BoardId& board) {
  const TourCourse* found = board.courseId ? findTourCourse(*board.courseId) : nullptr;
  return found != nullptr ? found->course.drawing : nullptr;
}

}  // namespace arcade::server
