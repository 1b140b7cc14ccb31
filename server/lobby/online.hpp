#pragma once

#include <vector>

#include "server/records/people.hpp"

namespace arcade::server {

class Players;

std::vector<OnlinePlayer> listOnline(const Players& players);

}  // namespace arcade::server
