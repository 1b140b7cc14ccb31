#include "server/store/scores/tour_ranking.hpp"

#include "common/protocol/ids.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/scores/tour_bests.hpp"

namespace arcade::server {
namespace {

/// A row's cost is its ticks, less this much for each point. No tour's medals add up to as long.
constexpr int kTicksPerPoint = 1'000'000;
constexpr std::string_view kCountedTour = "counted_tour";

BoardKey tourRankingKey() { return {.mode = Mode::Rally, .course = "tour", .period = "tour"}; }

std::optional<Cursor> totalOf(std::span<const CourseBest> bests) {
  std::optional<Cursor> total;
  for (const CourseBest& best : bests) {
    if (best.medal() == Medal::None) continue;
    if (!total) total = Cursor{.cost = 0};
    total->cost += best.row.cost - pointsFor(best.medal()) * kTicksPerPoint;
    if (best.row.endedAtMs < total->endedAtMs) continue;
    total->endedAtMs = best.row.endedAtMs;
    total->run = best.row.run;
  }
  return total;
}

/// It changes with anything that decides a player's points.
std::string tourDigest() {
  std::string medals;
  for (const TourCourse& course : tour()) {
    medals += course.id();
    for (const Tick ticks : course.medals.times.ticks) medals += std::to_string(ticks) + ' ';
  }
  return hexOf(hashBytes(medals));
}

}  // namespace

BoardPage readTourRanking(Database& database, const BoardQuery& query) {
  const auto snapshot = database.read();
  const auto ranking = findRanking(database, tourRankingKey());
  if (!ranking) return {};
  auto [page, costs] = pageOf(database, *ranking, query);
  for (auto cost = costs.begin(); BoardEntry & entry : page.entries) {
    entry.score = 1 - *cost / kTicksPerPoint;
    entry.ticks = *cost++ + entry.score * kTicksPerPoint;
  }
  return page;
}

void recountTourPoints(Database& database, const std::set<PlayerId>& players) {
  if (players.empty()) return;
  Ranking ranking = ensureRanking(database, tourRankingKey());
  std::map<PlayerId, Cursor> outdated = ranking.rowsOf(players);
  std::vector<Ranking::Entry> entries;
  for (const auto& [player, bests] : courseBestsOf(database, players)) {
    const std::optional<Cursor> total = totalOf(bests);
    if (!total) continue;
    entries.push_back({player, *total});
    const auto row = outdated.find(player);
    if (row != outdated.end() && (total->cost < row->second.cost || *total == row->second))
      outdated.erase(row);
  }
  // Entering replaces only a worse row, and points fall when the tour has changed.
  for (const auto& [player, row] : outdated) ranking.withdraw(player);
  ranking.enter(entries);
}

bool TourRecount::step(Database& database) {
  constexpr int kPlayersPerStep = 200;
  const std::string digest = tourDigest();
  if (setting(database, kCountedTour) == digest ||
      !database.value<int>("SELECT 1 FROM courses LIMIT 1"))
    return false;

  auto transaction = database.write();
  std::set<PlayerId> players;
  PlayerId last;
  for (const auto& [id] :
       database.rows<PlayerId>("SELECT id FROM players WHERE id > :last ORDER BY id LIMIT :rows",
                               lastCounted_, kPlayersPerStep))
    players.insert(last = id);
  recountTourPoints(database, players);
  const bool more = std::ssize(players) == kPlayersPerStep;
  changeSetting(database, kCountedTour, more ? "" : digest);
  transaction.commit();
  lastCounted_ = last;
  return more;
}

}  // namespace arcade::server
