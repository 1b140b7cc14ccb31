#pragma once

#include <optional>
#include <vector>

#include "client/view/parts/game_preview.hpp"

namespace arcade::client {

/// A card for each game, in which an autopilot plays it.
class GamePicker {
 public:
  /// Draws the cards, and under them the chosen game's goal, modes and course. Returns a new
  /// choice.
  std::optional<BoardId> show(Page& page, Rect area, BoardId chosen, bool enabled);

 private:
  bool showCard(Page& page, Rect card, std::size_t index, bool chosen, bool enabled);

  std::vector<GamePreview> previews_;
};

}  // namespace arcade::client
