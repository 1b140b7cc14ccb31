#pragma once

#include "common/build_off/way.hpp"
#include "common/courses/course_runs.hpp"

namespace arcade::build_off {

/// The run of a player of this skill, who crashes where the course is tight, and more often the
/// less skill they have. It searches, so keep it off the rooms' thread.
std::vector<Input> pilotRun(const Course& course, const Way& way, Skill skill, Seed seed);

}  // namespace arcade::build_off
