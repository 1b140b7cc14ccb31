#pragma once

#include <set>
#include <vector>

#include "server/lobby/room_table.hpp"

namespace arcade::server {

/// Finds public rooms: the best one for a quick match, and the lists that players choose from.
class Matchmaker {
 public:
  explicit Matchmaker(const RoomTable& rooms) : rooms_(&rooms) {}

  /// The fullest room on this node that is between races and would take the guest, or null.
  Room* bestRoom(const Guest& guest, const BoardId& board, Micros now) const;
  /// The boards on which a room here is waiting for players.
  std::set<std::string> waitingBoards() const;

  /// This node's public rooms, with those between races first.
  std::vector<msg::Room> listOwn() const;
  /// The same for every node.
  std::vector<msg::Room> listAll() const;
  void listedElsewhere(std::vector<msg::Room> rooms) { elsewhere_ = std::move(rooms); }

 private:
  const RoomTable* rooms_;
  std::vector<msg::Room> elsewhere_;
};

}  // namespace arcade::server
