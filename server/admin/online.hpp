#pragma once

#include <string>
#include <vector>

#include "server/records/people.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::server {

struct Online {
  std::vector<OnlinePlayer> players;
  std::size_t serversAnswered = 0;
  std::size_t serversSilent = 0;
};

/// Asks the running servers, and waits up to 3 s for their answers.
Online askWhoIsOnline(Database& database);

/// A heading for each room, and under it a line for each of its people.
std::vector<std::string> describeRooms(std::vector<OnlinePlayer> players);

}  // namespace arcade::server
