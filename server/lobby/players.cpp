#include "server/lobby/players.hpp"

#include "server/lobby/refusals.hpp"
#include "server/records/identity.hpp"
#include "server/records/names.hpp"

namespace arcade::server {
namespace {

Problem replaced() { return {ErrorCode::Replaced, tr("You connected from somewhere else.")}; }

}  // namespace

Player* Players::on(ConnectionId connection) {
  const auto found = byConnection_.find(connection);
  return found == byConnection_.end() ? nullptr : found->second;
}

Player* Players::find(const PlayerId& id) {
  const auto found = byId_.find(id);
  return found == byId_.end() ? nullptr : &found->second;
}

const Room* Players::roomOf(const PlayerId& id) const {
  const auto found = byId_.find(id);
  return found == byId_.end() ? nullptr : found->second.room;
}

Expected<Player*> Players::connect(Guest guest, Micros now) {
  if (auto refusal = checkBan(guest.id)) return *refusal;
  if (!mayBeCalled(guest.id, guest.name)) guest.name = plainNameOf(guest.id);

  const auto [entry, isNew] = byId_.try_emplace(guest.id, Player{guest});
  Player& player = entry->second;
  // Coming back counts as a command, since a whole room is told of it.
  if (!player.commands.take(limits::kCommands, now)) return tooManyCommands();
  if (player.connected) closeConnection(player, replaced());
  // A name that is known here is at least as new as the store's.
  if (guest.keepsName) guest.name = player.guest.name;
  player.awaitsStoredName = guest.keepsName && (isNew || player.awaitsStoredName);
  if (!guest.look) guest.look = player.guest.look;
  player.guest = std::move(guest);
  player.connected = true;
  player.awaitsStore = false;
  byConnection_[player.guest.connection] = &player;
  return &player;
}

void Players::disconnect(ConnectionId connection, Micros now) {
  const auto entry = byConnection_.find(connection);
  if (entry == byConnection_.end()) return;
  Player& player = *entry->second;
  byConnection_.erase(entry);
  player.connected = false;
  if (player.room != nullptr) {
    player.room->markAway(player.guest.id, now);
  } else {
    byId_.erase(byId_.find(player.guest.id));
  }
}

void Players::enter(Player& player, Room& room, Attendance attendance, Micros now) {
  if (player.room != nullptr && player.room != &room) leaveRoom(player, now);
  player.room = &room;
  cluster_->noteSeat(player.guest.id, room.code());
  room.admit(player.guest, attendance, now);
}

void Players::leaveRoom(Player& player, Micros now) {
  player.room->leave(player.guest.id, now);
  noteDeparture(player.guest.id);
}

void Players::noteDeparture(const PlayerId& id) {
  const auto player = byId_.find(id);
  player->second.room = nullptr;
  cluster_->noteSeat(id, "");
  if (!player->second.connected) byId_.erase(player);
}

void Players::seatedElsewhere(const PlayerId& id, const std::string& code, Micros now) {
  if (isInRoom(id) && find(id)->room->code() == code) expel(id, replaced(), now);
}

void Players::addMembersOf(Room& room, Micros now) {
  std::vector<PlayerId> unwelcome;
  std::vector<const Player*> present;
  for (const Member& member : room.state().roster.members()) {
    if (member.skill) continue;
    const Player* known = find(member.id);
    if (sanctions_.banned.contains(member.id) || (known != nullptr && known->room != nullptr)) {
      unwelcome.push_back(member.id);
      continue;
    }
    const Guest away{0, member.id, member.name, member.bot, Format(), member.keepsName};
    Player& player = byId_.try_emplace(member.id, Player{away}).first->second;
    player.room = &room;
    if (!player.guest.look) player.guest.look = member.look;
    // The room has only the name that its host gave them.
    if (known == nullptr) player.awaitsStoredName = room.state().resets.inForce(member.id);
    if (player.connected) present.push_back(&player);
  }
  for (const PlayerId& id : unwelcome) room.leave(id, now);
  for (const Player* player : present) room.resume(player->guest, now);
}

void Players::sendOn(const PlayerId& id, const Frame& restarting) {
  const auto entry = byId_.extract(id);
  if (!entry || !entry.mapped().connected) return;
  const Guest& guest = entry.mapped().guest;
  ports_->send(guest.connection, restarting);
  ports_->close(guest.connection);
  byConnection_.erase(guest.connection);
}

void Players::expel(const PlayerId& id, const Problem& reason, Micros now) {
  if (isInRoom(id)) leaveRoom(*find(id), now);
  // Leaving has forgotten a player who was not connected.
  if (const auto connected = byId_.extract(id)) closeConnection(connected.mapped(), reason);
}

void Players::closeConnection(const Player& player, const Problem& reason) {
  ports_->refuse(player.guest.connection, reason);
  ports_->close(player.guest.connection);
  byConnection_.erase(player.guest.connection);
}

Refusal Players::checkStore(ConnectionId connection) {
  if (!ports_->storage().storeHasCapacity()) return storeUnavailable();
  return ports_->takeRateLimit(connection, RateLimit::Searches);
}

Refusal Players::beginStoreRequest(Player& player) {
  if (player.awaitsStore) return busy();
  if (auto refusal = checkStore(player.guest.connection)) return refusal;
  player.awaitsStore = true;
  return std::nullopt;
}

Player* Players::endStoreRequest(ConnectionId connection) {
  Player* player = on(connection);
  if (player != nullptr) player->awaitsStore = false;
  return player;
}

Expected<std::string> Players::checkName(std::string_view typed) const {
  auto name = cleanName(typed);
  if (name && blockedWords_.blocks(*name)) return nameNotAllowed();
  return name;
}

Refusal Players::checkBan(const PlayerId& id) const {
  return sanctions_.banned.contains(id) ? Refusal(bannedByOperator()) : std::nullopt;
}

bool Players::mayBeCalled(const PlayerId& id, const std::string& name) const {
  return !sanctions_.barredNames.contains({id, nameDigestOf(id, name)});
}

void Players::rename(Player& player, std::string name, Micros now) {
  player.guest.name = std::move(name);
  player.awaitsStoredName = false;
  if (player.room != nullptr) player.room->rename(player.guest, now);
}

Refusal Players::checkLook(const Look& look) {
  if (look.exists()) return std::nullopt;
  return Problem{ErrorCode::BadMessage,
                 "A look's \"hat\" must be from 0 to " + std::to_string(Look::kHats) +
                     ", its \"color\" from 0 to " + std::to_string(Look::kColors) +
                     ", and its \"trail\" from 0 to " + std::to_string(Look::kTrails) + "."};
}

Refusal Players::chooseLook(Player& player, const msg::SetLook& set, Micros now) {
  if (auto refusal = checkLook(set.look)) return refusal;
  player.guest.look = set.look;
  return player.room != nullptr ? player.room->handle(player.guest, set, now) : std::nullopt;
}

void Players::nameLoaded(ConnectionId connection, const std::string& name, Micros now) {
  Player* player = on(connection);
  if (player == nullptr || !std::exchange(player->awaitsStoredName, false) ||
      player->guest.name == name || blockedWords_.blocks(name))
    return;
  rename(*player, name, now);
  ports_->send(connection, encode(msg::Renamed{name}));
}

void Players::sanction(Sanctions sanctions, Micros now) {
  sanctions_ = std::move(sanctions);
  for (const PlayerId& id : sanctions_.banned) expel(id, bannedByOperator(), now);
  for (const auto& [id, digest] : sanctions_.barredNames) {
    Player* player = find(id);
    if (player == nullptr || nameDigestOf(id, player->guest.name) != digest) continue;
    rename(*player, plainNameOf(id), now);
    if (player->connected)
      ports_->send(player->guest.connection, encode(msg::Renamed{player->guest.name}));
  }
}

}  // namespace arcade::server
