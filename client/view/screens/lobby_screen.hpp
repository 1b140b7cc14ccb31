#pragma once

#include "client/view/ui/game_picker.hpp"

namespace arcade::client {

/// A room between races: its code, its game, who is in it, and the host's controls.
class LobbyScreen {
 public:
  void show(Page& page);

 private:
  GamePicker picker_;
};

}  // namespace arcade::client
