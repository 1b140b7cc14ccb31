#include "server/store/scores/ranking.hpp"

#include <sstream>

#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

template <class... Values>
std::optional<Cursor> selectCursor(Database& database, std::string_view sql,
                                   const Values&... values) {
  auto found = database.row<int, std::int64_t, std::string>(sql, values...);
  if (!found) return std::nullopt;
  auto& [cost, endedAtMs, run] = *found;
  return Cursor{cost, endedAtMs, std::move(run)};
}

}  // namespace

std::optional<Cursor> Ranking::rowOf(const PlayerId& player) const {
  return selectCursor(
      *database_,
      "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board AND player = :player", board_,
      player);
}

std::int64_t Ranking::rowsThrough(const Cursor& cursor) const {
  const auto block = blockOf(cursor);
  if (!block) return 0;
  const Cursor& start = block->start;
  const auto before = database_->value<std::int64_t>(
      "SELECT coalesce(sum(players), 0) FROM blocks WHERE board = :board"
      " AND (cost, ended_at_ms, run) < (:cost, :ended, :run)",
      board_, start.cost, start.endedAtMs, start.run);
  const auto within = database_->value<std::int64_t>(
      "SELECT count(*) FROM bests WHERE board = :board"
      " AND (cost, ended_at_ms, run) >= (:first_cost, :first_ended, :first_run)"
      " AND (cost, ended_at_ms, run) <= (:cost, :ended, :run)",
      board_, start.cost, start.endedAtMs, start.run, cursor.cost, cursor.endedAtMs, cursor.run);
  return *before + *within;
}

std::int64_t Ranking::size() const {
  return *database_->value<std::int64_t>(
      "SELECT coalesce(sum(players), 0) FROM blocks WHERE board = :board", board_);
}

Cursor Ranking::stepBack(const Cursor& row, int rowsAbove) const {
  return selectCursor(*database_,
                      "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board"
                      " AND (cost, ended_at_ms, run) < (:cost, :ended, :run)"
                      " ORDER BY cost DESC, ended_at_ms DESC, run DESC LIMIT 1 OFFSET :rows",
                      board_, row.cost, row.endedAtMs, row.run, rowsAbove)
      .value_or(Cursor{});
}

std::vector<Ranking::Entry> Ranking::enter(std::span<const Entry> entries) {
  std::set<PlayerId> players;
  for (const Entry& entry : entries) players.insert(entry.player);
  std::map<PlayerId, Cursor> bests = rowsOf(players);

  std::vector<Entry> taken;
  Changes changes;
  for (const Entry& entry : entries) {
    const auto [best, isFirst] = bests.try_emplace(entry.player, entry.row);
    if (!isFirst && best->second.cost <= entry.row.cost) continue;
    taken.push_back({entry.player, entry.row});
    ++changes[entry.row];
    if (isFirst) continue;
    --changes[best->second];
    taken.back().beaten = std::exchange(best->second, entry.row);
  }

  BulkStatement rows("INSERT INTO bests (board, player, cost, ended_at_ms, run) VALUES ",
                     " ON CONFLICT (board, player) DO UPDATE SET cost = excluded.cost,"
                     " ended_at_ms = excluded.ended_at_ms, run = excluded.run");
  for (const auto& [player, row, beaten] : taken) {
    if (row == bests.at(player)) rows.add(board_, player, row.cost, row.endedAtMs, row.run);
  }
  rows.run(*database_);
  recount(changes);
  return taken;
}

void Ranking::withdraw(const PlayerId& player) {
  const auto row = rowOf(player);
  if (!row) return;
  database_->run("DELETE FROM bests WHERE board = :board AND player = :player", board_, player);
  recount({{*row, -1}});
}

std::vector<std::string> Ranking::withdrawFirst(int limit) {
  std::vector<std::string> runs;
  Changes changes;
  for (const auto& [cost, endedAtMs, run] : database_->rows<int, std::int64_t, std::string>(
           "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board"
           " ORDER BY cost, ended_at_ms, run LIMIT :rows",
           board_, limit)) {
    runs.push_back(run);
    changes[{cost, endedAtMs, run}] = -1;
  }
  if (changes.empty()) return runs;
  const Cursor& last = changes.rbegin()->first;
  database_->run(
      "DELETE FROM bests WHERE board = :board"
      " AND (cost, ended_at_ms, run) <= (:cost, :ended, :run)",
      board_, last.cost, last.endedAtMs, last.run);
  recount(changes);
  return runs;
}

