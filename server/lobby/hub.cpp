#include "server/lobby/hub.hpp"

#include <algorithm>

#include "common/sim/overloaded.hpp"
#include "server/lobby/refusals.hpp"

namespace arcade::server {
namespace {

constexpr Micros kReportInterval = std::chrono::milliseconds(250);
constexpr Micros kCourseSweepInterval = std::chrono::seconds(10);

Problem helloFirst() { return {ErrorCode::HelloFirst, "The first message must be a hello."}; }

Problem roomMoved() {
  return {ErrorCode::RoomMoved,
          tr("Your server was cut off, and others have gone on with this room elsewhere. You are "
             "joining them, and the runs that you finished are stored.")};
}

msg::Pong pongFor(const msg::Ping& ping, const Player* player, Micros now) {
  msg::Pong pong{ping.time, static_cast<double>(now.count()) / 1000};
  if (player != nullptr && player->room != nullptr) pong.tick = player->room->raceClock(now);
  return pong;
}

Refusal play(Player& player, std::optional<RaceId> race, std::span<const Input> inputs,
             Micros now) {
  if (player.room == nullptr) return notInRoom();
  return player.room->play(player.guest, race, inputs, now);
}

Refusal routeToRoom(Player& player, const auto& request, Micros now) {
  if (player.room == nullptr) return notInRoom();
  return player.room->handle(player.guest, request, now);
}

}  // namespace

void Hub::received(ConnectionId connection, std::string_view bytes, bool binary, Micros now) {
  if (lookups_.waiting(connection))
    return ports_->refuse(connection, lookups_.hold(connection, {std::string(bytes), binary}));
  ports_->refuse(connection,
                 binary ? routeBinary(connection, bytes, now) : routeText(connection, bytes, now));
}

void Hub::disconnected(ConnectionId connection, Micros now) {
  lookups_.cancel(connection);
  greeter_.forget(connection);
  // First, since the one who knocked may be in the room that is then told of it.
  players_.disconnect(connection, now);
  entrance_.withdrawKnock(connection, now);
}

Refusal Hub::routeBinary(ConnectionId connection, std::string_view bytes, Micros now) {
  if (kindOf(bytes) == FrameKind::Ping) {
    const auto ping = parseClockProbe(bytes);
    if (!ping) return ping.problem();
    ports_->send(connection, encode(ClockProbe{ping->sentAt, now}));
    return std::nullopt;
  }
  const auto batch = parseInputBatch(bytes);
  if (!batch) return batch.problem();
  Player* player = players_.on(connection);
  if (player == nullptr) return helloFirst();
  // Otherwise one small frame would be answered with an `ack` for each of its many inputs.
  if (!player->guest.format.binary) {
    return Problem{ErrorCode::BadMessage,
                   "Binary inputs are for a client whose hello lists its rules."};
  }
  Refusal refusal = play(*player, batch->race, batch->inputs, now);
  if (!batch->pingSentAt) return refusal;
  const ClockProbe pong{*batch->pingSentAt, now};
  if (player->room == nullptr || !player->room->holdPong(connection, pong, now))
    ports_->send(connection, encode(pong));
  return refusal;
}

Refusal Hub::create(Player& player, const msg::Create& request, Micros now) {
  const auto open = [this, request](Player& asker, std::span<const BoardId> boards, Micros then) {
    const Room* before = asker.room;
    const Refusal refusal = entrance_.create(asker, request, boards.front(), then);
    return refusal || !request.group ? refusal
                                     : groups_.join(asker, *request.group, asker.room != before);
  };
  return finder_.find(player, {{request.game, request.mode, request.course, request.courseId}}, now,
                      open);
}

template <class Command>
Refusal Hub::routeCommand(Player& player, const Command& command, Micros now) {
  const ConnectionId connection = player.guest.connection;
  return Overloaded{
      [&](const msg::Create& request) { return create(player, request, now); },
      [&](const msg::Join& join) {
        const Refusal refusal = entrance_.join(player, join, now);
        return refusal || !join.group ? refusal : groups_.join(player, *join.group);
      },
      [&](const msg::CreateGroup& group) { return groups_.create(player, group); },
      [&](const msg::JoinGroup& join) { return groups_.join(player, join.id); },
      [&](const msg::MeetGroup& meet) { return groups_.meet(player, meet.id); },
      [&](const msg::RoomGroup& /*ask*/) { return groups_.findOrCreateForRoom(player); },
      [&](const msg::LeaveGroup& leave) {
        return groups_.change(player, leave.id, {GroupChange::Action::Leave});
      },
      [&](const msg::RemoveFromGroup& remove) {
        return groups_.change(player, remove.id, {GroupChange::Action::Remove, "", remove.player});
      },
      [&](const msg::RenameGroup& rename) {
        return groups_.change(player, rename.id, {GroupChange::Action::Rename, rename.name});
      },
      [&](const msg::ListGroups& /*list*/) { return groups_.list(player); },
      [&](const msg::Quick& quick) { return entrance_.quickMatch(player, quick, now); },
      [&](const msg::Configure& configure) { return chooser_.configure(player, configure, now); },
      [&](const msg::Cup& cup) { return chooser_.cup(player, cup, now); },
      [&](const msg::React& react) -> Refusal {
        if (!player.reactions.take(limits::kReactions, now)) return tooManyCommands();
        return routeToRoom(player, react, now);
      },
      [&](const msg::SetLook& set) { return Players::chooseLook(player, set, now); },
      [&](const msg::RaceGhost& race) { return chooser_.raceGhost(player, race); },
      [&](const msg::Rename& rename) { return editor_.rename(player, rename, now); },
      [&](const msg::Forget& /*forget*/) { return editor_.forget(player, now); },
      [&](const msg::Leave& /*leave*/) -> Refusal {
        const bool knocked = entrance_.withdrawKnock(connection, now);
        if (player.room == nullptr) return knocked ? Refusal() : notInRoom();
        players_.leaveRoom(player, now);
        return std::nullopt;
      },
      [&](const msg::ListRooms& /*list*/) -> Refusal {
        if (auto refusal = ports_->takeRateLimit(connection, RateLimit::RoomLists)) return refusal;
        ports_->send(connection, encode(msg::Rooms{matchmaker_.listAll()}));
        return std::nullopt;
      },
      [&](const auto& forRoom) { return routeToRoom(player, forRoom, now); }}(command);
}

Refusal Hub::routeText(ConnectionId connection, std::string_view text, Micros now) {
  const auto message = parseClientMessage(text);
  if (!message) return message.problem();
  Player* player = players_.on(connection);
  const Overloaded route{
      [&](const msg::Hello& hello) -> Refusal {
        if (player == nullptr) return greeter_.greet(connection, hello, now);
        return Problem{ErrorCode::AlreadyGreeted, "This connection has already said hello."};
      },
      [&](const msg::Ping& ping) -> Refusal {
        ports_->send(connection, encode(pongFor(ping, player, now)));
        return std::nullopt;
      },
      [&](const msg::Play& input) -> Refusal {
        if (player == nullptr) return helloFirst();
        const auto inputs = inputsOf(input);
        return inputs ? play(*player, input.race, *inputs, now) : inputs.problem();
      },
      // The room has a limit of its own for these, past which it drops them without an error.
      [&](const msg::Hover& hover) -> Refusal {
        if (player == nullptr) return helloFirst();
        if (player->room != nullptr) player->room->hover(player->guest, hover, now);
        return std::nullopt;
      },
      [&](const auto& command) -> Refusal {
        if (player == nullptr) return helloFirst();
        // Commands have a tighter limit than inputs, since each may be told to a whole room.
        if (!player->commands.take(limits::kCommands, now)) return tooManyCommands();
        Refusal refusal = routeCommand(*player, command, now);
        if (player->room != nullptr) drainEvents(*player->room, now);
        return refusal;
      }};
  return std::visit(route, *message);
}

void Hub::finishLookup(std::uint64_t ticket, Micros now, auto answer) {
  const auto lookup = lookups_.finish(ticket);
  if (!lookup) return;
  ports_->refuse(lookup->asker, answer(lookup->then));
  if (Player* player = players_.on(lookup->asker); player != nullptr && player->room != nullptr)
    drainEvents(*player->room, now);
  for (const Frame& frame : lookup->held) received(lookup->asker, frame.bytes, frame.binary, now);
}

void Hub::tick(int shift, Micros now, Micros busy) {
  const auto giveUp = [now](const auto& then) { return then(directoryUnavailable(), now); };
  while (const auto ticket = lookups_.overdue(now))
    finishLookup(*ticket, now, [&](const auto& then) { return std::visit(giveUp, then); });
  if (now >= nextReportAt_) report(now);
  if (now >= nextSweepAt_) {
    nextSweepAt_ = now + kCourseSweepInterval;
    for (const BoardId& board : rooms_.courses().sweep()) boards_.forget(board);
  }
  rooms_.courses().refresh(now);

  boards_.beginTick();
  std::set<const Room*> closed;
  const std::span<Room* const> rooms = rooms_.shift(shift);
  for (Room* room : rooms) {
    room->tick(now, busy);
    const bool deserted = room->deserted();
    if (deserted) room->close(now);
    drainEvents(*room, now);
    boards_.broadcastIfOutdated(*room);
    if (deserted) {
      boards_.forget(*room);
      closed.insert(room);
    }
  }
  rooms_.remove(shift, closed);
}

void Hub::report(Micros now) {
  nextReportAt_ = now + kReportInterval;
  cluster_->report([this] {
    return NodeReport{players_.size(), rooms_.draining(), matchmaker_.listOwn(),
                      matchmaker_.waitingBoards()};
  });
}

Hub::Contest Hub::roomSaved(const RoomSave& save, SaveOutcome outcome, Micros now) {
  Room* room = rooms_.find(save.code);
  if (room == nullptr || room->epoch() != save.epoch) return Contest::None;
  const bool handsOver = save.then == RoomSave::Then::HandOver;
  const bool lost = outcome == SaveOutcome::NotOwner ||
                    (outcome == SaveOutcome::Unattended && !room->takeBack(now));
  Contest contest = Contest::None;
  if (!lost) {
    if (room->saved(save, outcome, now)) {
      handover_.announce(*room);
      contest = Contest::TakenBack;
    }
    drainEvents(*room, now);
  } else if (!handsOver && room->state().roster.anyoneConnected()) {
    room->audience().broadcast(encode(msg::Error{roomMoved()}));
    contest = Contest::GivenUp;
  }
  if (lost || (outcome == SaveOutcome::Saved && handsOver)) {
    // A lone server has no directory that could tell a `hello` where the room has gone.
    if (rooms_.draining()) greeter_.setMayLackRooms(true);
    handover_.release(*room);
  }
  return contest;
}

void Hub::roomClaimed(ClaimedRoom claimed, Micros now) {
  const std::vector<NameChange> missed = std::move(claimed.missedNames);
  Room* room = handover_.receive(std::move(claimed), now);
  if (room == nullptr) return;
  for (const NameChange& change : missed) editor_.apply(change, *room, now);
  for (const Member& member : room->state().roster.members()) greeter_.gate().vouchFor(member.id);
}

void Hub::drainEvents(Room& room, Micros now) {
  const Overloaded handle{[&](const event::Removed& it) { players_.noteDeparture(it.id); },
                          [&](const event::BoardChanged& /*it*/) { boards_.broadcast(room); },
                          [&](const event::LetIn& it) { entrance_.letIn(it.knock, room, now); }};
  for (const RoomEvent& event : room.takeEvents()) std::visit(handle, event);
}

void Hub::ghostLoaded(ConnectionId asker, const Expected<GhostRun>& ghost, Micros now) {
  ports_->refuse(asker, chooser_.ghostLoaded(asker, ghost, now));
  if (Player* player = players_.on(asker); player != nullptr && player->room != nullptr)
    drainEvents(*player->room, now);
}

void Hub::located(std::uint64_t ticket, const NodeLocation& location, Micros now) {
  finishLookup(ticket, now, [&](const auto& then) {
    return std::get<Lookups::Then<NodeLocation>>(then)(location, now);
  });
}

void Hub::coursesLoaded(std::uint64_t ticket, const LoadedCourses& loaded, Micros now) {
  if (ticket == CourseStock::kTicket) return rooms_.courses().refreshed(loaded, now);
  finishLookup(ticket, now, [&](const auto& then) {
    return std::get<Lookups::Then<LoadedCourses>>(then)(loaded, now);
  });
}

void Hub::jobDone(JobAnswer answer, Micros now) {
  Room* room = rooms_.find(answer.roomCode);
  if (room == nullptr) return;
  room->jobDone(std::move(answer), now);
  drainEvents(*room, now);
}

void Hub::drain(Micros now) {
  handover_.drain(now);
  report(now);
}

Hub::Census Hub::census() const {
  const auto races = std::ranges::count_if(rooms_.all(), [](const Room& room) {
    return room.state().midRace() && !room.state().paused();
  });
  return {players_.connectedCount(), players_.size(), rooms_.size(),
          static_cast<std::size_t>(races)};
}

}  // namespace arcade::server
