#pragma once

#include "common/games/runner/rally/rules.hpp"

namespace arcade {

/// What the full assist adds to the player's controls. It slides under vultures, and jumps at the
/// last moment before a hazard or a fall. Such a jump is a stumble, which loses the pace and what a
/// close call pays, so that the player's own are better.
Controls withReflexes(RunnerRally& state, Controls controls);

}  // namespace arcade
