#pragma once

#include <gtest/gtest.h>

#include "common/build_off/growing_course.hpp"

namespace arcade::test {

inline const GameInfo& rallyOf(std::string_view game) { return *findGame(game, Mode::Rally); }

/// 60 columns with nothing but the runner's ground, or the lantern that swing starts on.
inline build_off::GrowingCourse bareCourse(std::string_view game) {
  CourseDraft draft{&rallyOf(game), "Bare"};
  draft.slices.assign(60, rally::Layout::kEmptySlice);
  for (rally::Layout::Tiles& tiles : draft.slices) tiles[0] = game == "runner" ? '#' : ' ';
  if (game == "swing") draft.slices[8][12] = 'T';
  return {*courseOf(draft), {}};
}

inline void put(build_off::GrowingCourse& course, const Placement& at,
                const PlayerId& owner = "ann", int round = 1) {
  ASSERT_FALSE(course.misfitOf(at)) << at.piece << " at " << at.x << ", " << at.y;
  course.add({at, owner, round});
}

}  // namespace arcade::test
