#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/replay.hpp"
#include "server/rooms/ports.hpp"
#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

struct DatedRun {
  FinishedRun run;
  WallTime endedAt;
};

/// Stores and ranks runs, all or none. A run that is already there is skipped, so a batch can
/// safely be tried again. Returns the boards whose rows may have changed.
std::vector<BoardId> storeRuns(Database& database, std::span<const DatedRun> runs);

std::optional<Replay> loadReplay(Database& database, const std::string& id);

}  // namespace arcade::server
