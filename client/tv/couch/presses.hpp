#pragma once

#include "client/core/settings.hpp"
#include "client/tv/couch/key_clusters.hpp"
#include "client/view/ui/gamepad.hpp"

namespace arcade::client {

/// What one player has done in one frame, with a gamepad or a cluster of keys.
struct Presses {
  InputFrame game;                ///< As a `Pad` reads it.
  std::vector<Command> commands;  ///< Between races: `Action`, `Back` and the four directions.
  int heldRight = 0;              ///< -1, 0 or 1.
  int heldDown = 0;
  bool joins = false;  ///< It has a press with which a newcomer joins.
  bool start = false;  ///< A gamepad's Start, which is not among the others.

  bool has(Command command) const;
};

/// The bit of Start in a `GamepadState`.
inline constexpr unsigned kStartButton = 1U << 9U;

Presses pressesOf(const KeyCluster& cluster, const InputFrame& input);
/// `reader` must be given each of that gamepad's states. `settings` have its buttons for a game.
Presses pressesOf(Gamepad& reader, const GamepadState& state, const Settings& settings);
/// So that the screen does not get them.
void removePresses(const KeyCluster& cluster, InputFrame& input);

}  // namespace arcade::client
