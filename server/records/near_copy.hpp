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

/// How close honest runs come to a run, which decides what it takes to be a copy of it.
enum class Line : std::uint8_t {
  Fresh,   ///< On a seed, where nobody plays quite like anyone else.
  Common,  ///< On a drawn course, where steady players can agree to a tick from start to finish.
  Record,  ///< The same, but nearer to the champion's time than to gold, which autopilots seldom
           ///< are.
};
/// For a run that took `ticks`.
Line lineOf(const Course& course, Tick ticks);

/// `line` is the original's.
std::optional<NearCopy> findNearCopy(Line line, std::span<const Input> original,
                                     std::span<const Input> copy);

}  // namespace arcade::server
