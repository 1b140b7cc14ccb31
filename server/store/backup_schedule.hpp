#pragma once

#include <thread>

#include "server/store/base/database_location.hpp"
#include "server/store/sql/health.hpp"

namespace arcade::server {

/// A low-priority thread that makes SQLite's daily backup when it is due. It looks at start-up, and
/// then every hour.
std::jthread startDailyBackups(const DatabaseLocation& location, int keep, StoreHealth& health);

}  // namespace arcade::server
