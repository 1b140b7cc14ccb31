#pragma once

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// What a player has done over time. Runs expire, so the streak is counted in `players`, and each
// all-time best that has been beaten stays in `past_bests`.

namespace arcade::server {

/// Fills in the medals, the streak and the history.
void addRecords(Database& database, PlayerPage& page, Day today);

}  // namespace arcade::server
