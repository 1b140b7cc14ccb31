#include "common/protocol/ids.hpp"
#include "server/rooms/hub.hpp"
#include "server/rooms/identity.hpp"

namespace arcade::server {
namespace {

Problem banned() { return {"banned", "The operator of this server has banned you."}; }

}  // namespace

Hub::Player* Hub::guestOn(ConnectionId connection) {
  const auto guest = guests_.find(connection);
  return guest == guests_.end() ? nullptr : guest->second;
}

Refusal Hub::greet(ConnectionId connection, const msg::Hello& hello, Micros now) {
  if (hello.protocol != kProtocolVersion) {
    return Problem{"protocol_mismatch",
                   "This server speaks protocol " + std::to_string(kProtocolVersion) + "."};
  }
  auto name = cleanName(hello.name);
  if (!name) return name.problem();
  const bool returning = hello.token && !hello.token->empty();
  const auto token = returning ? parseToken(*hello.token)
                               : hexOf(ports_->randomBits()) + hexOf(ports_->randomBits());
  if (!token) return Problem{"bad_token", "That is not a token. Leave it out to get a new one."};
  const PlayerId id = playerIdOf(*token);
  if (sanctions_.banned.contains(id)) return banned();
  if (sanctions_.barredNames.contains({id, *name})) *name = plainNameOf(id);

  Player& player = players_[id];
  // Coming back is told to a whole room too.
  if (!player.commands.take(limits::kCommands, now)) return tooManyCommands();
  if (player.connected) dismiss(player, {"replaced", "You connected from somewhere else."});
  player.guest = {connection, id, *name, hello.bot, hello.rules, hello.compact};
  player.connected = true;
  player.awaitsStore = false;
  guests_[connection] = &player;

  const Refusal cannotResume =
      player.room != nullptr ? player.room->checkRules(player.guest) : std::nullopt;
  if (cannotResume) leaveRoom(player, now);
  msg::Welcome welcome{id, *token, *name};
  if (player.room != nullptr) welcome.room = player.room->code();
  ports_->send(connection, encode(welcome));
  if (player.room != nullptr) {
    player.room->resume(player.guest, now);
    sendTop(player);
  }
  return cannotResume;
}

void Hub::dismiss(Player& player, const Problem& reason) {
  refuse(player.guest.connection, reason);
  ports_->close(player.guest.connection);
  guests_.erase(player.guest.connection);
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

Refusal Hub::turnToStore(Player& player) {
  if (player.awaitsStore) return Problem{"busy", "Your last request is still with the store."};
  if (!ports_->storeHasRoom()) return storeUnavailable();
  if (auto refusal = takeRation(player.guest.connection, Ration::Searches)) return refusal;
  player.awaitsStore = true;
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Rename& rename, Micros now) {
  const auto name = cleanName(rename.name);
  if (!name) return name.problem();
  Guest& guest = player.guest;
  if (sanctions_.barredNames.contains({guest.id, *name})) {
    return Problem{"bad_name", "The operator of this server does not allow that name."};
  }
  if (auto refusal = turnToStore(player)) return refusal;
  guest.name = *name;
  if (player.room != nullptr) player.room->rename(guest, now);
  edit({guest.connection, guest.id, guest.name});
  return std::nullopt;
}

Refusal Hub::handle(Player& player, const msg::Forget& /*forget*/, Micros now) {
  if (auto refusal = turnToStore(player)) return refusal;
  if (player.room != nullptr) leaveRoom(player, now);
  edit({player.guest.connection, player.guest.id});
  return std::nullopt;
}

void Hub::edit(const PlayerEdit& edit) {
  // Any room: a run outlasts its player's seat by the time that it takes to settle.
  for (auto& [code, room] : rooms_) room.amendRun(edit);
  ports_->edit(edit);
}

void Hub::playerEdited(const PlayerEdit& edit) {
  Player* player = guestOn(edit.connection);
  if (player == nullptr) return;
  player->awaitsStore = false;
  ports_->send(edit.connection,
               edit.name ? encode(msg::Renamed{*edit.name}) : encode(msg::Forgotten{}));
}

void Hub::sanction(Sanctions sanctions, Micros now) {
  sanctions_ = std::move(sanctions);
  for (const PlayerId& id : sanctions_.banned) {
    if (const auto seated = players_.find(id);
        seated != players_.end() && seated->second.room != nullptr) {
      leaveRoom(seated->second, now);
    }
    // Leaving forgets a player who is not connected.
    if (auto connected = players_.extract(id)) dismiss(connected.mapped(), banned());
  }
  for (const auto& [id, name] : sanctions_.barredNames) {
    const auto found = players_.find(id);
    if (found == players_.end() || found->second.guest.name != name) continue;
    Player& player = found->second;
    player.guest.name = plainNameOf(id);
    if (player.room != nullptr) player.room->rename(player.guest, now);
    if (player.connected) {
      ports_->send(player.guest.connection, encode(msg::Renamed{player.guest.name}));
    }
  }
}

}  // namespace arcade::server
