#pragma once

#include "client/view/parts/game_preview.hpp"

namespace arcade::client {

/// A cup's next race: the game as it is played, its goal and its controls.
class NextRaceCard {
 public:
  /// The picture stands beside the words in a flat `rect`, and above them in a tall one.
  void show(Page& page, Rect rect, const LiveCup& cup);

 private:
  std::optional<GamePreview> preview_;
};

}  // namespace arcade::client
