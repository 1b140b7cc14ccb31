#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "client/core/race_view.hpp"

namespace arcade::client {

/// Plays a run that was worked out beforehand, in a game with one button.
class PressScript {
 public:
  /// The presses up to `fromTick` have been played.
  PressScript(std::vector<Input> presses, Tick fromTick)
      : presses_(std::move(presses)), playedTick_(fromTick) {}

  /// A press whose tick has been missed comes late.
  Intent intentFor(const Lane& lane) {
    const Tick before = std::exchange(playedTick_, std::max(playedTick_, lane.tick() + 1));
    const auto isDue = [&](const Input& it) { return it.tick > before && it.tick <= playedTick_; };
    return {.presses = std::ranges::any_of(presses_, isDue) ? 1 : 0};
  }

 private:
  std::vector<Input> presses_;
  Tick playedTick_;
};

}  // namespace arcade::client
