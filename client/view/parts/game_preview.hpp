#pragma once

#include "client/core/practice.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A game as an autopilot plays it, over and over.
class GamePreview {
 public:
  /// A course that is not drawn gets a new seed each time. `seat` decides what the racer looks
  /// like.
  GamePreview(AppState& app, const Course& course, int seat);

  const Course& course() const { return run_.course(); }
  void draw(Page& page, Rect window);

 private:
  int seat_;
  Practice run_;
};

}  // namespace arcade::client
