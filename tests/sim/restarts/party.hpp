#pragma once

#include "tests/sim/restarts/fleet.hpp"
#include "tests/sim/world.hpp"

namespace arcade::test {

/// A Fleet and its players, on one virtual clock. The seed decides everything.
struct Party {
  /// Long, to be quick, but a client whose clock is catching up must still see every tick.
  static constexpr Micros kStep{15'000};

  Party(SimDisk& disk, int machines, Seed seed) : fleet(disk, machines, seed), dice(seed, 2) {}

  Micros randomTime(Micros most) { return Micros{dice.between(0, static_cast<int>(most.count()))}; }
  /// True about once in each `interval`, if it is asked on every step.
  bool happensEvery(Micros interval) { return randomTime(interval) < kStep; }

  void step() {
    fleet.step(kStep);
    for (SimPlayer& player : players) player.step();
  }

  template <class Done>
  void runUntil(Done done, Micros timeout, const char* failure) {
    for (const Micros end = fleet.now() + timeout; !done(); step())
      require(fleet.now() < end, failure);
  }

  Fleet fleet;
  Dice dice;
  std::deque<SimPlayer> players;
};

}  // namespace arcade::test
