#pragma once

#include "client/view/games/stage.hpp"

namespace arcade::client {

/// Frames the player within a game's view. It never shows further ahead than the view does.
class Camera {
 public:
  /// Call once a frame. Returns `stage` as the camera has moved and enlarged it.
  Stage follow(Stage stage, const GameInfo& game, const LaneView& focus, float elapsedSeconds);

 private:
  float closeness_ = 1;  ///< From 0, for the whole view, to 1, for the art's `closeUp`.
  float lagPx_ = 0;      ///< How far it stays behind, so that the art's `landmark` shows.
};

}  // namespace arcade::client
