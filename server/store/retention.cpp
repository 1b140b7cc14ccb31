#include "server/store/retention.hpp"

#include "server/store/boards.hpp"
#include "server/store/copies.hpp"
#include "server/store/cups.hpp"
#include "server/store/players.hpp"
#include "server/store/roll_call.hpp"
#include "server/store/saved_rooms.hpp"

namespace arcade::server {
namespace {

constexpr int kRowsPerStep = 500;
constexpr int kCupsPerStep = 10;
/// By then no run on their daily course can be ranked any more.
constexpr std::chrono::hours kStretchKeep{25};
constexpr std::chrono::days kEndedRoomKeep{1};

}  // namespace

bool RetentionSweep::step(Database& database) {
  auto transaction = database.write();
  closeOldRollCalls(database, now_);
  deleteEndedRooms(database, now_ - kEndedRoomKeep);
  const WallTime cupCutoff = now_ - std::max(keep_, limits::kCupKeep);
  const bool more = dropPastBoards(database, dayOf(now_), kRowsPerStep) ||
                    deleteCupsBefore(database, cupCutoff, kCupsPerStep) == kCupsPerStep ||
                    deleteStretchesBefore(database, now_ - kStretchKeep, kRowsPerStep) ||
                    expireRuns(database);
  transaction.commit();
  return more;
}

bool RetentionSweep::expireRuns(Database& database) {
  const auto old = database.rows<std::int64_t, std::string, PlayerId, bool>(
      "SELECT ended_at_ms, id, player,"
      " (SELECT count(*) FROM bests WHERE bests.player = runs.player AND run = runs.id)"
      " + (SELECT count(*) FROM cup_runs WHERE run = runs.id)"
      " FROM runs WHERE (ended_at_ms, id) > (:ended, :run) AND ended_at_ms < :cutoff"
      " ORDER BY ended_at_ms, id LIMIT :rows",
      lastEndedAtMs_, lastRun_, millisOf(now_ - keep_), kRowsPerStep);
  for (const auto& [endedAtMs, run, player, shown] : old) {
    lastEndedAtMs_ = endedAtMs;
    lastRun_ = run;
    // Keep a banned player's runs, so that lifting the ban can put them back on the boards.
    if (!shown && !isBanned(database, player)) deleteRun(database, run, player);
  }
  return std::ssize(old) == kRowsPerStep;
}

}  // namespace arcade::server
