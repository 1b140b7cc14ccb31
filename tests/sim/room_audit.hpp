#pragma once

#include <map>
#include <set>
#include <string>

#include "common/protocol/messages.hpp"

namespace arcade::test {

/// Reads all that the server says, and fails when a room breaks an invariant.
class RoomAudit {
 public:
  void read(const Frame& frame);

  /// The latest that was said of a room.
  const msg::Room& room(const std::string& code) const { return rooms_.at(code); }
  const std::vector<std::string>& codes() const { return codes_; }
  const std::set<std::string>& errorCodes() const { return errorCodes_; }

 private:
  void check(const msg::Room& room);

  std::string lastFrame_;
  std::map<std::string, msg::Room> rooms_;
  std::vector<std::string> codes_;
  std::set<std::string> errorCodes_;
};

}  // namespace arcade::test
