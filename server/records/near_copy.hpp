#pragma once

#include <optional>
#include <span>

#include "common/sim/input.hpp"

namespace arcade::server {

/// A long stretch in which one run has every input of another, each within a tick of its time.
/// A fingerprint cannot find that, so two runs are compared directly.
/// docs/contributors/play-measurements.md says how the numbers were chosen.
struct NearCopy {
  /// It has this many of the original's telling inputs: those that stand apart, and keep no rhythm.
  static constexpr int kEnoughInputs = 40;
  /// Or nine in ten of a shorter run's, if that makes this many.
  static constexpr int kLeastInputs = 20;
  /// Only so many of each run's first inputs are compared, which bounds the work.
  static constexpr std::size_t kComparedInputs = 600;

  // In the copy
  Tick firstTick = 0;
  Tick lastTick = 0;
  Tick lagTicks = 0;  ///< Behind the original, as a whole.
};

std::optional<NearCopy> findNearCopy(std::span<const Input> original, std::span<const Input> copy);

}  // namespace arcade::server
