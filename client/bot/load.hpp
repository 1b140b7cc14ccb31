#pragma once

#include <ostream>

#include "client/net/server_address.hpp"
#include "common/protocol/messages.hpp"

namespace arcade::client {

struct LoadPlan {
  ServerAddress server;
  msg::Create room;
  int players = 0;
  std::chrono::seconds duration{};  ///< From when the last player has a seat.
  bool asPeople = false;
  Seed seed = 0;
  std::optional<std::string> password;
};

/// Fills rooms with players who race again and again, and reports each second. Throws
/// std::runtime_error, with a sentence, if any of them were dropped or fell out of step.
void runLoad(const LoadPlan& plan, std::ostream& out);

}  // namespace arcade::client
