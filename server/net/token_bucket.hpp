#pragma once

#include <algorithm>

#include "common/sim/units.hpp"

namespace arcade::server {

/// Allows `burst` events at once, and `perSecond` in the long run.
class TokenBucket {
 public:
  constexpr TokenBucket(int perSecond, int burst)
      : interval_(1'000'000 / perSecond), window_(interval_ * burst) {}

  constexpr bool take(Micros now) {
    const Micros fullAt = std::max(fullAt_, now) + interval_;
    if (fullAt - now > window_) return false;
    fullAt_ = fullAt;
    return true;
  }

 private:
  Micros interval_;
  Micros window_;
  Micros fullAt_ = Micros::min();
};

}  // namespace arcade::server
