#pragma once

#include <optional>

#include "client/view/games/camera.hpp"
#include "client/view/hud/countdown.hpp"

namespace arcade::client {

/// Draws a race around one lane, with its rivals, its effects and its sounds.
class Arena {
 public:
  /// Returns a lane whose small board was clicked.
  std::optional<int> show(Page& page, const RaceView& race, int focusLane);

 private:
  Camera camera_;
  Effects effects_;
  CountdownVoice voice_;
  bool finished_ = false;
};

}  // namespace arcade::client
