#pragma once

#include <span>

#include "common/build_off/growing_course.hpp"
#include "common/build_off/way.hpp"

namespace arcade::build_off {

/// A few places that fit, for pieces of this hand, the most wanted first. The bot takes the first
/// that leaves a way through. It may search, so keep it off the rooms' thread.
std::vector<Placement> placesWanted(const GrowingCourse& course, const Way& way,
                                    std::span<const Piece* const> hand, const PlayerId& bot,
                                    Skill skill, Seed seed);

}  // namespace arcade::build_off
