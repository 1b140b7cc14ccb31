#pragma once

#include "common/games/breakout/rally/rules.hpp"

namespace arcade {

/// How far right of the paddle's middle a bot catches this ball, to send it at the best thing in
/// view. It goes no further out than `mostPercent` of the paddle's reach.
Milli bestCatchOffset(const BreakoutRally& state, BreakoutRally::Landing landing, int mostPercent);

}  // namespace arcade
