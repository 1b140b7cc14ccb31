#pragma once

#include <vector>

#include "common/sim/dice.hpp"
#include "common/sim/input.hpp"

namespace arcade::test {

/// About three presses a second, in no rhythm. The same seed gives the same ones, `shift` later.
inline std::vector<Input> unevenPresses(Seed seed, int seconds, Tick shift = 0) {
  std::vector<Input> presses;
  Dice dice(seed, 0);
  for (Tick tick = 20; tick < seconds * kTicksPerSecond; tick += dice.between(8, 32))
    presses.push_back({tick + shift});
  return presses;
}

/// Each is moved by up to one tick.
inline std::vector<Input> jittered(std::vector<Input> presses, Seed seed = 1) {
  Dice dice(seed, 1);
  for (Input& press : presses) press.tick += dice.between(-1, 1);
  return presses;
}

}  // namespace arcade::test
