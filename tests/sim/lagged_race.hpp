#pragma once

#include <functional>
#include <vector>

#include "tests/sim/world.hpp"

namespace arcade::test {

/// One race in a private room, with a player on each of the networks.
struct LaggedRace {
  struct Result {
    bool exact = false;      ///< The server's run is the one that the same presses give offline.
    bool converged = false;  ///< The player's own screen ended on the server's run.
    int lateInputs = 0;
    int corrections = 0;
    Tick ticks = 0;
    Assist assist = Assist::None;
  };

  Course course;
  std::vector<FakePath::Quality> networks;
  /// Each network stalls for this long, every two seconds or so.
  Micros stall{};
  /// Here the players let go of the controls, or leave a sprint, which would go on without them.
  Tick lastTick = kMaxRunTicks;
  std::vector<Assist> assists;  ///< For the first players.
  /// Gets every frame of the first player's race.
  std::function<void(const client::LiveRace&)> onFrame;

  std::vector<Result> run(World& world) const;
};

}  // namespace arcade::test
