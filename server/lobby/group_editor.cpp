#include "server/lobby/group_editor.hpp"

#include "common/protocol/ids.hpp"
#include "server/lobby/refusals.hpp"

namespace arcade::server {

Refusal GroupEditor::create(Player& player, const msg::CreateGroup& request) {
  auto name = players_->checkName(request.name.value_or(player.guest.name + " & co"));
  if (!name && request.name) return name.problem();
  GroupEdit edit{.kind = GroupEdit::Kind::Create,
                 .group = {hexOf(ports_->randomBits()), name ? *name : player.guest.name}};
  if (!request.withRoom) return submit(player, std::move(edit));
  if (player.room == nullptr) return notInRoom();
  const RoomState& room = player.room->state();
  if (room.isPublic)
    return Problem{ErrorCode::RoomPublic, "Only a private room can become a group."};
  edit.room = room.code;
  for (const Member& member : room.roster.members()) {
    if (member.isPlayer() && !member.bot && member.id != player.guest.id)
      edit.others.push_back({member.id, member.name});
  }
  return submit(player, std::move(edit));
}

Refusal GroupEditor::join(Player& player, const std::string& typedId, bool inThisRoom) {
  GroupEdit edit{.kind = GroupEdit::Kind::Join};
  if (inThisRoom && player.room != nullptr) edit.room = player.room->code();
  return submit(player, typedId, std::move(edit));
}

Refusal GroupEditor::leave(Player& player, const std::string& typedId) {
  return submit(player, typedId, {.kind = GroupEdit::Kind::Leave});
}

Refusal GroupEditor::remove(Player& player, const msg::RemoveFromGroup& request) {
  return submit(
      player, request.id,
      {.kind = GroupEdit::Kind::Remove, .others = {{parseId(request.player).value_or("")}}});
}

Refusal GroupEditor::submit(Player& player, const std::string& typedId, GroupEdit edit) {
  const auto id = parseId(typedId);
  if (!id) return noSuchGroup();
  edit.group.id = *id;
  return submit(player, std::move(edit));
}

Refusal GroupEditor::submit(Player& player, GroupEdit edit) {
  if (auto refusal = players_->beginStoreRequest(player)) return refusal;
  edit.connection = player.guest.connection;
  edit.player = {player.guest.id, player.guest.name};
  ports_->editGroup(std::move(edit));
  return std::nullopt;
}

void GroupEditor::stored(const GroupEdit& edit) {
  const bool asked = players_->endStoreRequest(edit.connection) != nullptr;
  if (asked) ports_->refuse(edit.connection, edit.refusal);
  for (const auto& [id, groups] : edit.groupsOfPlayers) {
    msg::Groups message{groups};
    if (edit.kind == GroupEdit::Kind::Create) message.created = edit.group.id;
    if (id == edit.player.id) {
      if (asked) ports_->send(edit.connection, encode(message));
    } else if (const Room* room = players_->roomOf(id)) {
      const Audience::Client* client = room->audience().find(id);
      if (client != nullptr && client->capabilities.has(Feature::Groups))
        room->audience().send(id, encode(message));
    }
  }
}

}  // namespace arcade::server
