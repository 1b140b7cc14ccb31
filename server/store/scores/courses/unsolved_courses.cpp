#include "server/store/scores/courses/unsolved_courses.hpp"

#include <spdlog/spdlog.h>

#include "common/protocol/runs_encoding.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/courses/course_changes.hpp"

namespace arcade::server {
namespace {

/// The course's id, and how often it has been claimed.
std::optional<std::tuple<std::string, int>> firstDueCourse(Database& database, WallTime now) {
  // A time far ahead is from a clock that was wrong.
  return database.row<std::string, int>(
      "SELECT id, attempts FROM unsolved_courses AS own"
      " WHERE (due_at_ms <= :now OR due_at_ms > :never) AND NOT EXISTS (SELECT 1 FROM"
      " published_courses CROSS JOIN bans WHERE published_courses.id = own.id AND player = author)"
      " ORDER BY attempts, due_at_ms DESC LIMIT 1",
      millisOf(now), millisOf(now + std::chrono::hours(1)));
}

}  // namespace

bool anyCourseIsDue(Database& database, WallTime now) {
  return firstDueCourse(database, now).has_value();
}

std::optional<PublishedCourse> claimUnsolvedCourse(Database& database, WallTime now) {
  const auto due = firstDueCourse(database, now);
  if (!due) return std::nullopt;
  const auto& [id, attempts] = *due;
  if (attempts >= kMaxSolverAttempts) {
    spdlog::warn("Gave up solving the course {} after {} attempts.", id, attempts);
    database.run("DELETE FROM unsolved_courses WHERE id = :id", id);
    return std::nullopt;
  }
  database.run("UPDATE unsolved_courses SET attempts = attempts + 1 WHERE id = :id", id);
  renewSolverClaim(database, id, now);
  return findPublishedCourse(database, id);
}

void renewSolverClaim(Database& database, const std::string& id, WallTime now) {
  database.run("UPDATE unsolved_courses SET due_at_ms = :due WHERE id = :id AND attempts > 0",
               millisOf(now + kSolverLease), id);
}

void settleCourse(Database& database, const PublishedCourse& solved, WallTime now) {
  const std::string& id = solved.course.id();
  // It may have been withdrawn, and published again with another run.
  const auto stored = findPublishedCourse(database, id);
  if (!stored || stored->clear != solved.clear ||
      database.run("DELETE FROM unsolved_courses WHERE id = :id", id) == 0)
    return;
  const auto [champion, gold, silver, bronze] = solved.runs.times.ticks;
  database.run(
      "UPDATE published_courses SET champion = :champion, gold = :gold, silver = :silver,"
      " bronze = :bronze, runs = :runs WHERE id = :id",
      champion, gold, silver, bronze, toBase64(encodeCourseRuns(solved.runs)), id);
  noteCourseChanges(database, {&id, 1}, now);
}

}  // namespace arcade::server
