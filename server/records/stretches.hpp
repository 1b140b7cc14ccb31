#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/sim/input.hpp"

namespace arcade::server {

/// The fingerprint of a long stretch of a run's presses, or of its steering. It is made from the
/// times between the inputs, so it stays the same when all of them are shifted.
struct Stretch {
  /// It has at least this many inputs that do not just keep up a rhythm.
  /// docs/contributors/play-measurements.md says how the number was chosen.
  static constexpr int kLeastInputs = 20;
  static constexpr Tick kLeastTicks = 10 * kTicksPerSecond;

  std::uint64_t hash = 0;
  Tick firstTick = 0;
  Tick lastTick = 0;
};

/// About one for every 5 s of play. The inputs themselves decide where each begins, so a copy of
/// part of a run has the same ones there. They are sorted by hash.
std::vector<Stretch> stretchesOf(std::span<const Input> inputs,
                                 int leastInputs = Stretch::kLeastInputs);

/// Those that no other honest run on this course has. On a drawn one, where steady players share
/// long stretches, that is only the whole run, and only if enough of its inputs tell.
std::vector<Stretch> stretchesOn(const Course& course, std::span<const Input> inputs);

}  // namespace arcade::server
