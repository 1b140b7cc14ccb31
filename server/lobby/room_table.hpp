#pragma once

#include <array>
#include <ranges>
#include <span>
#include <unordered_map>
#include <vector>

#include "server/lobby/cluster.hpp"
#include "server/room/room.hpp"

namespace arcade::server {

/// This node's rooms, by code and by shift. Rooms tick in shifts, so that a full server reads its
/// sockets between them.
class RoomTable {
 public:
  static constexpr int kShifts = 8;
  /// Each shift in use wakes the server, so shifts fill one after another, this many at a time.
  static constexpr std::size_t kRoomsPerShift = 128;

  RoomTable(Ports& ports, Cluster& cluster) : ports_(&ports), cluster_(&cluster) {}

  std::size_t size() const { return rooms_.size(); }
  CourseStock& courses() { return courses_; }
  const CourseStock& courses() const { return courses_; }
  Room* find(const std::string& code);
  Room* findOfGroup(const std::string& id);
  auto all() { return std::views::values(rooms_); }
  auto all() const { return std::views::values(rooms_); }
  /// Oldest first.
  std::span<Room* const> publicRooms() const { return public_; }
  std::span<Room* const> shift(int index) const { return shifts_.at(index); }
  /// The shifts from 0 up to this number have rooms. It is at least 1.
  int shiftsInUse() const;

  /// Why this node takes no new room.
  Refusal checkCapacity() const;
  /// Gives the room its code.
  Expected<Room*> open(RoomState state, Micros now);
  /// No room here may have its code.
  Room& add(ClaimedRoom&& claimed, Micros now);
  /// Removes a room that lives on elsewhere, and so keeps its code.
  void removeMoved(const Room& room);
  /// Removes the rooms of one shift together, which takes one pass however many they are.
  void remove(int shift, const std::set<const Room*>& rooms);

  /// From now on no room is opened, and no race starts.
  void drain(Micros now);
  bool draining() const { return draining_; }

 private:
  Room& schedule(Room& room);

  Ports* ports_;
  Cluster* cluster_;
  CourseStock courses_{ports_->storage()};
  std::unordered_map<std::string, Room> rooms_;
  std::array<std::vector<Room*>, kShifts> shifts_;
  std::vector<Room*> public_;
  bool draining_ = false;
};

}  // namespace arcade::server
