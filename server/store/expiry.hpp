#pragma once

#include <string>

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

/// One pass that deletes past days' and weeks' boards, then old runs that hold no place on a board,
/// and players with no run left. It goes in short transactions, so that new runs do not wait.
class Sweep {
 public:
  Sweep(WallTime now, std::chrono::days keep) : now_(now), keep_(keep) {}

  /// False once the pass is over.
  bool step(Database& database);

 private:
  bool expireRuns(Database& database);

  WallTime now_;
  std::chrono::days keep_;
  std::int64_t lastEndedAtMs_ = 0;
  std::string lastRun_;
};

}  // namespace arcade::server
