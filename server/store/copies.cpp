#include "server/store/copies.hpp"

#include <map>

#include "common/protocol/binary.hpp"
#include "server/room/stretches.hpp"

namespace arcade::server {

CopyCheck checkForCopies(Database& database, const DatedRun& dated) {
  // A run reaches the store up to a second after its end, and echoes within a race are the room's
  // job.
  constexpr std::int64_t kClearLeadMs = 200;
  const FinishedRun& run = dated.run;
  CopyCheck check{run.receipt.copyOf};
  const auto inputs = InputLog::parse(run.inputLog);
  if (check.copyOf || run.kind != CourseKind::Daily || run.course.isBattle() || !inputs)
    return check;

  const std::uint64_t course =
      hashBytes(keyOf({run.course.game, run.course.mode}) + std::to_string(run.course.seed));
  std::vector<std::pair<std::int64_t, std::int64_t>> claims;
  std::map<std::string, PlayerId> laterRuns;
  for (const Stretch& stretch : stretchesOf(*inputs)) {
    const auto hash = static_cast<std::int64_t>((stretch.hash ^ course) >> 1U);
    const std::int64_t playedAtMs =
        millisOf(dated.endedAt) - toMillis(timeOfTick(run.ticks - stretch.lastTick));
    const auto owner = database.row<std::string, PlayerId, std::int64_t>(
        "SELECT run, player, played_at_ms FROM stretches WHERE hash = :hash", hash);
    if (owner) {
      const auto& [theirRun, player, theirsAtMs] = *owner;
      if (player == run.receipt.player) continue;
      // Someone who echoes a run while it is being played can end theirs, and be stored, first.
      if (theirsAtMs < playedAtMs + kClearLeadMs) return {theirRun};
      laterRuns[theirRun] = player;
    }
    claims.emplace_back(hash, playedAtMs);
  }
  for (const auto& [hash, playedAtMs] : claims) {
    database.run(
        "INSERT INTO stretches (hash, run, player, played_at_ms) VALUES (:hash, :run, :player, "
        ":played)"
        " ON CONFLICT (hash) DO UPDATE SET run = excluded.run, player = excluded.player,"
        " played_at_ms = excluded.played_at_ms",
        hash, run.receipt.replayId, run.receipt.player, playedAtMs);
  }
  for (const auto& [id, player] : laterRuns) {
    database.run("UPDATE runs SET copy_of = :original WHERE id = :id", run.receipt.replayId, id);
    check.copiers.push_back(player);
  }
  return check;
}

bool deleteStretchesBefore(Database& database, WallTime cutoff, int limit) {
  return database.run(
             "DELETE FROM stretches WHERE hash IN"
             " (SELECT hash FROM stretches WHERE played_at_ms < :cutoff LIMIT :rows)",
             millisOf(cutoff), limit) == limit;
}

}  // namespace arcade::server
