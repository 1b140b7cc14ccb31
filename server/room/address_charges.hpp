#pragma once

#include <map>
#include <vector>

#include "server/room/audience.hpp"
#include "server/room/room_state.hpp"

namespace arcade::server {

/// Counts a room's bots, and the courses that it skips, against the limits on its members'
/// addresses.
class AddressCharges {
 public:
  AddressCharges(const RoomState& state, const Audience& audience, Ports& ports)
      : state_(&state), audience_(&audience), ports_(&ports) {}

  void botAdded(const PlayerId& id, BotPermit permit) { botPermits_[id] = std::move(permit); }
  void memberRemoved(const PlayerId& id) { botPermits_.erase(id); }

  /// Call before a race starts. Its bots count until `endRace`.
  RaceAllowance beginRace();
  void endRace() { racingBotPermits_.clear(); }

  /// Call in a running race, before this member stops racing, or with `forEveryone` before they
  /// stop the race.
  void chargeIfCourseIsSkipped(const PlayerId& id, bool forEveryone, RoomTime now);

 private:
  bool everyoneSkipsTooManyCourses() const;
  /// How many bots may fill the empty seats.
  int permitFillingBots();

  const RoomState* state_;
  const Audience* audience_;
  Ports* ports_;
  std::map<PlayerId, BotPermit> botPermits_;
  std::vector<BotPermit> racingBotPermits_;  ///< A bot that is removed still has its lane.
};

}  // namespace arcade::server
