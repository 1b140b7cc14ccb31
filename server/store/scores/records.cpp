#include "server/store/scores/records.hpp"

#include <algorithm>
#include <map>

#include "server/store/scores/ranking.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {
namespace {

/// A score of 0, which is the only result whose cost is 0, earns none.
PlayerPage::Medals medalsOf(Database& database, const PlayerId& player, Day today) {
  std::array<int, 4> byRowsAhead{};
  for (const auto& [ahead] :
       database.rows<int>("SELECT (SELECT count(*) FROM (SELECT 1 FROM bests AS other WHERE "
                          "other.board = own.board"
                          " AND (other.cost, other.ended_at_ms, other.run) < (own.cost, "
                          "own.ended_at_ms, own.run) LIMIT 3) AS ahead)"
                          " FROM bests AS own CROSS JOIN boards WHERE own.player = :player AND "
                          "boards.id = own.board"
                          " AND course = 'daily' AND period < :today AND own.cost <> 0",
                          player, periodKey(Period::Day, today)))
    ++byRowsAhead.at(ahead);
  return {byRowsAhead[0], byRowsAhead[1], byRowsAhead[2]};
}

std::vector<PlayerPage::Best> pastDaysOf(Database& database, const PlayerId& player, Day today) {
  std::vector<PlayerPage::Best> days;
  for (const auto& [board, cost, endedAtMs, run] :
       database.rows<int, int, std::int64_t, std::string>(
           "SELECT board, cost, ended_at_ms, run FROM bests CROSS JOIN boards"
           " WHERE player = :player AND boards.id = board AND course = 'daily' AND period < :today"
           " ORDER BY ended_at_ms DESC LIMIT :rows",
           player, periodKey(Period::Day, today), limits::kRecentRuns)) {
    const Ranking ranking(database, board);
    days.push_back(
        {summaryOf(database, run), ranking.rowsThrough({cost, endedAtMs, run}), ranking.size()});
  }
  return days;
}

std::vector<PlayerPage::History> historyOf(Database& database, const PlayerId& player) {
  std::map<std::tuple<std::string, Mode, CourseKind, int>, std::vector<PlayerPage::History::Point>>
      series;
  for (const auto& [game, mode, rules, course, cost, endedAtMs] :
       database.rows<std::string, Mode, int, CourseKind, int, std::int64_t>(
           "SELECT game, mode, rules, course, cost, ended_at_ms FROM"
           " (SELECT board, cost, ended_at_ms FROM bests WHERE player = :player UNION ALL"
           " SELECT board, cost, ended_at_ms FROM past_bests WHERE player = :same) AS results"
           " CROSS JOIN boards WHERE boards.id = board AND (course = 'daily' OR period = 'all') "
           "ORDER BY ended_at_ms",
           player, player)) {
    if (findGame(game, mode, rules) == nullptr) continue;
    const bool byScore = infoOf(mode).rankedBy == RankedBy::Score;
    series[{game, mode, course, rules}].push_back(
        {byScore ? -cost : 0, byScore ? 0 : cost, endedAtMs});
  }
  std::vector<PlayerPage::History> history;
  for (const auto& [key, points] : series) {
    const auto& [game, mode, course, rules] = key;
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(points), limits::kHistoryPoints);
    history.push_back({game, mode, course, {points.end() - kept, points.end()}, rules});
  }
  return history;
}

}  // namespace

void addRecords(Database& database, PlayerPage& page, Day today) {
  page.medals = medalsOf(database, page.id, today);
  page.streakDays =
      database
          .value<int>("SELECT streak FROM players WHERE id = :id AND last_day >= :yesterday",
                      page.id, today - 1)
          .value_or(0);
  page.pastDays = pastDaysOf(database, page.id, today);
  page.history = historyOf(database, page.id);
}

}  // namespace arcade::server
