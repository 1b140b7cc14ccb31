#include "server/lobby/online.hpp"

#include "server/lobby/players.hpp"

namespace arcade::server {
namespace {

std::string describeRoom(const RoomState& room) {
  const BoardId board = room.choice.board;
  return room.code + "  " + std::string(board.game->id) + ' ' + std::string(nameOf(board.mode)) +
         ", " + std::string(nameOf(room.phase)) + (room.midCup() ? ", in a cup" : "") +
         (room.midBuildOff() ? ", in a build-off" : "") +
         (room.isPublic ? ", public" : ", private");
}

std::string describeRole(const Player& player) {
  if (player.room == nullptr) return "in the menus";
  const Roster& roster = player.room->state().roster;
  const Member* member = roster.find(player.guest.id);
  std::string role = member != nullptr && member->seat ? "player" : "spectator";
  if (roster.host() == player.guest.id) role = "host";
  return role + (player.guest.bot ? ", bot" : "") + (player.connected ? "" : ", away");
}

}  // namespace

std::vector<OnlinePlayer> listOnline(const Players& players) {
  std::vector<OnlinePlayer> online;
  for (const Player& player : players.all()) {
    online.push_back({player.guest.id, player.guest.name, describeRole(player),
                      player.room == nullptr ? "" : describeRoom(player.room->state())});
  }
  return online;
}

}  // namespace arcade::server
