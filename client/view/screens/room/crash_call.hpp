#pragma once

#include <optional>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// In a build-off's race, tells the player whose piece they have crashed on.
class CrashCall {
 public:
  /// Call every frame, after the player's inputs are made.
  void follow(AppState& app);
  /// `top` is the middle of where a rally's remarks begin.
  void draw(Page& page, Vec top) const;

 private:
  /// From the last crash on, to be played again as the server's judge will play it.
  std::optional<LaneTimeline> run_;
  Text text_;
  Color color_;
  Micros until_{};
};

}  // namespace arcade::client
