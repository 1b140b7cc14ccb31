#include "client/view/ui/gamepad.hpp"

#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

constexpr std::array kButtonLabels{"A",      "B",     "X",  "Y",  "LB", "RB", "LT", "RT",
                                   "Select", "Start", "L3", "R3", "↑",  "↓",  "←",  "→"};

/// It takes more to tip the stick than to keep it tipped, so that a trembling one does not repeat.
int directionOf(float tilt, int before) {
  const int side = tilt > 0 ? 1 : -1;
  return std::abs(tilt) > (side == before ? 0.3F : 0.5F) ? side : 0;
}

}  // namespace

void Gamepad::readFirst(InputFrame& input) {
  for (const GamepadState& state : input.gamepads) {
    if (state.model != 0) return read(state, input);
  }
  *this = {};
}

void Gamepad::read(const GamepadState& state, InputFrame& input) {
  for (unsigned index = 0; index < kButtonLabels.size(); ++index) {
    if ((state.buttons >> index & 1U) == 0) continue;
    const std::string label = kButtonLabels.at(index);
    input.keysHeld.push_back("Pad" + label);
    if ((buttons_ >> index & 1U) == 0)
      input.events.emplace_back(pressOf({input.keysHeld.back(), label}));
  }

  const int x = directionOf(state.stick.x, x_);
  const int y = directionOf(state.stick.y, y_);
  if (x != x_ && x != 0)
    input.events.emplace_back(KeyPress{x < 0 ? Command::Left : Command::Right});
  if (y != y_ && y != 0) input.events.emplace_back(KeyPress{y < 0 ? Command::Up : Command::Down});
  input.move = x;
  input.downHeld = y > 0;
  buttons_ = state.buttons;
  x_ = x;
  y_ = y;
}

}  // namespace arcade::client
