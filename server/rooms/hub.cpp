#include "server/rooms/hub.hpp"

#include <algorithm>

#include "common/protocol/replay.hpp"
#include "common/protocol/room_code.hpp"
#include "common/sim/overloaded.hpp"
#include "server/rooms/identity.hpp"

namespace arcade::server {
namespace {

Problem notInRoom() { return {"not_in_room", "Create or join a room first."}; }
Problem helloFirst() { return {"hello_first", "The first message must be a hello."}; }

}  // namespace

void Hub::received(ConnectionId connection, std::string_view bytes, bool binary, Micros now) {
  if (const Refusal refusal = dispatch(connection, bytes, binary, now)) {
    ports_->send(connection, encode(msg::Error{*refusal}));
  }
}

Refusal Hub::dispatch(ConnectionId connection, std::string_view bytes, bool binary, Micros now) {
  const auto guest = guests_.find(connection);
  Player* player = guest == guests_.end() ? nullptr : guest->second;
  if (binary) {
    const auto batch = parseInputBatch(bytes);
    if (!batch) return batch.problem();
    return player != nullptr ? handle(*player, *batch, now) : helloFirst();
  }

  const auto message = parseClientMessage(bytes);
  if (!message) return message.problem();
  return std::visit(
      Overloaded{[&](const msg::Hello& hello) -> Refusal {
                   if (player == nullptr) return greet(connection, hello, now);
                   return Problem{"already_greeted", "This connection has already said hello."};
                 },
                 [&](const msg::Ping& ping) -> Refusal {
                   answerPing(connection, player, ping.time, now);
                   return std::nullopt;
                 },
                 [&](const auto& request) -> Refusal {
                   return player != nullptr ? handle(*player, request, now) : helloFirst();
                 }},
      *message);
}

Refusal Hub::greet(ConnectionId connection, const msg::Hello& hello, Micros now) {
  if (hello.protocol != kProtocolVersion) {
    return Problem{"protocol_mismatch",
                   "This server speaks protocol " + std::to_string(kProtocolVersion) + "."};
  }
  const auto name = cleanName(hello.name);
  if (!name) return name.problem();
  const bool returning = hello.token && !hello.token->empty();
  if (returning && !isToken(*hello.token)) {
    return Problem{"bad_token", "That is not a token. Leave it out to get a new one."};
  }
  const std::string token =
      returning ? *hello.token : hexOf(ports_->randomBits()) + hexOf(ports_->randomBits());
  const PlayerId id = playerIdOf(token);

  Player& player = players_[id];
  if (player.connected) {
    const ConnectionId displaced = player.guest.connection;
    ports_->send(displaced, encode(msg::Error{{"replaced", "You connected from somewhere else."}}));
    ports_->close(displaced);
    guests_.erase(displaced);
  }
  player.guest = {connection, id, *name, hello.bot, hello.rules};
  player.connected = true;
  guests_[connection] = &player;

  const Refusal cannotResume =
      player.room != nullptr ? player.room->checkRules(player.guest) : std::nullopt;
  if (cannotResume) leaveRoom(player, now);
  msg::Welcome welcome{id, token, *name};
  if (player.room != nullptr) welcome.room = player.room->code();
  ports_->send(connection, encode(welcome));
  if (player.room != nullptr) {
    player.room->resume(player.guest, now);
    if (const Frame* top = topOf(player.room->board())) ports_->send(connection, *top);
  }
  return cannotResume;
}

void Hub::answerPing(ConnectionId connection, const Player* player, double time, Micros now) {
  msg::Pong pong{time, static_cast<double>(now.count()) / 1000};
  if (player != nullptr && player->room != nullptr) pong.tick = player->room->clock(now);
  ports_->send(connection, encode(pong));
}

void Hub::disconnected(ConnectionId connection, Micros now) {
  const auto guest = guests_.extract(connection);
  if (guest.empty()) return;
  Player& player = *guest.mapped();
  player.connected = false;
  if (player.room != nullptr) {
    player.room->markAway(player.guest.id, now);
  } else {
    players_.erase(players_.find(player.guest.id));
  }
}

Refusal Hub::handle(Player& player, const msg::Create& create, Micros now) {
  const auto game = resolveGame(create.game, create.mode, player.guest.playableRules());
  if (!game) return game.problem();
  if (create.size < 1 || create.size > limits::kMaxSeats) {
    return Problem{"bad_message", "The field \"size\" must be from 1 to " +
                                      std::to_string(limits::kMaxSeats) + "."};
  }
  return openRoom(player, {.board = {*game, create.mode}, .seats = create.size}, now);
}

Refusal Hub::handle(Player& player, const msg::Join& join, Micros now) {
  const auto code = parseRoomCode(join.code);
  if (!code) return code.problem();
  const auto room = rooms_.find(*code);
  if (room == rooms_.end()) return Problem{"room_not_found", "No room has the code " + *code + "."};
  if (auto refusal = room->second.checkEntry(player.guest, join.watch, now)) return refusal;
  enter(player, room->second, join.watch, now);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Quick& quick, Micros now) {
  const auto game = resolveGame(quick.game, quick.mode, player.guest.playableRules());
  if (!game) return game.problem();
  const BoardId board{*game, quick.mode};
  Room* fullest = nullptr;
  for (auto& [code, room] : rooms_) {
    const bool suits = room.isPublic() && room.board() == board && !room.midRace() &&
                       !room.checkEntry(player.guest, false, now);
    if (suits && (fullest == nullptr || room.playerCount() > fullest->playerCount()))
      fullest = &room;
  }
  if (fullest == nullptr) return openRoom(player, {.board = board, .isPublic = true}, now);
  enter(player, *fullest, false, now);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Leave& /*leave*/, Micros now) {
  if (player.room == nullptr) return notInRoom();
  leaveRoom(player, now);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::ListRooms& /*list*/, Micros /*now*/) {
  ports_->send(player.guest.connection, encode(msg::Rooms{publicRooms()}));
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Play& play, Micros now) {
  const auto inputs = inputsOf(play);
  if (!inputs) return inputs.problem();
  if (player.room == nullptr) return notInRoom();
  return player.room->play(player.guest.id, play.race, *inputs, now);
}

Refusal Hub::handle(Player& player, const InputBatch& batch, Micros now) {
  if (player.room == nullptr) return notInRoom();
  return player.room->play(player.guest.id, batch.race, batch.inputs, now);
}

template <class Request>
Refusal Hub::handle(Player& player, const Request& request, Micros now) {
  if (player.room == nullptr) return notInRoom();
  Room& room = *player.room;
  const BoardId before = room.board();
  Refusal refusal = room.handle(player.guest.id, request, now);
  if (room.board() != before) {
    if (const Frame* top = topOf(room.board())) room.broadcast(*top);
  }
  forgetDepartures(room);
  return refusal;
}

Refusal Hub::openRoom(Player& player, Room::Setup setup, Micros now) {
  if (draining_) return shuttingDown();
  if (rooms_.size() >= limits::kMaxRooms) {
    return Problem{"server_full", "The server has as many rooms as it can hold."};
  }
  do {
    setup.code = makeRoomCode(ports_->randomBits());
  } while (rooms_.contains(setup.code));
  enter(player, rooms_.try_emplace(setup.code, setup, *ports_).first->second, false, now);
  return std::nullopt;
}

void Hub::enter(Player& player, Room& room, bool watch, Micros now) {
  if (player.room != nullptr && player.room != &room) leaveRoom(player, now);
  player.room = &room;
  room.admit(player.guest, watch, now);
  if (const Frame* top = topOf(room.board())) ports_->send(player.guest.connection, *top);
}

void Hub::leaveRoom(Player& player, Micros now) {
  Room& room = *player.room;
  room.leave(player.guest.id, now);
  forgetDepartures(room);
}

const Frame* Hub::topOf(BoardId board) {
  const Frame* top = boards_.find(board);
  if (top == nullptr) ports_->loadBoard(board);
  return top;
}

void Hub::forgetDepartures(Room& room) {
  for (const PlayerId& id : room.takeDepartures()) {
    const auto player = players_.find(id);
    player->second.room = nullptr;
    if (!player->second.connected) players_.erase(player);
  }
}

void Hub::tick(Micros now) {
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    Room& room = entry->second;
    room.tick(now);
    const bool deserted = room.deserted();
    if (deserted) room.close(now);
    forgetDepartures(room);
    entry = deserted ? rooms_.erase(entry) : std::next(entry);
  }
}

