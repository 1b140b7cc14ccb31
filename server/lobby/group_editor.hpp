#pragma once

#include "server/lobby/players.hpp"

namespace arcade::server {

/// Hands the requests about groups to the store, and gives its answers to the players.
class GroupEditor {
 public:
  GroupEditor(Ports& ports, Players& players) : ports_(&ports), players_(&players) {}

  Refusal create(Player& player, const msg::CreateGroup& request);
  /// With `inThisRoom`, the player's room becomes the group's.
  Refusal join(Player& player, const std::string& typedId, bool inThisRoom = false);
  Refusal leave(Player& player, const std::string& typedId);
  Refusal remove(Player& player, const msg::RemoveFromGroup& request);
  Refusal rename(Player& player, const msg::RenameGroup& request);
  Refusal list(Player& player) { return submit(player, {}); }
  void stored(const GroupEdit& edit);

 private:
  void inviteRoom(const GroupEdit& created) const;
  Refusal submit(Player& player, GroupEdit edit);
  Refusal submit(Player& player, const std::string& typedId, GroupEdit edit);

  Ports* ports_;
  Players* players_;
};

}  // namespace arcade::server
