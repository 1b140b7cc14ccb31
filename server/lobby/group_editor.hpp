#pragma once

#include "server/lobby/entrance.hpp"

namespace arcade::server {

/// Hands the requests about groups to the store, and gives its answers to the players.
class GroupEditor {
 public:
  using Answered = std::function<void(const GroupEdit&)>;

  GroupEditor(Ports& ports, Players& players, RoomTable& rooms, Entrance& entrance)
      : ports_(&ports), players_(&players), rooms_(&rooms), entrance_(&entrance) {}

  Refusal create(Player& player, const msg::CreateGroup& request);
  Refusal findOrCreateForRoom(Player& player);
  /// With `inThisRoom`, the player's room becomes the group's.
  Refusal join(Player& player, const std::string& typedId, bool inThisRoom = false);
  Refusal meet(Player& player, const std::string& typedId);
  Refusal change(Player& player, const std::string& typedId, const GroupChange& change);
  Refusal list(Player& player) { return submit(player, {}); }
  /// For a request over HTTP, which leaves the player's WebSocket alone. Unless it is refused at
  /// once, `answered` follows.
  Refusal change(ConnectionId asker, const PlayerId& player, const std::string& typedId,
                 const GroupChange& change, const Answered& answered);
  void stored(const GroupEdit& edit, Micros now);

 private:
  Expected<GroupEdit> editFor(const std::string& typedId, const GroupChange& change) const;
  Refusal createWithRoom(Player& player, GroupEdit edit);
  Refusal submit(Player& player, GroupEdit edit);
  void inviteRoom(const GroupEdit& created, const Room& room) const;

  Ports* ports_;
  Players* players_;
  RoomTable* rooms_;
  Entrance* entrance_;
  /// Each waits for a job in the store's queue, which bounds them.
  std::unordered_map<ConnectionId, Answered> overHttp_;
};

}  // namespace arcade::server
