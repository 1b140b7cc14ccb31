#include "server/rooms/hub.hpp"

#include <algorithm>

#include "common/protocol/ids.hpp"
#include "common/protocol/room_code.hpp"
#include "common/sim/overloaded.hpp"

namespace arcade::server {
namespace {

/// A new record reaches thousands of rooms over several ticks, and so delays none.
constexpr int kMaxTopsPerTick = 8;
/// Each shift in use wakes the server, so they fill one after another, by this many rooms.
constexpr std::size_t kRoomsPerShift = 64;

Problem notInRoom() { return {"not_in_room", "Create or join a room first."}; }
Problem helloFirst() { return {"hello_first", "The first message must be a hello."}; }

/// The board that a `create`, `quick` or `configure` asks for.
Expected<BoardId> boardOf(const auto& request, const Guest& guest) {
  const auto game = resolveGame(request.game, request.mode, guest.playableRules());
  if (!game) return game.problem();
  if (request.course == CourseKind::Chosen) {
    return Problem{"bad_message",
                   "The field \"course\" must be random or daily here. "
                   "To race a chosen course, send race_ghost."};
  }
  return BoardId{*game, request.mode, request.course};
}

}  // namespace

void Hub::received(ConnectionId connection, std::string_view bytes, bool binary, Micros now) {
  refuse(connection, dispatch(connection, bytes, binary, now));
}

void Hub::refuse(ConnectionId connection, const Refusal& refusal) {
  if (!refusal) return;
  ports_->countRefusal(connection, *refusal);
  ports_->send(connection, encode(msg::Error{*refusal}));
}

Refusal Hub::takeRation(ConnectionId connection, Ration ration) {
  Refusal refusal = ports_->checkRation(connection, ration);
  if (!refusal) ports_->useRation(connection, ration);
  return refusal;
}

Refusal Hub::dispatchBinary(ConnectionId connection, std::string_view bytes, Micros now) {
  if (kindOf(bytes) == FrameKind::Ping) {
    const auto ping = parseClockProbe(bytes);
    if (!ping) return ping.problem();
    ports_->send(connection, encode(ClockProbe{ping->sentAt, now}));
    return std::nullopt;
  }
  const auto batch = parseInputBatch(bytes);
  if (!batch) return batch.problem();
  Player* player = guestOn(connection);
  return player != nullptr ? handle(*player, *batch, now) : helloFirst();
}

template <class Request>
Refusal Hub::handle(Player& player, const Request& request, Micros now) {
  if (player.room == nullptr) return notInRoom();
  Room& room = *player.room;
  Refusal refusal = room.handle(player.guest.id, request, now);
  forgetDepartures(room);
  return refusal;
}

Refusal Hub::dispatch(ConnectionId connection, std::string_view bytes, bool binary, Micros now) {
  if (binary) return dispatchBinary(connection, bytes, now);
  Player* player = guestOn(connection);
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
                 [&](const msg::Play& play) -> Refusal {
                   return player != nullptr ? handle(*player, play, now) : helloFirst();
                 },
                 [&](const auto& command) -> Refusal {
                   if (player == nullptr) return helloFirst();
                   // Each may be told to a whole room.
                   if (player->commands.take(limits::kCommands, now))
                     return handle(*player, command, now);
                   return tooManyCommands();
                 }},
      *message);
}

void Hub::answerPing(ConnectionId connection, const Player* player, double time, Micros now) {
  msg::Pong pong{time, static_cast<double>(now.count()) / 1000};
  if (player != nullptr && player->room != nullptr) pong.tick = player->room->clock(now);
  ports_->send(connection, encode(pong));
}

Refusal Hub::handle(Player& player, const msg::Create& create, Micros now) {
  const auto board = boardOf(create, player.guest);
  if (!board) return board.problem();
  if (create.size < 1 || create.size > limits::kMaxSeats) {
    return Problem{"bad_message", "The field \"size\" must be from 1 to " +
                                      std::to_string(limits::kMaxSeats) + "."};
  }
  return openRoom(player, {.choice = {*board}, .seats = create.size}, now);
}

