#include "server/store/boards.hpp"

#include "server/store/group_boards.hpp"

namespace arcade::server {
namespace {

std::string periodOf(BoardId board, Period period, Day day) {
  return periodKey(board.course == CourseKind::Daily ? Period::Day : period, day);
}

Ranking ensureRanking(Database& database, BoardId board, Period period, Day day) {
  if (const auto known = findRanking(database, board, period, day)) return *known;
  const int id = *database.value<int>("SELECT coalesce(max(id), 0) + 1 FROM boards");
  database.run(
      "INSERT INTO boards (id, game, mode, rules, course, period)"
      " VALUES (:id, :game, :mode, :rules, :course, :period)",
      id, board.game->id, board.mode, board.game->rules, board.course,
      periodOf(board, period, day));
  return {database, id};
}

BoardPage pageAfter(Database& database, const Ranking& ranking, const Cursor& after, int limit) {
  auto rows = database.rows<PlayerId, std::string, int, Tick, int, std::int64_t, std::string>(
      "SELECT bests.player, name, score, ticks, cost, bests.ended_at_ms, run"
      " FROM bests JOIN players ON players.id = bests.player JOIN runs ON runs.id = run"
      " WHERE board = :board AND (cost, bests.ended_at_ms, run) > (:cost, :ended, :run)"
      " ORDER BY cost, bests.ended_at_ms, run LIMIT :rows",
      ranking.board(), after.cost, after.endedAtMs, after.run, limit + 1);
  const bool more = std::ssize(rows) > limit;
  if (more) rows.pop_back();

  BoardPage page;
  std::int64_t rank = ranking.rowsThrough(after);
  if (rank > 0 && !rows.empty()) {
    const auto& first = rows.front();
    const Cursor before =
        ranking.stepBack({std::get<4>(first), std::get<5>(first), std::get<6>(first)}, limit);
    page.previous = before == Cursor{} ? "" : before.text();
  }
  for (const auto& [player, name, score, ticks, cost, endedAtMs, run] : rows) {
    page.entries.push_back({++rank, player, name, score, ticks, run});
    if (more && std::ssize(page.entries) == limit) page.next = Cursor{cost, endedAtMs, run}.text();
  }
  return page;
}

BoardPage pageOf(Database& database, const Ranking& ranking, const BoardQuery& query) {
  if (!query.around)
    return pageAfter(database, ranking, query.after.value_or(Cursor{}), query.limit);
  const auto row = ranking.rowOf(*query.around);
  if (!row) return {};
  return pageAfter(database, ranking, ranking.stepBack(*row, (query.limit - 1) / 2), query.limit);
}

}  // namespace

std::vector<BoardId> allBoards() {
  std::vector<BoardId> boards;
  for (const GameInfo* game : allGames()) {
    for (const Mode mode : game->boardModes()) {
      boards.push_back({game, mode, CourseKind::Random});
      boards.push_back({game, mode, CourseKind::Daily});
    }
  }
  return boards;
}

std::optional<Ranking> findRanking(Database& database, BoardId board, Period period, Day today) {
  const auto id = database.value<int>(
      "SELECT id FROM boards WHERE game = :game AND mode = :mode AND rules = :rules"
      " AND course = :course AND period = :period",
      board.game->id, board.mode, board.game->rules, board.course, periodOf(board, period, today));
  if (!id) return std::nullopt;
  return Ranking(database, *id);
}

BoardPage readBoard(Database& database, const BoardQuery& query) {
  const auto snapshot = database.read();
  const auto ranking = findRanking(database, query.board, query.period, query.today);
  BoardPage page;
  if (ranking)
    page =
        query.group ? readGroupBoard(database, *ranking, query) : pageOf(database, *ranking, query);
  const std::string period = periodOf(query.board, query.period, query.today);
  if (const auto colon = period.find(':'); colon != std::string::npos)
    page.date = period.substr(colon + 1);
  return page;
}

Calendar readCalendar(Database& database, BoardId board, Day firstDay, Day today) {
  const auto snapshot = database.read();
  const std::string firstDate = dateOf(firstDay);
  Calendar calendar{dateOf(today), firstDate.substr(0, firstDate.rfind('-'))};
  for (Day day = firstDay; day <= today && dateOf(day).starts_with(calendar.month); ++day) {
    const auto ranking = findRanking(database, board, Period::Day, day);
    if (!ranking) continue;
    for (BoardEntry& leader : pageAfter(database, *ranking, {}, 1).entries)
      calendar.days.push_back({dateOf(day), std::move(leader)});
  }
  return calendar;
}

bool rankRun(Database& database, const PlayerId& player, const RunSummary& run, Day courseDay) {
  const ModeInfo& mode = infoOf(run.mode);
  if (run.copied || run.course == CourseKind::Chosen || !mode.hasBoards ||
      !mode.hasResult(run.outcome)) {
    return false;
  }
  const BoardId board{orThrow(resolveGame(run.game, run.mode, {&run.rules, 1})), run.mode,
                      run.course};
  const Cursor row{mode.boardCost(run.score, run.ticks), run.endedAtMs, run.replay};
  const auto enter = [&](Period period, Day day) {
    return ensureRanking(database, board, period, day).enter(player, row);
  };
  if (run.course == CourseKind::Daily) return enter(Period::Day, courseDay);

  // A run that is not the best of its day cannot be the best of its week or of all time.
  const Day day = dayOf(WallTime(std::chrono::milliseconds(run.endedAtMs)));
  if (!enter(Period::Day, day) || !enter(Period::Week, day)) return false;
  Ranking allTime = ensureRanking(database, board, Period::All, day);
  database.run(
      "INSERT INTO past_bests (player, board, ended_at_ms, cost) SELECT player, board, "
      "ended_at_ms, cost"
      " FROM bests WHERE board = :board AND player = :player AND cost > :cost ON CONFLICT DO "
      "NOTHING",
      allTime.board(), player, row.cost);
  return allTime.enter(player, row);
}

void unrankPlayer(Database& database, const PlayerId& player) {
  database.run("DELETE FROM past_bests WHERE player = :player", player);
  for (const auto& [board] :
       database.rows<int>("SELECT board FROM bests WHERE player = :player", player)) {
    Ranking(database, board).withdraw(player);
  }
}

bool dropPastBoards(Database& database, Day today, int maxRows) {
  // Dates sort as text. A board from the future stays, in case it is the clock that is wrong.
  const auto board = database.value<int>(
      "SELECT id FROM boards WHERE course <> 'daily' AND ((period LIKE 'day%' AND period < :day)"
      " OR (period LIKE 'week%' AND period < :week)) LIMIT 1",
      periodKey(Period::Day, today), periodKey(Period::Week, today));
  if (!board) return false;
  const auto players = database.rows<PlayerId>(
      "SELECT player FROM bests WHERE board = :board LIMIT :rows", *board, maxRows);
  for (const auto& [player] : players) Ranking(database, *board).withdraw(player);
  if (std::ssize(players) < maxRows) database.run("DELETE FROM boards WHERE id = :board", *board);
  return true;
}

}  // namespace arcade::server
