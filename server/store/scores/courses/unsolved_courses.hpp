#pragma once

#include "server/store/base/periods.hpp"
#include "server/store/scores/courses/published_courses.hpp"

// The courses that wait for the solver. Each is due from a certain time. A node claims one by
// putting that time off, and does so again while it works, so one that is gone holds up nothing.

namespace arcade::server {

inline constexpr std::chrono::seconds kSolverLease{8};
/// A course that has been claimed so often keeps the medals of its author's run.
inline constexpr int kMaxSolverAttempts = 5;

bool anyCourseIsDue(Database& database, WallTime now);

// Call the functions below inside a write transaction.

/// The newest of those that have been tried least, so that a flood of courses holds up no later
/// author's. Empty if there is none, or it has been given up.
std::optional<PublishedCourse> claimUnsolvedCourse(Database& database, WallTime now);
void renewSolverClaim(Database& database, const std::string& id, WallTime now);
/// Stores `solved.runs` as the course's own for good, unless it has been solved or removed since it
/// was claimed.
void settleCourse(Database& database, const PublishedCourse& solved, WallTime now);

}  // namespace arcade::server
