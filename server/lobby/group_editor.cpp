#include "server/lobby/group_editor.hpp"

#include "common/protocol/ids.hpp"
#include "server/lobby/refusals.hpp"

namespace arcade::server {

Refusal GroupEditor::create(Player& player, const msg::CreateGroup& request) {
  const auto name = request.name ? players_->checkName(*request.name) : std::string();
  if (!name) return name.problem();
  GroupEdit edit{.kind = GroupEdit::Kind::Create, .group = {hexOf(ports_->randomBits()), *name}};
  if (!request.withRoom) return submit(player, std::move(edit));
  if (player.room == nullptr) return notInRoom();
  const RoomState& room = player.room->state();
  if (room.isPublic)
    return Problem{ErrorCode::RoomPublic, "Only a private room can become a group."};
  edit.room = room.code;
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
  return submit(player, request.id,
                {.kind = GroupEdit::Kind::Remove, .removed = parseId(request.player).value_or("")});
}

Refusal GroupEditor::rename(Player& player, const msg::RenameGroup& request) {
  const auto name = players_->checkName(request.name);
  if (!name) return name.problem();
  return submit(player, request.id, {.kind = GroupEdit::Kind::Rename, .group = {.name = *name}});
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
  if (players_->endStoreRequest(edit.connection) == nullptr) return;
  if (edit.refusal) return ports_->refuse(edit.connection, edit.refusal);
  const bool created = edit.kind == GroupEdit::Kind::Create;
  ports_->send(edit.connection,
               encode(msg::Groups{edit.playersGroups,
                                  created ? std::optional(edit.group.id) : std::nullopt}));
  if (created) inviteRoom(edit);
}

void GroupEditor::inviteRoom(const GroupEdit& created) const {
  const Room* room = players_->roomOf(created.player.id);
  const auto group = std::ranges::find(created.playersGroups, created.group.id, &Named::id);
  if (room == nullptr || room->code() != created.room || group == created.playersGroups.end())
    return;
  const auto isInvited = [&](const Audience::Client& client) {
    const Member& member = *room->state().roster.find(client.id);
    return member.seat && !member.bot && client.id != created.player.id;
  };
  // The group may be called after its maker, by a name that the host has reset.
  Named shown = *group;
  if (created.group.name.empty() && room->state().resets.inForce(created.player.id))
    shown.name = plainNameOf(created.player.id) + " & co";
  room->audience().broadcastTo(isInvited, [&] { return encode(msg::GroupInvitation{shown}); });
}

}  // namespace arcade::server
