#pragma once

#include "common/courses/solver.hpp"

// What the search for a way and a pilot's planning share.

namespace arcade::build_off {

/// There a press decides the next two seconds, and there is no ducking.
inline bool isSwing(const GameInfo& game) { return game.id == SwingRally::kVersion2.id; }

/// It never counts on a boost, since whoever has just crashed has none.
inline solver::Options plainSearchIn(const GameInfo& game, std::span<const Milli> line) {
  return {.asPerson = true, .boosts = false, .ducks = !isSwing(game), .plainLine = line};
}

}  // namespace arcade::build_off
