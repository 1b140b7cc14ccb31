#pragma once

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// A gamepad, as a platform finds it on one frame.
struct GamepadState {
  /// One bit for each button, in the order of the W3C's standard layout.
  unsigned buttons = 0;
  Vec stick;  ///< The left one; each part from -1 to 1, with y down.
};

/// Turns a gamepad's states into the same input that keys give.
class Gamepad {
 public:
  void read(const GamepadState& state, InputFrame& input);

 private:
  unsigned buttons_ = 0;
  int x_ = 0;
  int y_ = 0;
};

}  // namespace arcade::client
