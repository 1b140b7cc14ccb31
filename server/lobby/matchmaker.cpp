#include "server/lobby/matchmaker.hpp"

#include <algorithm>

namespace arcade::server {

Room* Matchmaker::bestRoom(const Guest& guest, const BoardId& board, Micros now) const {
  if (rooms_->draining()) return nullptr;
  Room* fullest = nullptr;
  int mostPlayers = -1;
  for (Room* room : rooms_->publicRooms()) {
    if (room->board() != board || room->state().midRace()) continue;
    const int players = room->state().roster.playerCount();
    if (players > mostPlayers && !room->checkEntry(guest, false, now)) {
      fullest = room;
      mostPlayers = players;
    }
  }
  return fullest;
}

std::set<std::string> Matchmaker::waitingBoards() const {
  std::set<std::string> boards;
  for (const Room* room : rooms_->publicRooms()) {
    const RoomState& state = room->state();
    if (!state.midRace() && state.hasFreeSeat()) boards.insert(keyOf(room->board()));
  }
  return boards;
}

std::vector<msg::Room> Matchmaker::listOwn() const {
  std::vector<msg::Room> listed;
  if (rooms_->draining()) return listed;
  for (const bool midRace : {false, true}) {
    for (const Room* room : rooms_->publicRooms()) {
      if (listed.size() == limits::kMaxListedRooms) return listed;
      const RoomState& state = room->state();
      if (state.midRace() != midRace || state.roster.playerCount() == 0) continue;
      listed.push_back(room->describe());
    }
  }
  return listed;
}

std::vector<msg::Room> Matchmaker::listAll() const {
  std::vector<msg::Room> listed = listOwn();
  listed.insert(listed.end(), elsewhere_.begin(), elsewhere_.end());
  std::ranges::stable_partition(listed, [](const msg::Room& room) {
    return room.phase == Phase::Lobby || room.phase == Phase::Results;
  });
  listed.resize(std::min(listed.size(), limits::kMaxListedRooms));
  return listed;
}

}  // namespace arcade::server
