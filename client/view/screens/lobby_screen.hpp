#pragma once

#include "client/view/screens/invitation_card.hpp"
#include "client/view/ui/game_picker.hpp"

namespace arcade::client {

/// A room between races: its code, its game, who is in it, and the host's controls.
class LobbyScreen {
 public:
  void show(Page& page);

 private:
  InvitationCard invitation_;
  GamePicker picker_;
};

}  // namespace arcade::client
