#pragma once

#include "server/room/race/race.hpp"

// A race as it stands, in the forms that clients read.

namespace arcade::server {

msg::Start startOf(const Race& race, const RoomClock& clock, RoomTime now);
msg::Attack messageOf(const Race& race, const Referee::Flight& flight);

/// With every lane's settled state.
Update snapshotOf(const Race& race);
std::vector<LaneSummary> summariesOf(const Race& race);

/// Everything that a client needs in order to begin. Only a summarised race's depends on whose it
/// is.
Frame syncFrame(const Race& race, std::optional<int> ownLane);
/// In a summarised race, for a client that begins to follow these lanes.
Frame lanesFrame(const Race& race, std::span<const int> lanes);

}  // namespace arcade::server
