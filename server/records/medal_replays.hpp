#pragma once

#include "common/tour/tour.hpp"

namespace arcade::server {

/// The published run for any medal but none, on a course of `tour()`. Each is played once, by the
/// first thread that asks for it, so keep this off the rooms' thread.
const Replay& medalReplay(const TourCourse& course, Medal medal);

inline constexpr std::array kMedalsWithRuns{Medal::Champion, Medal::Gold, Medal::Silver,
                                            Medal::Bronze};

/// The medal whose published run these inputs copy. None off the tour.
Medal medalRunCopiedBy(const Course& course, std::span<const Input> inputs);

}  // namespace arcade::server
