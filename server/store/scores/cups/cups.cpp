#include "server/store/scores/cups/cups.hpp"

#include <map>
#include <set>

#include "common/protocol/course_file.hpp"
#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "common/tour/tour.hpp"
#include "server/records/identity.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/runs.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

/// For each id, the id and the name to put in its place.
using Replacements = std::map<PlayerId, std::pair<PlayerId, std::string>>;

/// What stands for the id of the person in this row of the table. It stays if they are gone.
PlayerId standInFor(std::size_t row) { return "former-" + std::to_string(row + 1); }

void replacePeople(CupBody& page, const Replacements& changes) {
  const auto replace = [&changes](Racer& racer) {
    if (const auto found = changes.find(racer.id); found != changes.end())
      std::tie(racer.id, racer.name) = found->second;
  };
  for (CupRow& row : page.table) replace(row.racer);
  for (CupRace& race : page.races) {
    for (CupRace::Standing& standing : race.standings.value()) replace(standing.racer);
  }
  const auto replaceId = [&changes](PlayerId& id) {
    if (changes.contains(id)) id = changes.at(id).first;
  };
  for (CupAward& award : page.awards) replaceId(award.id);
  if (!page.buildOff) return;
  for (PlacedPiece& piece : page.buildOff->built.pieces) replaceId(piece.owner);
}

/// With nobody's id as the owner of a piece, if they have been struck from the table.
CupBody bodyOf(const FinishedCup& cup) {
  CupBody body{cup.page};
  if (!cup.built) return body;
  body.buildOff = CupBody::BuildOff{cup.page.races.at(0).game, *cup.built};
  for (PlacedPiece& piece : body.buildOff->built.pieces) {
    if (body.rowOf(piece.owner) == nullptr) piece.owner.clear();
  }
  return body;
}

/// A room forgets a build-off when the next race of its cup begins, so a name that the host resets
/// later reaches the build-off's page only from here.
void copyResetNames(Database& database, const std::string& cup, const std::string& buildOff) {
  for (const auto& [player, nameReset, resetNames] : database.rows<PlayerId, bool, std::string>(
           "SELECT player, name_reset, reset_names FROM cup_players"
           " WHERE cup = :cup AND reset_names <> ''",
           cup)) {
    database.run(
        "UPDATE cup_players SET name_reset = :reset, reset_names = :names"
        " WHERE cup = :cup AND player = :player",
        nameReset, resetNames, buildOff, player);
  }
  // Whoever scored there and has no row in the cup was removed, and the host can no longer reset
  // their name.
  database.run(
      "UPDATE cup_players SET name_reset = 1 WHERE cup = :own AND points > 0"
      " AND player NOT IN (SELECT kept.player FROM cup_players AS kept WHERE kept.cup = :cup)",
      buildOff, cup);
}

/// Leaves out the replays and build-offs that cannot be opened any more.
void dropDeadLinks(Database& database, CupPage& page) {
  std::set<std::string> replays;
  for (const auto& [run] : database.rows<std::string>(
           std::string(
               "SELECT run FROM cup_runs JOIN runs ON id = run WHERE cup = :cup"
               " AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = runs.player) AND NOT ") +
               kOnHiddenCourse,
           page.id)) {
    replays.insert(run);
  }
  for (CupRace& race : page.races) {
    for (CupRace::Standing& standing : race.standings.value()) {
      if (standing.replay && !replays.contains(*standing.replay)) standing.replay.reset();
    }
    if (race.buildOffId && !cupExists(database, *race.buildOffId)) race.buildOffId.reset();
  }
}

}  // namespace

std::set<PlayerId> deleteCup(Database& database, const std::string& id) {
  std::vector<std::string> runs;
  for (const auto& [run] :
       database.rows<std::string>("DELETE FROM cup_runs WHERE cup = :cup RETURNING run", id))
    runs.push_back(run);
  releaseRuns(database, runs);
  std::set<PlayerId> players;
  for (const auto& [player] :
       database.rows<PlayerId>("DELETE FROM cup_players WHERE cup = :cup RETURNING player", id))
    players.insert(player);
  database.run("DELETE FROM group_cups WHERE cup = :cup", id);
  database.run("DELETE FROM cups WHERE id = :id", id);
  return players;
}

