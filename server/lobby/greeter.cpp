#include "server/lobby/greeter.hpp"

#include "server/lobby/node_urls.hpp"
#include "server/lobby/refusals.hpp"
#include "server/records/identity.hpp"

namespace arcade::server {

namespace {

Refusal checkProtocol(int protocol, Format format) {
  const int oldest = format.binary ? kProtocolVersion : kOldestJsonProtocol;
  if (protocol >= oldest && protocol <= kProtocolVersion) return std::nullopt;
  return Problem{ErrorCode::ProtocolMismatch,
                 protocol < oldest
                     ? tr("This server needs a newer Arcade. Upgrade, or play in a browser.")
                     : tr("This server is older than your Arcade. Play in a browser.")};
}

}  // namespace

Refusal Greeter::greet(ConnectionId connection, const msg::Hello& hello, Micros now) {
  if (!hellos_[connection].take(limits::kCommands, now)) return tooManyCommands();
  const Format format = Format::of(hello);
  if (auto refusal = checkProtocol(hello.protocol, format)) return refusal;
  if (auto refusal =
          gate_.check(connection, hello.password, ownerOfToken(hello.token.value_or(""))))
    return refusal;
  const auto name = players_->checkName(hello.name);
  if (!name) return name.problem();
  const bool returning = hello.token && !hello.token->empty();
  const auto token = returning ? parseToken(*hello.token)
                               : hexOf(ports_->randomBits()) + hexOf(ports_->randomBits());
  if (!token)
    return Problem{ErrorCode::BadToken, "That is not a token. Leave it out to get a new one."};

  if (hello.stateHz && (*hello.stateHz < 0 || *hello.stateHz > kTicksPerSecond))
    return Problem{ErrorCode::BadMessage, "The field \"state_hz\" must be from 0 to 60."};
  if (auto refusal = Players::checkLook(hello.look.value_or(Look()))) return refusal;

  const Guest guest{
      connection, playerIdOf(*token), *name, hello.bot, format, returning && hello.keepName == true,
      hello.look};
  gate_.vouchFor(guest.id);
  const Greeting greeting{guest, *token, hello.page};
  if (!returning || staying_.contains(connection) || players_->isInRoom(guest.id))
    return welcome(greeting, false, now);
  const auto located = [this, greeting](const NodeLocation& seat, Micros then) {
    // The welcome follows even so, since a client that does not want its seat back may stay.
    if (isElsewhere(seat)) {
      ports_->countRedirect();
      ports_->send(greeting.guest.connection, encode(redirectTo(*seat, false)));
    }
    return welcome(greeting, !seat || (mayLackRooms_ && seat->empty()), then);
  };
  return lookups_->start(connection, {NodeQuery::Kind::Seat, guest.id}, now, located);
}

bool Greeter::mustReload(const Greeting& greeting) const {
  const Room* room = players_->roomOf(greeting.guest.id);
  if (room == nullptr || greeting.page.value_or(setup_.siteVersion) == setup_.siteVersion)
    return false;
  // A race that is running would not wait for the reload.
  return !room->state().midRace() || room->state().paused();
}

Refusal Greeter::welcome(const Greeting& greeting, bool unsure, Micros now) {
  if (mustReload(greeting))
    return Problem{ErrorCode::RulesMismatch, tr("Arcade has been updated. Reload the page.")};
  const Guest& guest = greeting.guest;
  const auto connected = players_->connect(guest, now);
  if (!connected) return connected.problem();
  hellos_.erase(guest.connection);
  Player& player = **connected;
  player.seatElsewhere = staying_.contains(guest.connection);

  msg::Welcome message{guest.id, greeting.token, player.guest.name};
  if (player.room != nullptr) message.room = player.room->code();
  if (!setup_.nodeUrl.empty()) message.node = webSocketUrlOf(setup_.nodeUrl);
  if (unsure && player.room == nullptr) message.unsure = true;
  message.clock = setup_.clockId;
  ports_->send(guest.connection, encode(message));
  if (player.room != nullptr) {
    player.room->resume(player.guest, now);
    boards_->sendTo(*player.room, guest.id);
  }
  if (player.awaitsStoredName) ports_->storage().loadName(guest.connection, guest.id);
  return std::nullopt;
}

}  // namespace arcade::server
