#include "client/view/race/pad.hpp"

namespace arcade::client {
namespace {

/// A thumb crosses the whole board without being lifted.
constexpr float kFingerGain = 1.3F;

}  // namespace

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

  steer(input, move, game, stage);
  return {presses, steering_};
}

void Pad::steer(const InputFrame& input, int move, const GameInfo& game, const Stage& stage) {
  const bool pointerMoved = pointer_ && *pointer_ != input.pointer;
  pointer_ = input.pointer;
  const bool aims = input.touch ? input.dragged != 0 : pointerMoved;
  if (move != 0 || (!steering_.aiming && !aims)) {
    steering_ = {false, static_cast<std::int16_t>(move)};
  } else if (aims) {
    const auto width = static_cast<float>(game.viewWidthPx);
    // A finger pushes from wherever it is, so that it never has to cover the game.
    const float x = input.touch
                        ? aimPx_.value_or(width / 2) + kFingerGain * input.dragged / stage.scale
                        : stage.toView(input.pointer).x;
    aimPx_ = std::clamp(x, 0.0F, width);
    steering_ = {true, static_cast<std::int16_t>(std::lround(*aimPx_))};
  }
}

}  // namespace arcade::client
