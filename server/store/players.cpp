#include "server/store/players.hpp"

#include "server/lobby/identity.hpp"
#include "server/store/boards.hpp"
#include "server/store/cups.hpp"
#include "server/store/groups.hpp"
#include "server/store/records.hpp"
#include "server/store/runs.hpp"

namespace arcade::server {
namespace {

std::string allowedName(Database& database, const PlayerId& id, const std::string& name) {
  const auto barred = database.value<int>(
      "SELECT 1 FROM barred_names WHERE player = :player AND name = :name", id, name);
  return barred ? plainNameOf(id) : name;
}

}  // namespace

std::optional<PlayerPage> readPlayer(Database& database, const PlayerId& id, Day today) {
  const auto snapshot = database.read();
  const auto name = storedName(database, id);
  if (!name || isBanned(database, id)) return std::nullopt;

  PlayerPage page{id, *name};
  for (const BoardId board : allBoards()) {
    const auto ranking = findRanking(database, board, Period::All, today);
    if (const auto row = ranking ? ranking->rowOf(id) : std::nullopt) {
      page.bests.push_back(
          {summaryOf(database, row->run), ranking->rowsThrough(*row), ranking->size()});
    }
  }
  for (const auto& [run] : database.rows<std::string>(
           "SELECT id FROM runs WHERE player = :player ORDER BY ended_at_ms DESC LIMIT :rows", id,
           limits::kRecentRuns)) {
    page.recent.push_back(summaryOf(database, run));
  }
  std::tie(page.battles, page.battleWins) =
      database.row<int, int>("SELECT battles, battle_wins FROM players WHERE id = :id", id).value();
  page.cups = cupsOf(database, id);
  addRecords(database, page, today);
  return page;
}

std::optional<std::string> storedName(Database& database, const PlayerId& id) {
  return database.value<std::string>("SELECT name FROM players WHERE id = :id", id);
}

bool isBanned(Database& database, const PlayerId& id) {
  return database.value<int>("SELECT 1 FROM bans WHERE player = :player", id).has_value();
}

void addPlayer(Database& database, const PlayerId& id, const std::string& name) {
  database.run("INSERT INTO players (id, name) VALUES (:id, :name)", id,
               allowedName(database, id, name));
}

bool renamePlayer(Database& database, const PlayerId& id, const std::string& name) {
  const std::string allowed = allowedName(database, id, name);
  return database.run("UPDATE players SET name = :name WHERE id = :id AND name <> :same", allowed,
                      id, allowed) > 0;
}

void countBattle(Database& database, const PlayerId& id, bool won) {
  database.run(
      "UPDATE players SET battles = battles + 1, battle_wins = battle_wins + :won WHERE id = :id",
      won, id);
}

void erasePlayer(Database& database, const PlayerId& id) {
  unrankPlayer(database, id);
  leaveAllGroups(database, id);
  database.run("DELETE FROM runs WHERE player = :player", id);
  database.run("DELETE FROM cup_players WHERE player = :player", id);
  database.run("DELETE FROM players WHERE id = :id", id);
}

void deleteRun(Database& database, const std::string& runId, const PlayerId& player) {
  database.run("DELETE FROM runs WHERE id = :id", runId);
  erasePlayerIfUnused(database, player);
}

void erasePlayerIfUnused(Database& database, const PlayerId& id) {
  if (!database.value<int>("SELECT 1 FROM runs WHERE player = :player LIMIT 1", id) &&
      !isInAnyGroup(database, id))
    erasePlayer(database, id);
}

void rerankPlayer(Database& database, const PlayerId& id) {
  unrankPlayer(database, id);
  if (isBanned(database, id)) return;
  for (const auto& [run, day] : database.rows<std::string, Day>(
           "SELECT id, day FROM runs WHERE player = :player AND bot = 0 ORDER BY ended_at_ms, id",
           id)) {
    rankRun(database, id, summaryOf(database, run), day);
  }
}

}  // namespace arcade::server
