#pragma once

#include "client/view/ui/input.hpp"

namespace arcade::client {

/// Turns a gamepad's states into the same input that keys give.
class Gamepad {
 public:
  void read(const GamepadState& state, InputFrame& input);
  /// Reads the first of the frame's own that is plugged in.
  void readFirst(InputFrame& input);

 private:
  unsigned buttons_ = 0;
  int x_ = 0;
  int y_ = 0;
};

}  // namespace arcade::client
