#pragma once

#include <optional>
#include <vector>

#include "server/store/periods.hpp"
#include "server/store/ranking.hpp"

namespace arcade::server {

struct BoardQuery {
  BoardId board;
  Period period = Period::All;  ///< A daily course has only its own day.
  Day today = 0;
  int limit = limits::kDefaultPageRows;
  std::optional<Cursor> after;
  std::optional<PlayerId> around;
};

/// Every board that a room can show.
std::vector<BoardId> allBoards();

/// Empty for a board that nobody has been on.
std::optional<Ranking> findRanking(Database& database, BoardId board, Period period, Day today);

/// Empty for a board that nobody is on, or around a player who is not on it.
BoardPage readBoard(Database& database, const BoardQuery& query);

// The rest change boards, inside the caller's write transaction.

/// Enters a stored run on the boards that it is fit for. True if it changed one of `allBoards`.
bool rankRun(Database& database, const PlayerId& player, const RunSummary& run, Day courseDay);

/// Takes a player off every board.
void unrankPlayer(Database& database, const PlayerId& player);

/// Deletes up to `maxRows` rows of boards whose day or week is over. False if there were none.
bool dropPastBoards(Database& database, Day today, int maxRows);

}  // namespace arcade::server
