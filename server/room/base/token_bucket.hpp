#pragma once

#include <algorithm>

#include "common/protocol/expected.hpp"
#include "common/protocol/limits.hpp"

namespace arcade::server {

inline Problem tooManyCommands() {
  return {ErrorCode::TooManyRequests, tr("Not so fast. Try again in a moment.")};
}

/// Keeps events to a rate.
class TokenBucket {
 public:
  constexpr bool allows(limits::Rate rate, Micros now) const {
    return fullAt_ <= now + rate.interval * (rate.burst - 1);
  }
  constexpr void charge(limits::Rate rate, Micros now, std::int64_t count = 1) {
    fullAt_ = std::max(fullAt_, now) + rate.interval * count;
  }
  constexpr bool take(limits::Rate rate, Micros now) {
    if (!allows(rate, now)) return false;
    charge(rate, now);
    return true;
  }
  /// As good as new.
  constexpr bool full(Micros now) const { return fullAt_ <= now; }

 private:
  Micros fullAt_ = Micros::min();
};

}  // namespace arcade::server
