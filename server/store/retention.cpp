#include "server/store/retention.hpp"

#include "server/store/rooms/roll_call.hpp"
#include "server/store/rooms/saved_rooms.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/copies.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/courses/round_courses.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

constexpr int kRowsPerStep = 500;
constexpr int kCupsPerStep = 10;
/// By then no run on their daily course can be ranked any more.
constexpr std::chrono::hours kStretchKeep{25};
constexpr std::chrono::days kEndedRoomKeep{1};
constexpr std::chrono::days kChangeNoteKeep{1};

}  // namespace

bool RetentionSweep::step(Database& database) {
  auto transaction = database.write();
  if (!std::exchange(begun_, true)) {
    closeOldRollCalls(database, now_);
    deleteEndedRooms(database, now_ - kEndedRoomKeep);
    deleteNameChangesBefore(database, now_ - kChangeNoteKeep);
    deleteCourseChangesBefore(database, now_ - kChangeNoteKeep);
  }
  const bool more = dropPastBoards(database, dayOf(now_), kRowsPerStep) ||
                    deleteStretchesBefore(database, now_ - kStretchKeep, kRowsPerStep) ||
                    (keep_ && (expireCups(database, *keep_) || expireRuns(database, *keep_) ||
                               expireTracesOfCourses(database, *keep_)));
  transaction.commit();
  return more;
}

bool RetentionSweep::expireCups(Database& database, std::chrono::days keep) const {
  const WallTime cutoff = now_ - std::max(keep, limits::kLeastCupKeep);
  return deleteCupsBefore(database, cutoff, kCupsPerStep) == kCupsPerStep;
}

bool RetentionSweep::expireTracesOfCourses(Database& database, std::chrono::days keep) const {
  const std::int64_t cutoff = millisOf(now_ - keep);
  const long long tries = database.run(
      "DELETE FROM course_tries WHERE id IN"
      " (SELECT id FROM course_tries WHERE ended_at_ms < :cutoff LIMIT :rows)",
      cutoff, kRowsPerStep);
  std::set<PlayerId> players;
  for (const auto& [player] : database.rows<PlayerId>(
           "DELETE FROM players_to_sweep WHERE player IN (SELECT player FROM players_to_sweep"
           " WHERE since_ms < :cutoff LIMIT :rows) RETURNING player",
           cutoff, kRowsPerStep))
    players.insert(player);
  eraseUnusedPlayers(database, players);
  return tries == kRowsPerStep || std::ssize(players) == kRowsPerStep;
}

bool RetentionSweep::expireRuns(Database& database, std::chrono::days keep) const {
  // A banned player's runs are kept, so that lifting the ban can put them back on the boards.
  const auto old = database.rows<std::string, PlayerId, bool>(
      "SELECT id, player,"
      " (SELECT count(*) FROM bests WHERE bests.player = runs.player"
      " AND bests.ended_at_ms = runs.ended_at_ms AND run = runs.id)"
      " + (SELECT count(*) FROM cup_runs WHERE run = runs.id)"
      " + (SELECT count(*) FROM bans WHERE bans.player = runs.player)"
      " FROM runs WHERE held = 0 AND ended_at_ms < :cutoff ORDER BY ended_at_ms LIMIT :rows",
      millisOf(now_ - keep), kRowsPerStep);
  BulkStatement hold("UPDATE runs SET held = 1 WHERE id IN (", ")");
  std::vector<std::string> expired;
  std::set<PlayerId> players;
  for (const auto& [run, player, stays] : old) {
    if (stays) {
      hold.add(run);
    } else {
      expired.push_back(run);
      players.insert(player);
    }
  }
  hold.run(database);
  BulkStatement drop("DELETE FROM runs WHERE id IN (", ") RETURNING round_course");
  dropUnusedRoundCourses(database, drop.addEach(expired).rows<std::string>(database));
  forgetStretchesOfRuns(database, expired);
  eraseUnusedPlayers(database, players);
  return std::ssize(old) == kRowsPerStep;
}

}  // namespace arcade::server
