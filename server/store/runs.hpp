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

/// Inside the caller's write transaction. A run that is already there is skipped, so it can safely
/// be tried again. Returns those of `allBoards` whose rows may have changed.
std::vector<BoardId> storeRun(Database& database, const DatedRun& dated);

Expected<Replay> loadReplay(Database& database, const std::string& id);

/// Loads a run and plays it again.
Expected<GhostRun> loadGhost(Database& database, const std::string& id);

/// The run must be there.
RunSummary summaryOf(Database& database, const std::string& id);

}  // namespace arcade::server
