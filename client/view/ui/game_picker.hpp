#pragma once

#include <optional>
#include <vector>

#include "client/core/practice.hpp"
#include "client/view/ui/page.hpp"

namespace arcade::client {

/// A card for each game, in which an autopilot plays it.
class GamePicker {
 public:
  /// Draws the cards, and under them the chosen game's goal and modes. Returns a new choice.
  std::optional<Course> show(Page& page, Rect area, const Course& chosen, bool enabled);

 private:
  bool showCard(Page& page, Rect card, std::size_t index, bool chosen, bool enabled);

  std::vector<Practice> previews_;
};

}  // namespace arcade::client
