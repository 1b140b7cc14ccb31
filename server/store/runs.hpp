#pragma once

#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

struct DatedRun {
  FinishedRun run;
  WallTime endedAt;
};

/// Stores and ranks a run, inside the caller's write transaction. A run that is already stored is
/// skipped, so retrying is safe. Returns the boards in `allBoards` whose rows may have changed.
/// What its player should be told goes into `receipt`.
std::vector<BoardId> storeRun(Database& database, const DatedRun& dated,
                              RunReceipt* receipt = nullptr);

/// Empty if there is no such replay.
std::optional<std::string> nameInReplay(Database& database, const std::string& id);
Expected<Replay> loadReplay(Database& database, const std::string& id);

/// Loads a run, and replays it to verify its result.
Expected<GhostRun> loadGhost(Database& database, const std::string& id);

/// The run must exist.
RunSummary summaryOf(Database& database, const std::string& id);

}  // namespace arcade::server