Refusal Hub::handle(Player& player, const msg::Join& join, Micros now) {
  const auto room = findRoom(player.guest.connection, join.code);
  if (!room) return room.problem();
  if (auto refusal = (*room)->checkEntry(player.guest, join.watch, now)) return refusal;
  enter(player, **room, join.watch, now);
  return std::nullopt;
}

Expected<Room*> Hub::findRoom(ConnectionId asker, std::string_view typedCode) {
  const auto code = parseRoomCode(typedCode);
  if (!code) return code.problem();
  // Also for a right code, or the answer would still tell a guesser which is which.
  if (auto refusal = ports_->checkRation(asker, Ration::WrongCodes)) return *refusal;
  if (const auto room = rooms_.find(*code); room != rooms_.end()) return &room->second;
  ports_->useRation(asker, Ration::WrongCodes);
  return Problem{"room_not_found", "No room has the code " + *code + "."};
}

Refusal Hub::handle(Player& player, const msg::Quick& quick, Micros now) {
  const auto board = boardOf(quick, player.guest);
  if (!board) return board.problem();
  if (auto refusal = takeRation(player.guest.connection, Ration::Searches)) return refusal;
  Room* fullest = nullptr;
  for (auto& [code, room] : rooms_) {
    const bool suits = room.isPublic() && room.board() == *board && !room.midRace() &&
                       !room.checkEntry(player.guest, false, now);
    if (suits && (fullest == nullptr || room.playerCount() > fullest->playerCount()))
      fullest = &room;
  }
  if (fullest == nullptr) return openRoom(player, {.choice = {*board}, .isPublic = true}, now);
  enter(player, *fullest, false, now);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Leave& /*leave*/, Micros now) {
  if (player.room == nullptr) return notInRoom();
  leaveRoom(player, now);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::ListRooms& /*list*/, Micros /*now*/) {
  if (auto refusal = takeRation(player.guest.connection, Ration::Searches)) return refusal;
  ports_->send(player.guest.connection, encode(msg::Rooms{publicRooms()}));
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Configure& configure, Micros now) {
  if (player.room == nullptr) return notInRoom();
  const auto board = boardOf(configure, player.guest);
  if (!board) return board.problem();
  return choose(player, {*board}, now);
}

Refusal Hub::handle(Player& player, const msg::RaceGhost& race, Micros /*now*/) {
  if (player.room != nullptr) {
    if (auto refusal = player.room->checkChoosing(player.guest.id)) return refusal;
  }
  const auto id = parseId(race.replay);
  if (!id) return noSuchReplay();
  if (auto refusal = turnToStore(player)) return refusal;
  ports_->loadGhost(player.guest.connection, *id);
  return std::nullopt;
}

void Hub::ghostLoaded(ConnectionId asker, const Expected<GhostRun>& ghost, Micros now) {
  Player* player = guestOn(asker);
  if (player == nullptr) return;
  player->awaitsStore = false;
  refuse(asker, ghost ? raceGhost(*player, *ghost, now) : ghost.problem());
}

Refusal Hub::raceGhost(Player& player, GhostRun ghost, Micros now) {
  const Course course = ghost.replay.course;
  if (std::ranges::count(player.guest.playableRules(), course.game->rules) == 0) {
    return Problem{"rules_mismatch", "That run is on rules that you do not have. Update Arcade."};
  }
  Room::Choice choice{{course.game, course.mode},
                      std::make_shared<const GhostRun>(std::move(ghost))};
  if (choice.kindOn(ports_->today(*course.game)) == CourseKind::Daily) {
    choice.board.course = CourseKind::Daily;
  }
  if (player.room != nullptr) return choose(player, std::move(choice), now);
  return openRoom(player, {.choice = std::move(choice)}, now);
}

