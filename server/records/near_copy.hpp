#pragma once

#include <optional>
#include <span>

#include "common/games/catalog.hpp"
#include "common/sim/input.hpp"

namespace arcade::server {

/// A long stretch in which one run has every input of another, each within a tick of its time.
/// A fingerprint cannot find that, so two runs are compared directly.
/// docs/contributors/play-measurements.md says how the numbers were chosen.
struct NearCopy {
  /// No run with fewer inputs is taken for one.
  static constexpr int kLeastInputs = 10;
  /// Only so many of each run's first inputs are compared, which bounds the work.
  static constexpr std::size_t kComparedInputs = 600;

  // In the copy
  Tick firstTick = 0;
  Tick lastTick = 0;
  Tick lagTicks = 0;  ///< Behind the original, as a whole.
};

/// Players learn a drawn course's best line by heart, so there it takes more to be a copy.
std::optional<NearCopy> findNearCopy(const Course& course, std::span<const Input> original,
                                     std::span<const Input> copy);

}  // namespace arcade::server
