#include "server/store/scores/courses/crashes.hpp"

#include <map>
#include <set>
#include <sstream>

#include "common/games/place.hpp"
#include "common/protocol/binary.hpp"
#include "common/tour/tour.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

/// The slice and the cell of each crash, each after a space.
std::string crashTextOf(const FinishedRun& run) {
  const Replay replay{
      .course = run.course, .inputs = InputLog::parseBeginning(run.inputLog), .assist = run.assist};
  std::vector<Place> places =
      crashPlacesOf(timelineOf(replay), std::min(run.ticks, rally::kLimitTicks));
  // Someone who has walked away from their screen hits everything.
  places.resize(std::min(places.size(), limits::kMappedCrashesPerTry));
  std::string text;
  for (const Place& place : places)
    text += ' ' + std::to_string(place.slice()) + ' ' + std::to_string(place.cell());
  return text;
}

std::vector<const DatedRun*> triesForMaps(Database& database, std::span<const DatedRun> tries) {
  std::vector<const DatedRun*> wanted;
  std::set<std::string> courses;
  std::set<PlayerId> players;
  for (const DatedRun& dated : tries) {
    const FinishedRun& run = dated.run;
    if (run.bot || !run.buildOffId.empty() || !isOffTour(run.course.id())) continue;
    wanted.push_back(&dated);
    courses.insert(run.course.id());
    players.insert(run.receipt.player);
  }
  BulkStatement select("SELECT id FROM published_courses WHERE id IN (", ")");
  const auto rows = select.addEach(courses).rows<std::string>(database);
  const std::set published(rows.begin(), rows.end());
  auto deletions = deletionsOf(database, players);
  std::erase_if(wanted, [&](const DatedRun* dated) {
    return !published.contains(std::tuple(dated->run.course.id())) ||
           deletions[dated->run.receipt.player] > dated->endedAt;
  });
  return wanted;
}

/// Keeps the latest `kept` of the tries that meet `condition`, whose parameters are `values`.
void dropOldTries(Database& database, int kept, const std::string& condition,
                  const auto&... values) {
  // SQLite takes no OFFSET without a LIMIT.
  database.run("DELETE FROM course_tries WHERE id IN (SELECT id FROM course_tries WHERE " +
                   condition + " ORDER BY ended_at_ms DESC, id LIMIT 1000000 OFFSET :kept)",
               values..., kept);
}

}  // namespace

void storeTries(Database& database, std::span<const DatedRun> tries) {
  BulkStatement insert(
      "INSERT INTO course_tries (id, course_id, player, ended_at_ms, crashes) VALUES ",
      " ON CONFLICT (id) DO NOTHING");
  std::set<std::string> courses;
  for (const DatedRun* dated : triesForMaps(database, tries)) {
    const FinishedRun& run = dated->run;
    insert.add(run.receipt.replayId, run.course.id(), run.receipt.player, millisOf(dated->endedAt),
               crashTextOf(run));
    courses.insert(run.course.id());
  }
  insert.run(database);
  for (const std::string& course : courses) {
    for (const auto& [player] :
         database.rows<PlayerId>("SELECT player FROM course_tries WHERE course_id = :course"
                                 " GROUP BY player HAVING count(*) > :kept",
                                 course, limits::kMappedTriesPerPlayer)) {
      dropOldTries(database, limits::kMappedTriesPerPlayer,
                   "course_id = :course AND player = :player", course, player);
    }
    dropOldTries(database, limits::kMappedTries, "course_id = :course", course);
  }
}

CrashMap readCrashMap(Database& database, const std::string& courseId) {
  CrashMap map;
  std::map<std::pair<int, int>, int> counts;
  for (const auto& [crashes] : database.rows<std::string>(
           "SELECT crashes FROM course_tries WHERE course_id = :course"
           " AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = course_tries.player)",
           courseId)) {
    ++map.tries;
    std::istringstream numbers(crashes);
    for (int slice = 0, cell = 0; numbers >> slice >> cell;) ++counts[{slice, cell}];
  }
  for (const auto& [tile, crashes] : counts)
    map.tiles.push_back({tile.first, tile.second, crashes});
  return map;
}

}  // namespace arcade::server
