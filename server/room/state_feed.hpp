#pragma once

#include "server/room/audience.hpp"
#include "server/room/race.hpp"
#include "server/room/token_bucket.hpp"

namespace arcade::server {

/// Sends `state` to the clients of one room that do not have the rules, each at its own rate. A
/// room has a budget of bytes for its racers and one for the rest, and past it they get fewer.
class StateFeed {
 public:
  void send(const Race& race, Race::StateTicks ticks, const Audience& audience, Ports& ports,
            RoomTime now);

 private:
  TokenBucket racers_;
  TokenBucket watchers_;
};

}  // namespace arcade::server
