#include "client/core/clock_sync.hpp"

#include <algorithm>

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// The interval widens by 1/150 of the time that passes, to follow a clock that is 0.5% off.
constexpr int kDriftDivisor = 150;
/// The game runs at most 1/20 faster or slower while the clock catches up.
constexpr int kSlewDivisor = 20;
constexpr Micros kJumpBeyond = 250ms;

}  // namespace

void ClockSync::sample(Micros sentAt, Micros serverTime, Micros receivedAt) {
  const Micros low = serverTime - receivedAt;
  const Micros high = serverTime - sentAt;
  const Micros drift = (receivedAt - sampledAt_) / kDriftDivisor;
  lowestOffset_ = std::max(lowestOffset_ - drift, low);
  highestOffset_ = std::min(highestOffset_ + drift, high);
  // Nothing in common means that one of the clocks has jumped.
  if (!roundTrip_ || lowestOffset_ > highestOffset_) {
    lowestOffset_ = low;
    highestOffset_ = high;
  }
  // A `start` may be read before the next `update`.
  if (!roundTrip_) offset_ = (low + high) / 2;
  sampledAt_ = receivedAt;
  roundTrip_ = (roundTrip_.value_or(high - low) + high - low) / 2;
}

void ClockSync::guess(Micros serverTime, Micros now) {
  if (!roundTrip_) offset_ = lowestOffset_ = highestOffset_ = serverTime - now;
}

void ClockSync::update(Micros now, bool gently) {
  const Micros error = (lowestOffset_ + highestOffset_) / 2 - offset_;
  const Micros step = (now - updatedAt_) / kSlewDivisor;
  offset_ +=
      gently && std::chrono::abs(error) < kJumpBeyond ? std::clamp(error, -step, step) : error;
  updatedAt_ = now;
}

}  // namespace arcade::client
