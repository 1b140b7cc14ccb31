#pragma once

#include <string>

#include "client/view/ui/game_picker.hpp"

namespace arcade::client {

/// The menu: who you are, which game, and the ways into a room.
class HomeScreen {
 public:
  void show(Page& page);

 private:
  void showJoin(Page& page, Rect rect);
  void join(Page& page, bool watch);

  GamePicker picker_;
  std::string code_;
};

}  // namespace arcade::client
