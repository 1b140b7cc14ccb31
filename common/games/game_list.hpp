#pragma once

#include <variant>

#include "common/games/breakout/rally/rules.hpp"
#include "common/games/breakout/rules.hpp"
#include "common/games/flappy/rally/rules.hpp"
#include "common/games/flappy/rules.hpp"
#include "common/games/runner/rally/rules.hpp"
#include "common/games/runner/rules.hpp"
#include "common/games/shooter/rally/rules.hpp"
#include "common/games/shooter/rules.hpp"
#include "common/games/swing/rally/rules.hpp"
#include "common/games/swing/rules.hpp"

namespace arcade {

template <Game... States>
using GameList = std::variant<States...>;

/// Whatever a lane can hold. game_list.cpp lists the versions of their rules.
using AnyState = GameList<Runner, RunnerRally, Flappy, FlappyRally, Breakout, BreakoutRally,
                          Shooter, ShooterRally, Swing, SwingRally>;

}  // namespace arcade
