#pragma once

#include "server/store/scores/boards.hpp"

// The boards and the page of a group. SQLite takes CROSS JOIN as the order in which to go: from the
// members to their rows, and never through a whole board.

namespace arcade::server {

/// The members' rows of a board, ranked among themselves. Call it inside a transaction.
RankedPage readGroupBoard(Database& database, const Ranking& ranking, const BoardQuery& query);

/// The table is for the month of `inMonth`, or else for today's. Only if `asker` is a member does
/// it have the cups that lead to tiles which players have placed.
std::optional<GroupPage> readGroup(Database& database, const std::string& id, Day today,
                                   std::optional<Day> inMonth = {}, const PlayerId& asker = {});

/// Where a player stands on a board among the members of all their groups. `before` was their row
/// until the run. Empty if there is nothing to tell.
std::optional<msg::Friends> compareWithFriends(Database& database, const Ranking& ranking,
                                               const RunReceipt& run,
                                               const std::optional<Cursor>& before);

}  // namespace arcade::server
