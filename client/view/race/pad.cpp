#include "client/view/race/pad.hpp"

namespace arcade::client {

bool isAction(const InputEvent& event) {
  const auto* key = std::get_if<KeyPress>(&event);
  if (key == nullptr) return std::holds_alternative<Click>(event);
  return key->command == Command::Action || key->alsoAction;
}

Intent Pad::read(const InputFrame& input, const GameInfo& game, const Stage& stage, double clock) {
  int presses = 0;
  int move = input.move;
  for (const InputEvent& event : input.events) {
    if (isAction(event)) ++presses;
    // A tap that was over within the frame still moves.
    const auto* key = std::get_if<KeyPress>(&event);
    if (key != nullptr && move == 0 && key->command == Command::Left) move = -1;
    if (key != nullptr && move == 0 && key->command == Command::Right) move = 1;
  }

  const Tick repeatTicks = artOf(game).repeatTicks;
  if (presses > 0 || clock < 0) {
    repeatAt_ = presses > 0 && clock >= 0 ? clock + repeatTicks : 0;
  } else if (repeatTicks > 0 && input.actionHeld && clock >= repeatAt_) {
    presses = 1;
    repeatAt_ = clock + repeatTicks;
  }

  const bool pointerMoved = pointer_ && *pointer_ != input.pointer;
  pointer_ = input.pointer;
  if (move != 0 || (!steering_.aiming && !pointerMoved)) {
    steering_ = {false, static_cast<std::int16_t>(move)};
  } else if (pointerMoved) {
    const float x =
        std::clamp(stage.toView(input.pointer).x, 0.0F, static_cast<float>(game.viewWidthPx));
    steering_ = {true, static_cast<std::int16_t>(std::lround(x))};
  }
  return {presses, steering_};
}

}  // namespace arcade::client
