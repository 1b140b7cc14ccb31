#include "server/store/player_tally.hpp"

#include "server/lobby/identity.hpp"
#include "server/store/bulk.hpp"

namespace arcade::server {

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

bool PlayerTally::count(const PlayerId& player, const DatedRun& dated) {
  const FinishedRun& run = dated.run;
  const std::string wanted = run.drivenByServer ? "Bot" : run.name;
  const std::string name = barredNames_.contains({player, wanted}) ? plainNameOf(player) : wanted;
  const auto [found, isNew] = rows_.try_emplace(player, Row{name});
  Row& row = found->second;
  const Row before = row;
  if (run.place > 0 && !run.drivenByServer) {
    ++row.battles;
    row.battleWins += run.place == 1 ? 1 : 0;
  }
  // A bot's run is never ranked, so it must not change a name that the boards show.
  if (!run.bot && run.renames) row.name = name;
  if (const Day day = dayOf(dated.endedAt); !run.bot && row.lastDay < day) {
    row.streakDays = row.lastDay == day - 1 ? row.streakDays + 1 : 1;
    row.lastDay = day;
  }
  if (isNew || row != before) changed_.insert(player);
  return row.name != before.name;
}

void PlayerTally::write(Database& database) const {
  BulkStatement rows(
      "INSERT INTO players (id, name, battles, battle_wins, last_day, streak) VALUES ",
      " ON CONFLICT (id) DO UPDATE SET name = excluded.name, battles = excluded.battles,"
      " battle_wins = excluded.battle_wins, last_day = excluded.last_day, streak = "
      "excluded.streak");
  for (const PlayerId& id : changed_) {
    const Row& row = rows_.at(id);
    rows.add(id, row.name, row.battles, row.battleWins, row.lastDay, row.streakDays);
  }
  rows.run(database);
}

}  // namespace arcade::server
