#pragma once

#include "common/games/lane.hpp"

namespace arcade::test {

inline constexpr Controls kPress{.action = true};
constexpr Controls moving(int direction) {
  return {.steering = {false, static_cast<std::int16_t>(direction)}};
}
constexpr Controls aiming(int xPx) { return {.steering = {true, static_cast<std::int16_t>(xPx)}}; }

template <Game State>
State started(Mode mode = Mode::Survival, Seed seed = 1) {
  return Lane({&State::kInfo, mode, seed}).as<State>();
}

/// Steps a bare game as a lane would, so that a test can set up its state by hand.
template <Game State>
void step(State& state, Controls controls = {}, Tick ticks = 1) {
  for (; ticks > 0; --ticks) {
    ++state.run.tick;
    state.run.cues = 0;
    state.step(controls);
  }
}

template <Game State>
bool playing(const State& state) {
  return state.run.outcome == Outcome::Playing;
}

}  // namespace arcade::test
