#pragma once

#include <optional>
#include <string>

#include "client/view/parts/game_preview.hpp"

namespace arcade::client {

/// A game as it is played, with its title and its goal, and its controls if there is room.
class GameCard {
 public:
  /// `kicker` stands over the title. With an `action` the card is a button, and this returns true
  /// when it is activated.
  bool show(Page& page, Rect rect, const BoardId& board, const Text& kicker,
            const Text& action = {}, bool buildOff = false);

 private:
  Course course_;
  std::optional<GamePreview> preview_;
};

}  // namespace arcade::client
