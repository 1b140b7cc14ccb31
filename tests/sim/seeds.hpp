#pragma once

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "common/sim/units.hpp"

namespace arcade::test {

/// Runs `simulate` on the first `count` seeds, or on ARCADE_SEED alone, and names any that throws.
/// True if they all ran, so that totals over them mean something.
template <class Simulate>
bool forEachSeed(Seed count, Simulate simulate) {
  const char* chosen = std::getenv("ARCADE_SEED");
  const Seed first = chosen != nullptr ? static_cast<Seed>(std::stoul(chosen)) : 0;
  int failures = 0;
  for (Seed seed = first; seed < first + (chosen != nullptr ? 1 : count) && failures < 5; ++seed) {
    try {
      simulate(seed);
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what() << ". Repeat it with ARCADE_SEED=" << seed;
      ++failures;
    }
  }
  return chosen == nullptr && failures == 0;
}

}  // namespace arcade::test
