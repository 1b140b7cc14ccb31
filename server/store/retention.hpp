#pragma once

#include <string>

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

/// One retention sweep. It deletes the boards of past days and weeks, old cups, saved rooms that
/// have ended, old runs that are on no board and in no cup, and players who have no run left. It
/// works in short transactions, so that it does not hold up new runs.
class RetentionSweep {
 public:
  RetentionSweep(WallTime now, std::chrono::days keep) : now_(now), keep_(keep) {}

  /// Does one transaction's worth of work. Returns false when the sweep is complete.
  bool step(Database& database);

 private:
  bool expireRuns(Database& database);

  WallTime now_;
  std::chrono::days keep_;
  std::int64_t lastEndedAtMs_ = 0;
  std::string lastRun_;
};

}  // namespace arcade::server
