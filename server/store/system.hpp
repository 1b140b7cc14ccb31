#pragma once

#include <cstdint>

#include "server/store/periods.hpp"

namespace arcade::server {

WallTime wallClock();

/// Unpredictable, so fit for secrets.
std::uint64_t secureRandomBits();

}  // namespace arcade::server
