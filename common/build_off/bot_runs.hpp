#pragma once

#include "common/build_off/way.hpp"
#include "common/courses/course_runs.hpp"

namespace arcade::build_off {

/// The run of a player of this skill, who crashes where the course is tight, and more often the
/// less skill they have. They have watched `way`, and keep near its line. The same arguments always
/// give the same run. It searches, so keep it off the rooms' thread.
std::vector<Input> pilotRun(const Course& course, const Way& way, Skill skill, Seed seed);

/// The way's height in each slice.
std::vector<Milli> heightsOf(const Course& course, std::span<const Input> way);
/// The same pilot's inputs from any lane on, until it has passed `goal`. It keeps near `heights`,
/// which must not be empty.
std::vector<Input> pilotStretch(const Lane& from, Milli goal, std::span<const Milli> heights,
                                Skill skill, Seed seed);

}  // namespace arcade::build_off
