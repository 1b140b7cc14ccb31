#include "server/store/scores/boards.hpp"

#include "common/tour/tour.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/runs.hpp"
#include "server/store/scores/tour_ranking.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

BoardKey keyInPeriod(const BoardId& board, Period period, Day day) {
  return {board.game->id, board.mode, board.game->rules, nameOf(board.course),
          board.courseId
              ? std::string(BoardKey::kCoursePeriod) + *board.courseId
              : periodKey(board.course == CourseKind::Daily ? Period::Day : period, day)};
}

RankedPage pageAfter(Database& database, const Ranking& ranking, const Cursor& after, int limit) {
  auto rows = database.rows<PlayerId, std::string, int, Tick, int, std::int64_t, std::string>(
      "SELECT bests.player, name, score, ticks, cost, bests.ended_at_ms, run"
      " FROM bests JOIN players ON players.id = bests.player JOIN runs ON runs.id = run"
      " WHERE board = :board AND (cost, bests.ended_at_ms, run) > (:cost, :ended, :run)"
      " ORDER BY cost, bests.ended_at_ms, run LIMIT :rows",
      ranking.board(), after.cost, after.endedAtMs, after.run, limit + 1);
  const bool more = std::ssize(rows) > limit;
  if (more) rows.pop_back();

  BoardPage page;
  std::vector<int> costs;
  std::int64_t rank = ranking.rowsThrough(after);
  if (rank > 0 && !rows.empty()) {
    const auto& first = rows.front();
    const Cursor before =
        ranking.stepBack({std::get<4>(first), std::get<5>(first), std::get<6>(first)}, limit);
    page.previous = before == Cursor{} ? "" : before.text();
  }
  for (const auto& [player, name, score, ticks, cost, endedAtMs, run] : rows) {
    page.entries.push_back({++rank, player, name, score, ticks, run});
    costs.push_back(cost);
    if (more && std::ssize(page.entries) == limit) page.next = Cursor{cost, endedAtMs, run}.text();
  }
  return {std::move(page), std::move(costs)};
}

/// Shortest first.
std::vector<Period> periodsOf(const BoardId& board) {
  if (board.course == CourseKind::Random) return {Period::Day, Period::Week, Period::All};
  return {board.course == CourseKind::Daily ? Period::Day : Period::All};
}

/// Enters the runs of one board and day. Returns those that the board in `allBoards` has taken.
std::vector<Ranking::Entry> enterRuns(Database& database, const BoardId& board, Day day,
                                      std::vector<Ranking::Entry> entries) {
  std::vector<std::string> beatenRuns;
  BulkStatement pastBests("INSERT INTO past_bests (player, board, ended_at_ms, cost) VALUES ",
                          " ON CONFLICT DO NOTHING");
  // A run that is not the best of its day cannot be the best of its week or of all time.
  for (const Period period : periodsOf(board)) {
    Ranking ranking = ensureRanking(database, keyInPeriod(board, period, day));
    entries = ranking.enter(entries);
    for (const auto& [player, row, beaten] : entries) {
      if (!beaten) continue;
      beatenRuns.push_back(beaten->run);
      if (period == Period::All)
        pastBests.add(player, ranking.board(), beaten->endedAtMs, beaten->cost);
    }
    if (entries.empty()) break;
  }
  pastBests.run(database);
  releaseRuns(database, beatenRuns);
  return entries;
}

}  // namespace

std::vector<BoardId> seededBoards() {
  std::vector<BoardId> boards;
  for (const GameInfo* game : allGames()) {
    for (const Mode mode : game->boardModes()) {
      if (!game->has(mode)) continue;
      boards.push_back({game, mode, CourseKind::Random});
      boards.push_back({game, mode, CourseKind::Daily});
    }
  }
  return boards;
}

std::vector<BoardId> allBoards() {
  std::vector<BoardId> boards = seededBoards();
  for (const TourCourse& course : tour()) boards.push_back(course.board());
  return boards;
}

void addBoards(std::vector<BoardId>& known, const std::vector<BoardId>& boards) {
  for (const BoardId& board : boards) {
    if (std::ranges::find(known, board) == known.end()) known.push_back(board);
  }
}

std::optional<Ranking> findRanking(Database& database, const BoardId& board, Period period,
                                   Day today) {
  return findRanking(database, keyInPeriod(board, period, today));
}

std::optional<Ranking> findRanking(Database& database, const BoardKey& key) {
  const auto id = database.value<int>(
      "SELECT id FROM boards WHERE game = :game AND mode = :mode AND rules = :rules"
      " AND course = :course AND period = :period",
      key.game, key.mode, key.rules, key.course, key.period);
  if (!id) return std::nullopt;
  return Ranking(database, *id);
}

