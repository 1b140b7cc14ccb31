#pragma once

#include <string>

#include "common/tour/tour.hpp"

namespace arcade::test {

inline constexpr const char* kFriendId = "00000000000000f1";

/// An autopilot's run that is no copy of a medal's. The easy one is the slower.
inline Replay tourRun(const TourCourse& course, Skill skill, const PlayerId& player = {},
                      const std::string& name = {}) {
  Replay run{.player = player, .name = name, .course = course.course};
  Lane lane(course.course);
  while (!lane.over()) {
    const std::vector<Input> inputs =
        lane.inputsBy({.skill = skill, .seed = 1000, .keepsToSafeLine = skill == Skill::Easy});
    run.inputs.insert(run.inputs.end(), inputs.begin(), inputs.end());
    lane.step(inputs);
  }
  run.endAs(lane);
  run.id = course.id().substr(0, 15) + std::to_string(static_cast<int>(skill));
  return run;
}

/// For `findControl`, whatever medal the course's button also names.
inline std::string titleOnMap(const TourCourse& course) {
  return course.course.drawing->title + '*';
}

}  // namespace arcade::test
