#pragma once

#include "common/sim/units.hpp"

namespace arcade::server {

class RoomClock;

/// A moment in a room's life. Unlike the server's clock, it means the same in every process.
using RoomTime = std::chrono::time_point<RoomClock, Micros>;

/// Converts between the server's clock and a room's.
class RoomClock {
 public:
  /// A clock that shows `shown` at `now`. Its offset is a whole number of milliseconds, so that the
  /// times in messages are exact on both clocks.
  explicit RoomClock(Micros now, RoomTime shown = {})
      : origin_(std::chrono::floor<std::chrono::milliseconds>(now - shown.time_since_epoch())) {}

  RoomTime at(Micros now) const { return RoomTime(now - origin_); }
  std::int64_t serverMillis(RoomTime time) const {
    return toMillis(origin_ + time.time_since_epoch());
  }

 private:
  Micros origin_;
};

}  // namespace arcade::server
