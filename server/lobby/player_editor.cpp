#include "server/lobby/player_editor.hpp"

#include "server/lobby/refusals.hpp"

namespace arcade::server {

Refusal PlayerEditor::rename(Player& player, const msg::Rename& request, Micros now) {
  const auto name = players_->checkName(request.name);
  if (!name) return name.problem();
  if (!players_->mayBeCalled(player.guest.id, *name)) return nameNotAllowed();
  if (auto refusal = players_->beginStoreRequest(player)) return refusal;
  Players::rename(player, *name, now);
  submit({player.guest.connection, player.guest.id, *name}, now);
  return std::nullopt;
}

Refusal PlayerEditor::forget(Player& player, Micros now) {
  if (auto refusal = players_->beginStoreRequest(player)) return refusal;
  if (player.room != nullptr) players_->leaveRoom(player, now);
  submit({player.guest.connection, player.guest.id}, now);
  return std::nullopt;
}

void PlayerEditor::submit(const PlayerEdit& edit, Micros now) {
  // Any room may have a run of theirs, or their ghost.
  for (Room& room : rooms_->all()) room.amend({edit.player, edit.name}, now);
  ports_->storage().edit(edit);
}

void PlayerEditor::apply(const NameChange& change, Micros now) {
  for (Room& room : rooms_->all()) apply(change, room, now);
}

void PlayerEditor::apply(const NameChange& change, Room& room, Micros now) {
  const Member* member = room.state().roster.find(change.player);
  // They are here under the name that they last gave.
  if (member != nullptr && member->connected()) return;
  if (member != nullptr && !change.name) {
    room.leave(change.player, now);
    players_->noteDeparture(change.player);
  }
  room.amend(change, now);
}

void PlayerEditor::stored(const PlayerEdit& edit) {
  if (players_->endStoreRequest(edit.connection) == nullptr) return;
  if (edit.refusal) return ports_->refuse(edit.connection, edit.refusal);
  ports_->send(edit.connection,
               edit.name ? encode(msg::Renamed{*edit.name}) : encode(msg::Forgotten{}));
}

}  // namespace arcade::server