void Hub::runStored(const RunReceipt& receipt, Micros now) {
  const auto room = rooms_.find(receipt.roomCode);
  if (room == rooms_.end()) return;
  room->second.runStored(receipt, now);
  forgetDepartures(room->second);
}

void Hub::boardLoaded(BoardId board, std::vector<BoardEntry> top) {
  const Frame* changed = boards_.update(board, std::move(top));
  if (changed == nullptr) return;
  for (auto& [code, room] : rooms_) {
    if (room.board() == board) room.broadcast(*changed);
  }
}

void Hub::drain(Micros now) {
  draining_ = true;
  for (auto& [code, room] : rooms_) room.drain(now);
}

void Hub::stopRaces(Micros now) {
  for (auto& [code, room] : rooms_) room.stopRace(now);
}

Hub::Census Hub::census() const {
  const auto races =
      std::ranges::count_if(rooms_, [](auto& entry) { return entry.second.midRace(); });
  return {guests_.size(), players_.size(), rooms_.size(), static_cast<std::size_t>(races)};
}

std::vector<msg::Room> Hub::publicRooms() const {
  std::vector<msg::Room> listed;
  for (const bool midRace : {false, true}) {
    for (const auto& [code, room] : rooms_) {
      const bool open = room.isPublic() && !room.locked() && room.playerCount() > 0;
      if (open && room.midRace() == midRace && listed.size() < limits::kMaxListedRooms)
        listed.push_back(room.describe());
    }
  }
  return listed;
}

}  // namespace arcade::server
