#pragma once

#include "client/view/race/arena.hpp"
#include "client/view/race/pad.hpp"

namespace arcade::client {

/// A race on the server: playing it, and watching the others when out or not in it.
class RaceScreen {
 public:
  /// While true, presses belong to the game and not to any control.
  bool playing(const LiveRace& race) const;
  void control(Page& page, const InputFrame& input);
  void show(Page& page);

 private:
  void chooseFocus(Page& page, const RaceView& race);
  void showWatching(Page& page, const RaceView& race);
  void showMenu(Page& page);

  Arena arena_;
  Pad pad_;
  std::optional<int> focus_;
  Micros focusOutFor_{};
  bool menuOpen_ = false;
};

}  // namespace arcade::client
