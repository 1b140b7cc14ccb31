#pragma once

#include <ostream>

#include "client/net/server_address.hpp"
#include "common/protocol/messages.hpp"

namespace arcade::client {

struct LoadPlan {
  ServerAddress server;
  msg::Create room;
  int players = 0;
  std::chrono::seconds duration{};  ///< Counted from when the last player has a seat.
  bool asPeople = false;
  Seed seed = 0;
  std::optional<std::string> password;
  bool expectsRestarts = false;
};

/// Fills rooms with players who race again and again, and prints progress each second. Throws
/// std::runtime_error if any player was dropped, or had a late input or a correction.
void runLoad(const LoadPlan& plan, std::ostream& out);

}  // namespace arcade::client
