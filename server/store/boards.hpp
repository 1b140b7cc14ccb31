#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/rooms/ports.hpp"
#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

/// A place in a board's order. It stays valid whatever is stored later.
struct Cursor {
  int cost = 0;
  long long endedAtMs = 0;
  std::string run;

  std::string text() const;
  static std::optional<Cursor> parse(std::string_view text);
};

struct BoardQuery {
  BoardId board;
  std::string course = "random";
  std::string period = "all";  ///< From `periodKey`.
  int limit = limits::kDefaultPageRows;
  std::optional<Cursor> after;
  std::optional<PlayerId> around;
};

struct BoardPage {
  std::vector<BoardEntry> entries;
  std::optional<std::string> next;
};

/// Enters a stored run on its boards, inside the caller's transaction. True for an all-time best.
bool rankRun(Database& database, const FinishedRun& run, WallTime endedAt);

/// Empty for a board that nobody is on, or around a player who is not on it.
BoardPage readBoard(Database& database, const BoardQuery& query);

}  // namespace arcade::server