std::map<PlayerId, Cursor> Ranking::rowsOf(const std::set<PlayerId>& players) const {
  // A subquery can give only one column.
  BulkStatement select(
      "SELECT column1, coalesce((SELECT cost || ' ' || ended_at_ms || ' ' || run FROM bests"
      " WHERE board = :board AND player = column1), '') FROM (VALUES ",
      ") AS wanted", {cellOf(board_)});
  std::map<PlayerId, Cursor> rows;
  for (const auto& [player, text] :
       select.addEach(players).rows<PlayerId, std::string>(*database_)) {
    if (text.empty()) continue;
    Cursor& row = rows[player];
    std::istringstream(text) >> row.cost >> row.endedAtMs >> row.run;
  }
  return rows;
}

std::optional<Ranking::Block> Ranking::blockOf(const Cursor& row) const {
  auto found = database_->row<int, std::int64_t, std::string, int>(
      "SELECT cost, ended_at_ms, run, players FROM blocks WHERE board = :board"
      " AND (cost, ended_at_ms, run) <= (:cost, :ended, :run)"
      " ORDER BY cost DESC, ended_at_ms DESC, run DESC LIMIT 1",
      board_, row.cost, row.endedAtMs, row.run);
  if (!found) return std::nullopt;
  auto& [cost, endedAtMs, run, rows] = *found;
  return Block{{cost, endedAtMs, std::move(run)}, rows};
}

std::vector<Ranking::Block> Ranking::blocksAfter(const Changes& changes) const {
  const Cursor& first = changes.begin()->first;
  const Cursor& last = changes.rbegin()->first;
  const Block top = blockOf(first).value_or(Block{});
  std::map<Cursor, int> sizes{{top.start, top.rows}};
  for (const auto& [cost, endedAtMs, run, rows] :
       database_->rows<int, std::int64_t, std::string, int>(
           "SELECT cost, ended_at_ms, run, players FROM blocks WHERE board = :board"
           " AND (cost, ended_at_ms, run) > (:first_cost, :first_ended, :first_run)"
           " AND (cost, ended_at_ms, run) <= (:cost, :ended, :run)",
           board_, first.cost, first.endedAtMs, first.run, last.cost, last.endedAtMs, last.run))
    sizes[{cost, endedAtMs, run}] = rows;

  std::vector<Block> blocks;
  for (const auto& [row, change] : changes) {
    const auto& [start, rows] = *std::prev(sizes.upper_bound(row));
    if (blocks.empty() || blocks.back().start != start) blocks.push_back({start, rows});
    blocks.back().rows += change;
  }
  return blocks;
}

void Ranking::recount(const Changes& changes) {
  if (changes.empty()) return;
  // In the tour's ranking, one run may stand for several totals over time.
  BulkStatement before("DELETE FROM blocks WHERE board = :board AND cost || ' ' || run IN (", ")",
                       {cellOf(board_)});
  BulkStatement after("INSERT INTO blocks (board, cost, ended_at_ms, run, players) VALUES ");
  for (auto [start, rows] : blocksAfter(changes)) {
    before.add(std::to_string(start.cost) + ' ' + start.run);
    // Split a block that has grown too large.
    for (constexpr int kKept = kMaxBlockRows / 2; rows > kMaxBlockRows; rows -= kKept) {
      after.add(board_, start.cost, start.endedAtMs, start.run, kKept);
      start = selectCursor(*database_,
                           "SELECT cost, ended_at_ms, run FROM bests WHERE board = :board"
                           " AND (cost, ended_at_ms, run) >= (:cost, :ended, :run)"
                           " ORDER BY cost, ended_at_ms, run LIMIT 1 OFFSET :rows",
                           board_, start.cost, start.endedAtMs, start.run, kKept)
                  .value();
    }
    if (rows > 0) after.add(board_, start.cost, start.endedAtMs, start.run, rows);
  }
  before.run(*database_);
  after.run(*database_);
}

}  // namespace arcade::server
