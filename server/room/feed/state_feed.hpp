#pragma once

#include "server/room/base/token_bucket.hpp"
#include "server/room/feed/audience.hpp"
#include "server/room/race/race.hpp"

namespace arcade::server {

/// Sends `state` to the clients of one room that do not have the rules, each at its own rate. A
/// room has a budget of bytes for its racers and one for the rest, and past it they get fewer.
class StateFeed {
 public:
  void restart(const Race& race) { lastTick_ = race.settledTick() - limits::kJsonStateTicks; }
  /// Call once a tick, and when the race has ended.
  void send(const Race& race, const Audience& audience, Sender& sender, RoomTime now);

 private:
  Tick lastTick_ = 0;
  TokenBucket racers_;
  TokenBucket watchers_;
};

}  // namespace arcade::server
