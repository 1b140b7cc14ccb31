#pragma once

#include <deque>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Shares out each frame's input. A game gets all of its presses at once. Everything else waits in
/// a queue for the menus, which take one command a frame.
class InputRouter {
 public:
  /// `input` is in layout units.
  void route(Page& page, Screen& screen, InputFrame input);
  std::deque<InputEvent>& menuEvents() { return menuEvents_; }

 private:
  std::deque<InputEvent> menuEvents_;
};

}  // namespace arcade::client
