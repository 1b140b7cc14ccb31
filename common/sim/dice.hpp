#pragma once

#include <cstdint>

#include "common/sim/units.hpp"

namespace arcade {

/// Random numbers that are the same on every machine (SplitMix64).
///
/// Each piece of a course makes its own dice from the seed and its index. A lane therefore carries
/// no generator state, and nothing that a player does can shift what comes later.
class Dice {
 public:
  constexpr Dice(Seed seed, std::int64_t index)
      : state_(scramble((std::uint64_t{seed} << 32U) ^ static_cast<std::uint64_t>(index))) {}

  constexpr std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    return scramble(state_);
  }

  /// Uniform in [low, high], which must span less than 2^32. The bias is below span / 2^32.
  constexpr std::int32_t between(std::int32_t low, std::int32_t high) {
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<std::int32_t>(low +
                                     static_cast<std::int64_t>((next() >> 32U) * span >> 32U));
  }

  constexpr bool chance(std::int32_t percent) { return between(0, 99) < percent; }

 private:
  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace arcade
