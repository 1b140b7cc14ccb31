#pragma once

#include <cstdint>

#include "server/store/periods.hpp"

namespace arcade::server {

WallTime wallClock();

/// Unpredictable, so fit for secrets.
std::uint64_t secureRandomBits();

/// From now on, where the calling thread shares a core with ticks, they come first.
void yieldToOtherThreads();

}  // namespace arcade::server
