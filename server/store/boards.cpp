#include "server/store/boards.hpp"

#include <charconv>
#include <limits>

#include <soci/soci.h>

namespace arcade::server {
namespace {

using soci::into;
using soci::use;

struct BoardKey {
  std::string game;
  std::string mode;
  int rules = 0;
  std::string course;
  std::string period;
};

BoardKey keyOf(BoardId board, std::string course, std::string period) {
  return {std::string(board.game->id), std::string(nameOf(board.mode)), board.game->rules,
          std::move(course), std::move(period)};
}

std::optional<int> findBoard(soci::session& sql, const BoardKey& key) {
  int id = 0;
  sql << "SELECT id FROM boards WHERE game = :game AND mode = :mode AND rules = :rules"
         " AND course = :course AND period = :period",
      into(id), use(key.game), use(key.mode), use(key.rules), use(key.course), use(key.period);
  return sql.got_data() ? std::optional(id) : std::nullopt;
}

int ensureBoard(soci::session& sql, const BoardKey& key) {
  if (const auto id = findBoard(sql, key)) return *id;
  sql << "INSERT INTO boards (id, game, mode, rules, course, period)"
         " SELECT coalesce(max(id), 0) + 1, :game, :mode, :rules, :course, :period FROM boards",
      use(key.game), use(key.mode), use(key.rules), use(key.course), use(key.period);
  return *findBoard(sql, key);
}

std::optional<Cursor> bestOf(soci::session& sql, int board, const PlayerId& player) {
  Cursor best;
  sql << "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board AND player = :player",
      into(best.cost), into(best.endedAtMs), into(best.run), use(board), use(player);
  return sql.got_data() ? std::optional(best) : std::nullopt;
}

void count(soci::session& sql, int board, int cost, int change) {
  sql << "INSERT INTO cost_counts (board, cost, players) VALUES (:board, :cost, :change)"
         " ON CONFLICT (board, cost) DO UPDATE SET players = cost_counts.players + "
         "excluded.players",
      use(board), use(cost), use(change);
}

bool enter(soci::session& sql, int board, const PlayerId& player, const Cursor& entry) {
  const auto best = bestOf(sql, board, player);
  if (best && best->cost <= entry.cost) return false;
  if (best) count(sql, board, best->cost, -1);
  count(sql, board, entry.cost, 1);
  sql << "INSERT INTO bests (board, player, cost, ended_at_ms, run)"
         " VALUES (:board, :player, :cost, :ended, :run) ON CONFLICT (board, player) DO UPDATE"
         " SET cost = excluded.cost, ended_at_ms = excluded.ended_at_ms, run = excluded.run",
      use(board), use(player), use(entry.cost), use(entry.endedAtMs), use(entry.run);
  return true;
}

/// How many rows are at or before `cursor`.
long long rowsThrough(soci::session& sql, int board, const Cursor& cursor) {
  long long better = 0;
  sql << "SELECT coalesce(sum(players), 0) FROM cost_counts WHERE board = :board AND cost < :cost",
      into(better), use(board), use(cursor.cost);
  long long earlier = 0;
  sql << "SELECT count(*) FROM bests WHERE board = :board AND cost = :cost"
         " AND (ended_at_ms, run) <= (:ended, :run)",
      into(earlier), use(board), use(cursor.cost), use(cursor.endedAtMs), use(cursor.run);
  return better + earlier;
}

Cursor beforeAll() { return {.cost = std::numeric_limits<int>::min()}; }

/// The cursor after which a page has `rowsAbove` rows before `row`.
Cursor stepBack(soci::session& sql, int board, const Cursor& row, int rowsAbove) {
  Cursor start;
  sql << "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board"
         " AND (cost, ended_at_ms, run) < (:cost, :ended, :run)"
         " ORDER BY cost DESC, ended_at_ms DESC, run DESC LIMIT 1 OFFSET :rows",
      into(start.cost), into(start.endedAtMs), into(start.run), use(board), use(row.cost),
      use(row.endedAtMs), use(row.run), use(rowsAbove);
  return sql.got_data() ? start : beforeAll();
}

BoardPage pageAfter(soci::session& sql, int board, const Cursor& after, int limit) {
  BoardEntry entry{.rank = rowsThrough(sql, board, after)};
  Cursor row;
  const int oneMore = limit + 1;
  soci::statement rows =
      (sql.prepare << "SELECT bests.player, name, score, ticks, cost, bests.ended_at_ms, run"
                      " FROM bests JOIN players ON players.id = bests.player"
                      " JOIN runs ON runs.id = run WHERE board = :board"
                      " AND (cost, bests.ended_at_ms, run) > (:cost, :ended, :run)"
                      " ORDER BY cost, bests.ended_at_ms, run LIMIT :rows",
       into(entry.id), into(entry.name), into(entry.score), into(entry.ticks), into(row.cost),
       into(row.endedAtMs), into(row.run), use(board), use(after.cost), use(after.endedAtMs),
       use(after.run), use(oneMore));
  rows.execute();

  BoardPage page;
  Cursor last;
  while (rows.fetch()) {
    if (std::ssize(page.entries) == limit) {
      page.next = last.text();
      continue;
    }
    ++entry.rank;
    entry.replay = row.run;
    page.entries.push_back(entry);
    last = row;
  }
  return page;
}

/// Takes a number and the dot after it from the front of `text`.
template <class Number>
bool takeNumber(std::string_view& text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  if (error != std::errc{} || !text.starts_with('.')) return false;
  text.remove_prefix(1);
  return true;
}

}  // namespace

std::string Cursor::text() const {
  return std::to_string(cost) + '.' + std::to_string(endedAtMs) + '.' + run;
}

std::optional<Cursor> Cursor::parse(std::string_view text) {
  Cursor cursor;
  if (!takeNumber(text, cursor.cost) || !takeNumber(text, cursor.endedAtMs) || text.empty()) {
    return std::nullopt;
  }
  cursor.run = text;
  return cursor;
}

bool rankRun(Database& database, const FinishedRun& run, WallTime endedAt) {
  const bool sprint = run.course.mode == Mode::Sprint;
  if (run.bot || (sprint && run.outcome != Outcome::Finished)) return false;
  const Cursor entry{sprint ? run.ticks : -run.score, endedAt.time_since_epoch().count(),
                     run.receipt.replayId};
  const auto enterIn = [&](Period period) {
    const BoardKey key =
        keyOf({run.course.game, run.course.mode}, "random", periodKey(period, endedAt));
    return enter(database.sql(), ensureBoard(database.sql(), key), run.receipt.player, entry);
  };
  enterIn(Period::Day);
  enterIn(Period::Week);
  return enterIn(Period::All);
}

BoardPage readBoard(Database& database, const BoardQuery& query) {
  soci::session& sql = database.sql();
  // One snapshot for the ranks and the rows.
  const soci::transaction snapshot(sql);
  const auto board = findBoard(sql, keyOf(query.board, query.course, query.period));
  if (!board) return {};
  if (!query.around) return pageAfter(sql, *board, query.after.value_or(beforeAll()), query.limit);

  const auto row = bestOf(sql, *board, *query.around);
  if (!row) return {};
  return pageAfter(sql, *board, stepBack(sql, *board, *row, (query.limit - 1) / 2), query.limit);
}

}  // namespace arcade::server
