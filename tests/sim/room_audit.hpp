#pragma once

#include <set>
#include <string>

#include "common/protocol/messages.hpp"

namespace arcade::test {

/// Reads all that the server says, and fails when a room breaks an invariant.
class RoomAudit {
 public:
  /// After a restart, a room keeps its host while it waits for them.
  explicit RoomAudit(bool restarts = false) : restarts_(restarts) {}

  void read(const Frame& frame);

  const std::vector<std::string>& codes() const { return codes_; }
  const std::set<std::string>& errorCodes() const { return errorCodes_; }
  /// The ids of the runs that players have been told are stored.
  const std::set<std::string>& announcedRuns() const { return announcedRuns_; }

 private:
  void check(const msg::Room& room);
  void checkWay(const LiveBuildOff& buildOff);

  bool restarts_;
  std::set<std::string> announcedRuns_;
  std::map<std::string, std::vector<Input>> checkedWays_;  ///< By their course's file.
  std::string lastFrame_;
  std::vector<std::string> codes_;
  std::set<std::string> errorCodes_;
};

}  // namespace arcade::test
