#pragma once

#include "server/lobby/board_feed.hpp"
#include "server/lobby/players.hpp"

namespace arcade::server {

/// Rooms that come to this process from another one, and rooms that leave it for another one.
class Handover {
 public:
  Handover(Ports& ports, Cluster& cluster, Players& players, RoomTable& rooms, BoardFeed& boards)
      : ports_(&ports), cluster_(&cluster), players_(&players), rooms_(&rooms), boards_(&boards) {}

  /// Null if this process still has the room's people, and so keeps its own copy.
  Room* receive(ClaimedRoom claimed, Micros now);

  /// The base URL of another node that takes rooms, or empty if there is none.
  void setSuccessor(std::string nodeUrl) { successor_ = std::move(nodeUrl); }
  /// Drains the rooms. If there is a successor, each is handed over once it has no race.
  void drain(Micros now);
  /// After `drain`: pauses every race, and hands every room over.
  void handOverAll(Micros now);
  /// Call when a room is this process's again, so that the other nodes send its people here.
  void announce(const Room& room);
  /// Call when a room is no longer this process's. Its people are sent on, and it is removed.
  void release(Room& room);

 private:
  void handOverIfDue(Room& room, Micros now) const;

  Ports* ports_;
  Cluster* cluster_;
  Players* players_;
  RoomTable* rooms_;
  BoardFeed* boards_;
  std::string successor_;
  bool handingOverAll_ = false;
};

}  // namespace arcade::server
