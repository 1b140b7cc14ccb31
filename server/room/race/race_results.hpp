#pragma once

#include "server/room/race/race.hpp"

namespace arcade::server {

/// `ghost` is the room's.
msg::Results resultsOf(const Race& race, const std::optional<GhostRun>& ghost);

/// Does nothing if `echo` is behind `original` already.
void placeBehind(msg::Results& results, const PlayerId& echo, const PlayerId& original);

/// For a run that has ended in a battle. Its place is final while the others still go on.
int placeInBattle(const Race& race, int lane);

}  // namespace arcade::server
