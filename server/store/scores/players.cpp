#include "server/store/scores/players.hpp"

#include "server/records/identity.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/copies.hpp"
#include "server/store/scores/courses/publishing.hpp"
#include "server/store/scores/courses/round_courses.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/records.hpp"
#include "server/store/scores/runs.hpp"
#include "server/store/scores/tour_bests.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

std::string allowedName(Database& database, const PlayerId& id, const std::string& name) {
  const auto barred =
      database.value<int>("SELECT 1 FROM barred_names WHERE player = :player AND name = :digest",
                          id, nameDigestOf(id, name));
  return barred ? plainNameOf(id) : name;
}

}  // namespace

std::optional<PlayerPage> readPlayer(Database& database, const PlayerId& id, Day today,
                                     bool forOwner) {
  const auto snapshot = database.read();
  const auto name = storedName(database, id);
  if (!name || isBanned(database, id)) return std::nullopt;

  PlayerPage page{id, *name};
  for (const BoardId& board : seededBoards()) {
    const auto ranking = findRanking(database, board, Period::All, today);
    if (const auto row = ranking ? ranking->rowOf(id) : std::nullopt) {
      page.bests.push_back(
          {summaryOf(database, row->run), ranking->rowsThrough(*row), ranking->size()});
    }
  }
  const std::string leftOut =
      forOwner ? kOnHiddenCourse
               : "EXISTS (SELECT 1 FROM published_courses WHERE published_courses.id = course_id)";
  for (const auto& [run] : database.rows<std::string>(
           "SELECT id FROM runs WHERE player = :player AND round_course = '' AND NOT " + leftOut +
               " ORDER BY ended_at_ms DESC LIMIT :rows",
           id, limits::kRecentRuns)) {
    page.recent.push_back(summaryOf(database, run));
  }
  std::tie(page.battles, page.battleWins) =
      database.row<int, int>("SELECT battles, battle_wins FROM players WHERE id = :id", id).value();
  page.cups = cupsOf(database, id, forOwner);
  page.tour = tourBestsOf(database, id);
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

void renamePlayer(Database& database, const PlayerId& id, const std::string& name, WallTime now) {
  const std::string allowed = allowedName(database, id, name);
  if (storedName(database, id) == allowed) {
    // A note from before their first run may have another name.
    database.run("UPDATE name_changes SET name = :name WHERE player = :id", allowed, id);
    return;
  }
  database.run("UPDATE players SET name = :name WHERE id = :id", allowed, id);
  followRename(database, id, allowed, now);
}

void followRename(Database& database, const PlayerId& id, const std::string& name, WallTime now) {
  database.run("UPDATE cup_players SET name_reset = 0 WHERE player = :player AND name_reset = 1",
               id);
  noteNameChange(database, {id, name}, now);
}

void erasePlayer(Database& database, const PlayerId& id, WallTime now) {
  removeCoursesOf(database, id, now);
  unrankPlayer(database, id);
  leaveAllGroups(database, id);
  forgetStretchesOfPlayer(database, id);
  dropUnusedRoundCourses(database,
                         database.rows<std::string>(
                             "DELETE FROM runs WHERE player = :player RETURNING round_course", id));
  for (const std::string table : {"past_bests", "cup_players", "course_tries", "players_to_sweep"})
    database.run("DELETE FROM " + table + " WHERE player = :player", id);
  database.run("DELETE FROM players WHERE id = :id", id);
  noteNameChange(database, {id}, now);
}

void deleteRun(Database& database, const std::string& runId, const PlayerId& player) {
  database.run(
      "DELETE FROM past_bests WHERE player = :player"
      " AND ended_at_ms = (SELECT ended_at_ms FROM runs WHERE id = :id)",
      player, runId);
  dropUnusedRoundCourses(
      database,
      database.rows<std::string>("DELETE FROM runs WHERE id = :id RETURNING round_course", runId));
  database.run("DELETE FROM course_tries WHERE id = :id", runId);
  forgetStretchesOfRuns(database, {&runId, 1});
  rerankPlayer(database, player);
}

void eraseUnusedPlayers(Database& database, const std::set<PlayerId>& ids) {
  BulkStatement select(
      "SELECT column1 FROM (VALUES ",
      ") AS candidates"
      " WHERE (SELECT 1 FROM runs WHERE player = column1 LIMIT 1) IS NULL"
      " AND (SELECT 1 FROM group_members WHERE player = column1 LIMIT 1) IS NULL"
      " AND (SELECT 1 FROM cup_players WHERE player = column1 LIMIT 1) IS NULL"
      " AND (SELECT 1 FROM published_courses WHERE author = column1 LIMIT 1) IS NULL"
      " AND (SELECT battles FROM players WHERE id = column1) = 0");
  std::vector<PlayerId> unused;
  for (const auto& [id] : select.addEach(ids).rows<PlayerId>(database)) unused.push_back(id);
  for (const char* sql :
       {"DELETE FROM past_bests WHERE player IN (", "DELETE FROM players WHERE id IN ("})
    BulkStatement(sql, ")").addEach(unused).run(database);
}

void rerankPlayer(Database& database, const PlayerId& id) {
  unrankPlayer(database, id);
  if (isBanned(database, id)) return;
  std::vector<RunToRank> runs;
  for (const auto& [run, day] : database.rows<std::string, Day>(
           "SELECT id, day FROM runs WHERE player = :player AND bot = 0 AND assist = 0"
           " AND round_course = '' ORDER BY ended_at_ms, id",
           id))
    runs.push_back({id, summaryOf(database, run), day});
  rankRuns(database, runs);
  // Past bests stay, since their runs may have expired, but for those that are a best again.
  database.run(
      "DELETE FROM past_bests WHERE player = :player AND EXISTS (SELECT 1 FROM bests"
      " WHERE bests.board = past_bests.board AND bests.player = past_bests.player"
      " AND bests.cost = past_bests.cost)",
      id);
  database.run("UPDATE runs SET held = 0 WHERE player = :player AND held = 1", id);
}

}  // namespace arcade::server
