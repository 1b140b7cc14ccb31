#pragma once

#include <span>

#include "server/room/cup/cup_run.hpp"

namespace arcade::server {

/// Up to four awards, each to the person who was best at it, and never two to one person. Bots
/// get none. `table` is best first.
std::vector<CupAward> awardsOf(std::span<const CupRound> rounds, std::span<const CupRow> table);

}  // namespace arcade::server
