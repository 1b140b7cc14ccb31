#pragma once

#include <set>
#include <string>

#include "common/protocol/messages.hpp"

namespace arcade::test {

/// Reads all that the server says, and fails when a room breaks an invariant.
class RoomAudit {
 public:
  void read(const Frame& frame);

  const std::vector<std::string>& codes() const { return codes_; }
  const std::set<std::string>& errorCodes() const { return errorCodes_; }

 private:
  void check(const msg::Room& room);

  std::string lastFrame_;
  std::vector<std::string> codes_;
  std::set<std::string> errorCodes_;
};

}  // namespace arcade::test
