#pragma once

#include "server/room/race/race.hpp"

// A race as it stands, in the forms that clients read.

namespace arcade::server {

msg::Start startOf(const Race& race, const RoomClock& clock, RoomTime now);
msg::Attack messageOf(const Race& race, const Referee::Flight& flight);

std::vector<LaneSummary> summariesOf(const Race& race);

/// For a client that begins to get these lanes: each as it is settled, with its inputs since.
Update syncOf(const Race& race, std::span<const int> lanes);

}  // namespace arcade::server
