#pragma once

#include "server/lobby/players.hpp"
#include "server/lobby/room_table.hpp"

namespace arcade::server {

/// The requests that change what is stored about a player: `rename` and `forget`.
class PlayerEditor {
 public:
  PlayerEditor(Ports& ports, Players& players, RoomTable& rooms)
      : ports_(&ports), players_(&players), rooms_(&rooms) {}

  Refusal rename(Player& player, const msg::Rename& request, Micros now);
  Refusal forget(Player& player, Micros now);
  /// Takes a rename or a deletion into every room. It may come from another node or an operator.
  void apply(const NameChange& change, Micros now);
  void apply(const NameChange& change, Room& room, Micros now);

  /// Answers the request, now that the store has carried it out.
  void stored(const PlayerEdit& edit);

 private:
  void submit(const PlayerEdit& edit, Micros now);

  Ports* ports_;
  Players* players_;
  RoomTable* rooms_;
};

}  // namespace arcade::server
