#pragma once

#include <string>
#include <vector>

namespace arcade::server {

class Players;

/// Someone who is connected or holds a seat, in words for an operator.
struct OnlinePlayer {
  std::string id;
  std::string name;
  std::string role;  ///< Such as "host" or "spectator, away".
  std::string room;  ///< Its code and what it is doing. Empty if they are in none.
};

std::vector<OnlinePlayer> listOnline(const Players& players);

}  // namespace arcade::server