Refusal Hub::choose(Player& player, Room::Choice choice, Micros now) {
  Room& room = *player.room;
  const BoardId before = room.board();
  if (auto refusal = room.choose(player.guest.id, std::move(choice), now)) return refusal;
  const Frame* top = boards_.find(room.board());
  if (top != nullptr && room.board() != before) room.showTop(*top);
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Play& play, Micros now) {
  const auto inputs = inputsOf(play);
  if (!inputs) return inputs.problem();
  if (player.room == nullptr) return notInRoom();
  return player.room->play(player.guest.id, play.race, *inputs, now);
}

Refusal Hub::handle(Player& player, const InputBatch& batch, Micros now) {
  // Each of its inputs would be answered with a message of its own.
  if (player.guest.rules.empty())
    return Problem{"bad_message", "Binary inputs are for a client whose hello lists its rules."};
  if (player.room == nullptr) return notInRoom();
  return player.room->play(player.guest.id, batch.race, batch.inputs, now);
}

Refusal Hub::openRoom(Player& player, Room::Setup setup, Micros now) {
  if (draining_) return shuttingDown();
  if (rooms_.size() >= limits::kMaxRooms) {
    return Problem{"server_full", "The server has as many rooms as it can hold."};
  }
  if (auto refusal = takeRation(player.guest.connection, Ration::NewRooms)) return refusal;
  do {
    setup.code = makeRoomCode(ports_->randomBits());
  } while (rooms_.contains(setup.code));
  Room& room = rooms_.try_emplace(setup.code, setup, *ports_).first->second;
  const auto fullness = [](const auto& shift) { return shift.size() / kRoomsPerShift; };
  std::ranges::min_element(shifts_, {}, fullness)->push_back(&room);
  enter(player, room, false, now);
  return std::nullopt;
}

void Hub::enter(Player& player, Room& room, bool watch, Micros now) {
  if (player.room != nullptr && player.room != &room) leaveRoom(player, now);
  player.room = &room;
  room.admit(player.guest, watch, now);
  sendTop(player);
}

void Hub::leaveRoom(Player& player, Micros now) {
  Room& room = *player.room;
  room.leave(player.guest.id, now);
  forgetDepartures(room);
}

void Hub::sendTop(const Player& player) {
  const Frame* top = boards_.find(player.room->board());
  if (top != nullptr) ports_->send(player.guest.connection, *top);
}

void Hub::forgetDepartures(Room& room) {
  for (const PlayerId& id : room.takeDepartures()) {
    const auto player = players_.find(id);
    player->second.room = nullptr;
    if (!player->second.connected) players_.erase(player);
  }
}

void Hub::showTopIfWanted(Room& room) {
  if (topsShownThisTick_ == kMaxTopsPerTick || !room.wantsTop()) return;
  ++topsShownThisTick_;
  if (const Frame* top = boards_.find(room.board())) room.showTop(*top);
}

void Hub::tick(int shift, Micros now, Micros busy) {
  topsShownThisTick_ = 0;
  std::vector<Room*>& rooms = shifts_.at(shift);
  for (Room*& room : rooms) {
    room->tick(now, busy);
    showTopIfWanted(*room);
    const bool deserted = room->deserted();
    if (deserted) room->close(now);
    forgetDepartures(*room);
    if (deserted) rooms_.erase(rooms_.find(std::exchange(room, nullptr)->code()));
  }
  std::erase(rooms, nullptr);
}

int Hub::shiftsInUse() const {
  int count = kShifts;
  while (count > 1 && shifts_.at(count - 1).empty()) --count;
  return count;
}

void Hub::runStored(const RunReceipt& receipt, Micros now) {
  const auto room = rooms_.find(receipt.roomCode);
  if (room == rooms_.end()) return;
  room->second.runStored(receipt, now);
  forgetDepartures(room->second);
}

void Hub::boardLoaded(BoardId board, std::vector<BoardEntry> top) {
  if (boards_.update(board, std::move(top)) == nullptr) return;
  for (auto& [code, room] : rooms_) {
    if (room.board() != board) continue;
    room.outdateTop();
    showTopIfWanted(room);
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

Expected<msg::Room> Hub::describeRoom(ConnectionId asker, std::string_view typedCode) {
  const auto room = findRoom(asker, typedCode);
  if (!room) return room.problem();
  return (*room)->describe();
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
