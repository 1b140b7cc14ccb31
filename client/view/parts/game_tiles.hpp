#pragma once

#include "client/view/parts/game_preview.hpp"

namespace arcade::client {

/// The games that have a mode, as they are played. Each is a button.
class GameTiles {
 public:
  /// Returns the rules of the one that is activated. `chosen` may be null. With `buildOff`, only
  /// the games that have one are shown.
  const GameInfo* show(Page& page, Rect area, Mode mode, const GameInfo* chosen,
                       bool buildOff = false);

 private:
  std::vector<GamePreview> previews_;
  bool buildOff_ = false;
};

}  // namespace arcade::client
