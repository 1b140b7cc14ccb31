#pragma once

#include "common/games/flappy/rally/rules.hpp"

// Finds the ways between the hazards of any layout, with no marks to follow.

namespace arcade::flappy {

/// The height nearest to the bird's at which it can pass a slice, and the x by which it must be
/// there. If nothing or everything is in the way, that is its own height.
Point nearestOpening(const FlappyRally& state, int slice);

/// How far the bird must rise at once, or sink if it is negative, to have a way past what lies just
/// ahead. It is 0 while flapping or diving could still do it, so good play never meets it.
Milli riseToMissHazards(const FlappyRally& state);

}  // namespace arcade::flappy