Ranking ensureRanking(Database& database, const BoardKey& key) {
  if (const auto known = findRanking(database, key)) return *known;
  const int id = *database.value<int>("SELECT coalesce(max(id), 0) + 1 FROM boards");
  database.run(
      "INSERT INTO boards (id, game, mode, rules, course, period)"
      " VALUES (:id, :game, :mode, :rules, :course, :period)",
      id, key.game, key.mode, key.rules, key.course, key.period);
  return {database, id};
}

RankedPage pageOf(Database& database, const Ranking& ranking, const BoardQuery& query) {
  if (query.group) return readGroupBoard(database, ranking, query);
  if (!query.around)
    return pageAfter(database, ranking, query.after.value_or(Cursor{}), query.limit);
  const auto row = ranking.rowOf(*query.around);
  if (!row) return {};
  return pageAfter(database, ranking, ranking.stepBack(*row, (query.limit - 1) / 2), query.limit);
}

BoardPage readBoard(Database& database, const BoardQuery& query) {
  const auto snapshot = database.read();
  const BoardKey key = keyInPeriod(query.board, query.period, query.today);
  BoardPage page;
  if (const auto ranking = findRanking(database, key))
    page = pageOf(database, *ranking, query).page;
  if (const auto colon = key.period.find(':'); colon != std::string::npos && !query.board.courseId)
    page.date = key.period.substr(colon + 1);
  return page;
}

Calendar readCalendar(Database& database, const BoardId& board, Day firstDay, Day today,
                      const std::optional<std::string>& group) {
  const auto snapshot = database.read();
  Calendar calendar{dateOf(today), monthOf(firstDay)};
  for (Day day = firstDay; day <= today && dateOf(day).starts_with(calendar.month); ++day) {
    const auto ranking = findRanking(database, board, Period::Day, day);
    if (!ranking) continue;
    for (BoardEntry& leader : pageOf(database, *ranking, {.limit = 1, .group = group}).page.entries)
      calendar.days.push_back({dateOf(day), std::move(leader)});
  }
  return calendar;
}

std::map<std::string, NewBest> rankRuns(Database& database, std::span<const RunToRank> runs) {
  using Group = std::tuple<std::string, int, Mode, CourseKind, std::optional<std::string>, Day>;
  std::map<Group, std::vector<Ranking::Entry>> groups;
  for (const auto& [player, run, courseDay] : runs) {
    const ModeInfo& mode = infoOf(run.mode);
    if (run.copied || run.course == CourseKind::Chosen || !mode.hasBoards ||
        !mode.hasResult(run.outcome))
      continue;
    const Day day = run.course == CourseKind::Daily
                        ? courseDay
                        : dayOf(WallTime(std::chrono::milliseconds(run.endedAtMs)));
    groups[{run.game, run.rules, run.mode, run.course, run.courseId, day}].push_back(
        {player, {mode.boardCost(run.score, run.ticks), run.endedAtMs, run.replay}});
  }
  std::map<std::string, NewBest> bests;
  std::set<PlayerId> onCourses;
  for (auto& [key, entries] : groups) {
    const auto& [game, rules, mode, course, courseId, day] = key;
    const BoardId board{orThrow(resolveGame(game, mode, rules)), mode, course, courseId};
    for (const Ranking::Entry& entry : enterRuns(database, board, day, std::move(entries))) {
      bests[entry.row.run] = {board, entry.beaten};
      if (courseId && findTourCourse(*courseId) != nullptr) onCourses.insert(entry.player);
    }
  }
  recountTourPoints(database, onCourses);
  return bests;
}

void unrankPlayer(Database& database, const PlayerId& player) {
  for (const auto& [board] :
       database.rows<int>("SELECT board FROM bests WHERE player = :player", player)) {
    Ranking(database, board).withdraw(player);
  }
}

void deleteBoard(Database& database, const BoardKey& key) {
  const auto ranking = findRanking(database, key);
  if (!ranking) return;
  for (const std::string table : {"bests", "blocks", "past_bests"})
    database.run("DELETE FROM " + table + " WHERE board = :board", ranking->board());
  database.run("DELETE FROM boards WHERE id = :board", ranking->board());
}

bool dropPastBoards(Database& database, Day today, int maxRows) {
  // Dates sort as text. A board from the future stays, in case it is the clock that is wrong.
  const auto board = database.value<int>(
      "SELECT id FROM boards WHERE course <> 'daily' AND ((period LIKE 'day%' AND period < :day)"
      " OR (period LIKE 'week%' AND period < :week)) LIMIT 1",
      periodKey(Period::Day, today), periodKey(Period::Week, today));
  if (!board) return false;
  const std::vector<std::string> runs = Ranking(database, *board).withdrawFirst(maxRows);
  releaseRuns(database, runs);
  if (std::ssize(runs) < maxRows) database.run("DELETE FROM boards WHERE id = :board", *board);
  return true;
}

}  // namespace arcade::server