void storeCup(Database& database, const DatedCup& dated) {
  CupBody page = bodyOf(dated.cup);
  // Its room must not bring back what the operator has removed.
  if (page.buildOff &&
      database.value<int>("SELECT 1 FROM removed_build_offs WHERE id = :id", page.id))
    return;
  const std::string courseId =
      dated.cup.built ? orThrow(parseCourseFile(dated.cup.built->text)).id() : "";
  // Two nodes that could not reach each other have both finished it, and each ending is kept.
  if (database.value<int>("SELECT 1 FROM cups WHERE id = :id AND ending NOT IN ('', :own)", page.id,
                          dated.cup.ending))
    page.id = digestOf(page.id + dated.cup.ending);
  const auto firstEndedAtMs =
      database.value<std::int64_t>("SELECT ended_at_ms FROM cups WHERE id = :id", page.id);
  if (firstEndedAtMs) deleteCup(database, page.id);
  page.endedAtMs = firstEndedAtMs.value_or(millisOf(dated.endedAt));

  std::set<PlayerId> stored;
  BulkStatement select("SELECT id FROM players WHERE id IN (", ")");
  for (const CupRow& row : page.table) select.add(row.racer.id);
  for (const auto& [id] : select.rows<PlayerId>(database)) stored.insert(id);

  Replacements standIns{{"", {"former", kFormerPlayer}}};
  BulkStatement players(
      "INSERT INTO cup_players (cup, stand_in, player, name_reset, reset_names, place, points)"
      " VALUES ");
  for (std::size_t index = 0; index < page.table.size(); ++index) {
    const CupRow& row = page.table[index];
    // The server's own bots have no other record, and so keep their names in the page.
    if (!parseId(row.racer.id)) continue;
    standIns[row.racer.id] = {standInFor(index), kFormerPlayer};
    if (!stored.contains(row.racer.id)) continue;
    const auto resets = dated.cup.resetNames.find(row.racer.id);
    const bool wasReset = resets != dated.cup.resetNames.end();
    players.add(page.id, standInFor(index), row.racer.id,
                wasReset && row.racer.name == plainNameOf(row.racer.id),
                wasReset ? resets->second : "", row.place, row.points);
  }
  players.run(database);
  BulkStatement runs("INSERT INTO cup_runs (run, cup) VALUES ");
  for (const CupRace& race : page.races) {
    for (const CupRace::Standing& standing : race.standings.value()) {
      if (standing.replay) runs.add(*standing.replay, page.id);
    }
    if (race.buildOffId) copyResetNames(database, page.id, *race.buildOffId);
  }
  runs.run(database);
  replacePeople(page, standIns);
  database.run(
      "INSERT INTO cups (id, ended_at_ms, players, page, ending, unlisted, course_id)"
      " VALUES (:id, :ended, :players, :page, :ending, :unlisted, :course)",
      page.id, page.endedAtMs, page.table.size(), encodeCupPage(page), dated.cup.ending,
      isUnlisted(page), courseId);
  listCupInGroups(database, page.id);
}

bool cupExists(Database& database, const std::string& id) {
  return database.value<int>("SELECT 1 FROM cups WHERE id = :id", id).has_value();
}

std::optional<CupBody> readCup(Database& database, const std::string& id) {
  const auto snapshot = database.read();
  const auto row =
      database.row<std::string, std::string>("SELECT page, course_id FROM cups WHERE id = :id", id);
  if (!row) return std::nullopt;
  const auto& [text, courseId] = *row;
  CupBody page = orThrow(parseCupPage(text));

  Replacements people;
  for (const auto& [standIn, player, name, nameReset, resetNames] :
       database.rows<PlayerId, PlayerId, std::string, bool, std::string>(
           "SELECT stand_in, player, name, name_reset, reset_names"
           " FROM cup_players JOIN players ON id = player WHERE cup = :cup"
           " AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = cup_players.player)",
           id)) {
    const bool hidden =
        nameReset || resetNames.find(nameDigestOf(player, name)) != std::string::npos;
    people[standIn] = {player, hidden ? plainNameOf(player) : name};
  }
  replacePeople(page, people);

  dropDeadLinks(database, page);
  if (page.buildOff && findCourse(database, courseId)) page.buildOff->courseId = courseId;
  return page;
}

bool isUnlisted(const CupBody& page) {
  return page.buildOff || std::ranges::any_of(page.races, [](const CupRace& race) {
           return race.buildOffId || (race.courseId && isOffTour(*race.courseId));
         });
}

std::vector<PlayerPage::Cup> cupsOf(Database& database, const PlayerId& player, bool unlistedToo) {
  std::vector<PlayerPage::Cup> cups;
  for (const auto& [id, place, players, points, endedAtMs, courseId] :
       database.rows<std::string, int, int, int, std::int64_t, std::string>(
           "SELECT id, place, players, points, ended_at_ms, course_id"
           " FROM cup_players JOIN cups ON id = cup"
           " WHERE player = :player AND unlisted <= :unlisted ORDER BY ended_at_ms DESC, id LIMIT "
           ":rows",
           player, unlistedToo, limits::kRecentCups)) {
    cups.push_back({id, place, players, points, endedAtMs, !courseId.empty()});
  }
  return cups;
}

int deleteCupsBefore(Database& database, WallTime cutoff, int limit) {
  const auto old = database.rows<std::string>(
      "SELECT id FROM cups WHERE ended_at_ms < :cutoff ORDER BY ended_at_ms LIMIT :rows",
      millisOf(cutoff), limit);
  for (const auto& [id] : old) eraseUnusedPlayers(database, deleteCup(database, id));
  return static_cast<int>(old.size());
}

}  // namespace arcade::server
