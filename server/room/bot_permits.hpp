#pragma once

#include <map>

#include "server/room/feed/audience.hpp"
#include "server/room/state/room_state.hpp"

namespace arcade::server {

/// Counts a room's bots against the quotas of its members' addresses.
class BotPermits {
 public:
  void botAdded(const PlayerId& id, Permit permit) { seated_[id] = std::move(permit); }
  void memberRemoved(const PlayerId& id) { seated_.erase(id); }

  /// Call before a race starts. Its bots count until `endRace`. Returns how many more may fill its
  /// empty seats.
  int beginRace(const RoomState& state, const Audience& audience, Limiter& limiter);
  void endRace() { racing_.clear(); }

 private:
  /// From the first member whose address has one left.
  bool take(Quota quota, const Audience& audience, Limiter& limiter);

  std::map<PlayerId, Permit> seated_;
  std::vector<Permit> racing_;  ///< A bot that is removed still has its lane.
};

}  // namespace arcade::server
