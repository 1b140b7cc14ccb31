#pragma once

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// A gamepad in the standard layout, as a platform finds it on one frame.
struct GamepadState {
  bool south = false;  ///< A on one maker's pads, and the cross on another's.
  bool east = false;
  bool west = false;
  bool north = false;
  bool shoulder = false;  ///< Either one.
  bool start = false;
  Vec dpad;   ///< Each part -1, 0 or 1, with y down.
  Vec stick;  ///< The left one; each part from -1 to 1.
};

/// Turns a gamepad's states into the same input that keys give.
class Gamepad {
 public:
  void read(const GamepadState& state, InputFrame& input);

 private:
  GamepadState last_;
  int x_ = 0;
  int y_ = 0;
};

}  // namespace arcade::client
