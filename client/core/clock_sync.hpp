#pragma once

#include <optional>

#include "common/sim/units.hpp"

namespace arcade::client {

/// The server's clock, as seen from here.
///
/// A ping proves that the offset between the clocks lies in an interval as wide as its round trip.
/// Intersecting those intervals keeps the best of each direction, so a stalled ping does no harm.
class ClockSync {
 public:
  void sample(Micros sentAt, Micros serverTime, Micros receivedAt);
  /// A first guess from any message that carries the server's time. A sample overrules it.
  void guess(Micros serverTime, Micros now);
  /// Moves the clock towards the estimate: gently while racing, and otherwise at once.
  void update(Micros now, bool gently);

  Micros serverTime(Micros now) const { return now + offset_; }
  std::optional<Micros> roundTrip() const { return roundTrip_; }

 private:
  Micros lowestOffset_{};
  Micros highestOffset_{};
  Micros sampledAt_{};
  Micros offset_{};
  Micros updatedAt_{};
  std::optional<Micros> roundTrip_;
};

}  // namespace arcade::client
