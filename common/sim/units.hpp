#pragma once

#include <chrono>
#include <cstdint>

namespace arcade {

using Tick = std::int32_t;
using Seed = std::uint32_t;

/// Thousandths of a pixel. 64 bits, so that the product of two lengths cannot overflow.
using Milli = std::int64_t;

/// Time on a monotonic clock with any origin. Logic is handed it, and never reads a clock itself.
using Micros = std::chrono::microseconds;

inline constexpr Tick kTicksPerSecond = 60;
inline constexpr Tick kMaxRunTicks = 30 * 60 * kTicksPerSecond;

constexpr Milli px(std::int64_t pixels) { return pixels * 1000; }

/// Division that rounds down, also below zero. The divisor must be positive.
constexpr std::int64_t floorDiv(std::int64_t value, std::int64_t divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/// The last tick that has begun, `elapsed` after tick 0.
constexpr Tick tickAfter(Micros elapsed) {
  return static_cast<Tick>(floorDiv(elapsed.count() * kTicksPerSecond, 1'000'000));
}

/// The first moment that belongs to `tick`, counted from tick 0.
constexpr Micros timeOfTick(std::int64_t tick) {
  return Micros{-floorDiv(-tick * 1'000'000, kTicksPerSecond)};
}

constexpr std::int64_t toMillis(Micros time) { return floorDiv(time.count(), 1000); }

}  // namespace arcade
