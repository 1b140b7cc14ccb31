#pragma once

#include "common/build_off/way.hpp"
#include "common/courses/course_runs.hpp"

namespace arcade::build_off {

/// The run of a player of this skill, who crashes where the course is tight, and more often the
/// less skill they have. They have watched `way`, and keep near its line. The course must have a
/// drawing. The same arguments always give the same run. It searches, so keep it off the rooms'
/// thread.
std::vector<Input> pilotRun(const Course& course, const Way& way, Skill skill, Seed seed);

}  // namespace arcade::build_off
