#include "server/store/scores/player_tally.hpp"

#include "server/records/identity.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {

namespace {

/// A run on a daily course counts for that course's day. Any other that goes past midnight counts
/// for the day on which it began only if the streak needs that.
Day streakDayOf(const DatedRun& dated, Day lastDay) {
  const Day began = dated.run.day;
  const Day ended = dayOf(dated.endedAt);
  const bool bridges = lastDay + 1 == began && began + 1 == ended;
  return dated.run.kind == CourseKind::Daily || bridges ? began : ended;
}

int streakInRuns(Database& database, const PlayerId& player, Day lastDay) {
  const auto days = database.rows<Day>(
      "SELECT DISTINCT CASE WHEN course = 'daily' THEN day ELSE ended_at_ms / 86400000 END"
      " FROM runs WHERE player = :player AND bot = 0 AND assist = 0",
      player);
  int streak = 0;
  while (std::ranges::count(days, std::tuple(lastDay - streak)) > 0) ++streak;
  return streak;
}

}  // namespace

PlayerTally::PlayerTally(Database& database, const std::set<PlayerId>& players) {
  const auto select = [&players](std::string_view sql) {
    return BulkStatement(sql, ")").addEach(players);
  };
  for (const auto& [id, name, battles, wins, lastDay, streak] :
       select("SELECT id, name, battles, battle_wins, last_day, streak FROM players WHERE id IN (")
           .rows<PlayerId, std::string, int, int, Day, int>(database))
    rows_[id] = {name, battles, wins, lastDay, streak};
  for (const auto& [id] :
       select("SELECT player FROM bans WHERE player IN (").rows<PlayerId>(database))
    banned_.insert(id);
  for (const auto& [id] :
       select("SELECT player FROM group_members WHERE player IN (").rows<PlayerId>(database))
    grouped_.insert(id);
  for (const auto& barred : select("SELECT player, name FROM barred_names WHERE player IN (")
                                .rows<PlayerId, std::string>(database))
    barredNames_.insert(barred);
}

void PlayerTally::count(const PlayerId& player, const DatedRun& dated) {
  const FinishedRun& run = dated.run;
  const std::string wanted = run.drivenByServer ? "Bot" : run.name;
  const std::string name =
      barredNames_.contains({player, nameDigestOf(player, wanted)}) ? plainNameOf(player) : wanted;
  const auto [found, isNew] = rows_.try_emplace(player, Row{name});
  Row& row = found->second;
  const Row before = row;
  if (run.place > 0 && !run.drivenByServer) {
    ++row.battles;
    row.battleWins += run.place == 1 ? 1 : 0;
  }
  // A bot's run is never ranked, so it must not change a name that the boards show.
  if (!run.bot && run.renames) row.name = name;
  if (row.name != before.name) renamedAt_[player] = dated.endedAt;
  const bool keepsStreak = !run.bot && run.assist == Assist::None;
  if (const Day day = streakDayOf(dated, row.lastDay); keepsStreak && row.lastDay < day) {
    row.streakDays = row.lastDay == day - 1 ? row.streakDays + 1 : 1;
    row.lastDay = day;
  } else if (keepsStreak && day == row.lastDay - row.streakDays) {
    ++row.streakDays;
    filledGap_.insert(player);
  }
  if (isNew || row != before) changed_.insert(player);
}

void PlayerTally::write(Database& database) const {
  BulkStatement rows(
      "INSERT INTO players (id, name, battles, battle_wins, last_day, streak) VALUES ",
      " ON CONFLICT (id) DO UPDATE SET name = excluded.name, battles = excluded.battles,"
      " battle_wins = excluded.battle_wins, last_day = excluded.last_day, streak = "
      "excluded.streak");
  for (const PlayerId& id : changed_) {
    const Row& row = rows_.at(id);
    const int inRuns = filledGap_.contains(id) ? streakInRuns(database, id, row.lastDay) : 0;
    rows.add(id, row.name, row.battles, row.battleWins, row.lastDay,
             std::max(row.streakDays, inRuns));
  }
  rows.run(database);
  for (const auto& [id, when] : renamedAt_) followRename(database, id, rows_.at(id).name, when);
}

}  // namespace arcade::server
