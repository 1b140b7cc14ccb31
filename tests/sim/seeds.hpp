#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "common/sim/units.hpp"

namespace arcade::test {

/// Runs `simulate` on the first `count` seeds, and names any that throws. ARCADE_SEED chooses one
/// seed instead, and with ARCADE_SEEDS that many from there on. True if all ran and they were at
/// least `count`, so that totals over them mean something.
template <class Simulate>
bool forEachSeed(Seed count, Simulate simulate) {
  const auto setting = [](const char* name) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::optional(static_cast<Seed>(std::stoul(text))) : std::nullopt;
  };
  const std::optional<Seed> chosen = setting("ARCADE_SEED");
  const Seed first = chosen.value_or(0);
  const Seed wanted = setting("ARCADE_SEEDS").value_or(chosen ? 1 : count);
  int failures = 0;
  for (Seed seed = first; seed < first + wanted && failures < 5; ++seed) {
    try {
      simulate(seed);
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what() << ". Repeat it with ARCADE_SEED=" << seed;
      ++failures;
    }
  }
  return wanted >= count && failures == 0;
}

}  // namespace arcade::test
