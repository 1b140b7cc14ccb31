#pragma once

#include <optional>

#include "client/view/input.hpp"
#include "client/view/stage.hpp"

namespace arcade::client {

/// True for the events that press a game's one button.
bool isAction(const InputEvent& event);

/// Turns keys, pointer, finger and gamepad into an intent. Whichever was used last steers.
class Pad {
 public:
  /// `clock` is the race's, in ticks.
  Intent read(const InputFrame& input, const GameInfo& game, const Stage& stage, double clock);

 private:
  void steer(const InputFrame& input, int move, const GameInfo& game, const Stage& stage);

  Steering steering_;
  std::optional<Vec> pointer_;
  std::optional<float> aimPx_;
  double repeatAt_ = 0;
};

}  // namespace arcade::client
