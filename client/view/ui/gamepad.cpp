#include "client/view/ui/gamepad.hpp"

namespace arcade::client {
namespace {

/// It takes more to tip the stick than to keep it tipped, so that a trembling one does not repeat.
int directionOf(float dpad, float stick, int before) {
  const float tilt = dpad != 0 ? dpad : stick;
  const int side = tilt > 0 ? 1 : -1;
  return std::abs(tilt) > (side == before ? 0.3F : 0.5F) ? side : 0;
}

}  // namespace

void Gamepad::read(const GamepadState& state, InputFrame& input) {
  const auto press = [&input](bool happened, Command command) {
    if (happened) input.events.emplace_back(KeyPress{command});
  };
  press(state.south && !last_.south, Command::Action);
  press((state.east && !last_.east) || (state.start && !last_.start), Command::Back);
  press(state.shoulder && !last_.shoulder, Command::Boost);
  press(state.west && !last_.west, Command::Restart);
  press(state.north && !last_.north, Command::Practise);

  const int x = directionOf(state.dpad.x, state.stick.x, x_);
  const int y = directionOf(state.dpad.y, state.stick.y, y_);
  press(x != x_ && x != 0, x < 0 ? Command::Left : Command::Right);
  press(y != y_ && y != 0, y < 0 ? Command::Up : Command::Down);
  if (x != 0) input.move = x;
  input.actionHeld = input.actionHeld || state.south;
  input.downHeld = input.downHeld || y > 0;
  last_ = state;
  x_ = x;
  y_ = y;
}

}  // namespace arcade::client
