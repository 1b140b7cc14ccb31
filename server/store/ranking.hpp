#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/protocol/scores.hpp"
#include "server/store/cursor.hpp"
#include "server/store/database.hpp"

namespace arcade::server {

/// One board's order: a row for each player, and the rank of any of them.
///
/// The rows are counted in blocks. A rank is the sum of the blocks before a row, and a count within
/// its own, so it costs the same however many players share a score.
class Ranking {
 public:
  static constexpr int kMaxBlockRows = 2048;

  /// Everything that changes it must be inside a write transaction.
  Ranking(Database& database, int board) : database_(&database), board_(board) {}

  int board() const { return board_; }
  std::optional<Cursor> rowOf(const PlayerId& player) const;
  /// How many rows are at or before `cursor`.
  std::int64_t rowsThrough(const Cursor& cursor) const;
  std::int64_t size() const;
  /// The cursor after which a page has `rowsAbove` rows before `row`.
  Cursor stepBack(const Cursor& row, int rowsAbove) const;

  /// False if the player's row is already as good.
  bool enter(const PlayerId& player, const Cursor& row);
  void withdraw(const PlayerId& player);

 private:
  struct Block {
    Cursor start;
    int rows = 0;
  };

  void remove(const PlayerId& player, const Cursor& row);
  std::optional<Block> blockOf(const Cursor& row) const;
  void addBlock(const Block& block);
  void resize(const Cursor& start, int rows);
  void count(const Cursor& row, int change);

  Database* database_;
  int board_;
};

}  // namespace arcade::server
