#pragma once

#include "common/games/swing/rally/rules.hpp"

// What would come of a press, found by playing on for a bounded time with no assist or shield.

namespace arcade::swing {

/// Whether a player who grabs now, and hangs on, gets through the swing.
bool grabIsSafe(const SwingRally& state);
/// Whether a player who lets go now can reach a lantern that is safe to grab.
bool releaseIsSafe(const SwingRally& state);

}  // namespace arcade::swing
