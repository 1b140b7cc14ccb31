#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/scores.hpp"
#include "server/store/scores/cursor.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::server {

/// The order of one board, which has a row for each player.
///
/// Consecutive rows are grouped into blocks, and each block stores its number of rows. A row's rank
/// is the sum of the earlier blocks' sizes plus the row's position in its own block. Finding it
/// costs the same however many players share a score.
class Ranking {
 public:
  static constexpr int kMaxBlockRows = 2048;

  struct Entry {
    PlayerId player;
    Cursor row;
    std::optional<Cursor> beaten;
  };

  /// Call the methods that change it inside a write transaction.
  Ranking(Database& database, int board) : database_(&database), board_(board) {}

  int board() const { return board_; }
  std::optional<Cursor> rowOf(const PlayerId& player) const;
  std::map<PlayerId, Cursor> rowsOf(const std::set<PlayerId>& players) const;
  /// How many rows are at or before `cursor`.
  std::int64_t rowsThrough(const Cursor& cursor) const;
  std::int64_t size() const;
  /// The cursor for a page that shows `rowsAbove` rows before `row`.
  Cursor stepBack(const Cursor& row, int rowsAbove) const;

  /// Takes the entries in order, and makes each its player's row unless that is at least as good.
  /// Returns those that it took, each with the row that it replaced.
  std::vector<Entry> enter(std::span<const Entry> entries);
  void withdraw(const PlayerId& player);
  /// Deletes up to `limit` rows from the top, and returns their runs.
  std::vector<std::string> withdrawFirst(int limit);

 private:
  struct Block {
    Cursor start;
    int rows = 0;
  };
  /// By how many rows each position has grown.
  using Changes = std::map<Cursor, int>;

  std::optional<Block> blockOf(const Cursor& row) const;
  /// The blocks that `changes` fall into, with their new sizes.
  std::vector<Block> blocksAfter(const Changes& changes) const;
  /// Call it when the rows have been changed.
  void recount(const Changes& changes);

  Database* database_;
  int board_;
};

}  // namespace arcade::server
