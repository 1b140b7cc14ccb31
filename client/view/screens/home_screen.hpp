#pragma once

#include <string>

#include "client/view/ui/game_picker.hpp"

namespace arcade::client {

/// The menu: who you are, which game, and the ways into a room.
class HomeScreen {
 public:
  /// A request that waits for the player's name.
  void askOnceNamed(ClientMessage request) { waiting_ = std::move(request); }
  void show(Page& page);

 private:
  void showIdentity(Page& page, Rect row);
  void showStart(Page& page, Rect rect);
  void showJoin(Page& page, Rect rect);
  void showPublicRooms(Page& page);
  void join(Page& page, bool watch);

  GamePicker picker_;
  std::string code_;
  std::optional<ClientMessage> waiting_;
  bool browsing_ = false;
  Micros nextListingAt_{};
};

}  // namespace arcade::client
