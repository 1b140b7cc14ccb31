#include "server/lobby/group_editor.hpp"

#include "common/protocol/ids.hpp"
#include "server/lobby/refusals.hpp"

namespace arcade::server {

Refusal GroupEditor::create(Player& player, const msg::CreateGroup& request) {
  const auto name = request.name ? players_->checkName(*request.name) : std::string();
  if (!name) return name.problem();
  GroupEdit edit{.kind = GroupEdit::Kind::Create, .group = {hexOf(ports_->randomBits()), *name}};
  return request.withRoom ? createWithRoom(player, std::move(edit))
                          : submit(player, std::move(edit));
}

Refusal GroupEditor::findOrCreateForRoom(Player& player) {
  if (player.room == nullptr) return notInRoom();
  return createWithRoom(player, {.kind = GroupEdit::Kind::Create,
                                 .group = {hexOf(ports_->randomBits())},
                                 .unlessExists = player.room->state().group});
}

Refusal GroupEditor::createWithRoom(Player& player, GroupEdit edit) {
  Room* room = player.room;
  if (room == nullptr) return notInRoom();
  if (room->state().isPublic)
    return Problem{ErrorCode::RoomPublic, tr("Only a private room can become a group.")};
  edit.room = room->code();
  // Before the store has answered, so that two who ask at once do not make two groups.
  if (room->state().group.empty()) room->setGroup(edit.group.id);
  return submit(player, std::move(edit));
}

Refusal GroupEditor::join(Player& player, const std::string& typedId, bool inThisRoom) {
  const auto id = parseId(typedId);
  if (!id) return noSuchGroup();
  GroupEdit edit{.kind = GroupEdit::Kind::Join, .group = {*id}};
  if (inThisRoom && player.room != nullptr) edit.room = player.room->code();
  return submit(player, std::move(edit));
}

Refusal GroupEditor::meet(Player& player, const std::string& typedId) {
  const auto id = parseId(typedId);
  return id ? submit(player, {.kind = GroupEdit::Kind::Meet, .group = {*id}}) : noSuchGroup();
}

Refusal GroupEditor::change(Player& player, const std::string& typedId, const GroupChange& change) {
  const auto edit = editFor(typedId, change);
  return edit ? submit(player, *edit) : edit.problem();
}

Refusal GroupEditor::change(ConnectionId asker, const PlayerId& player, const std::string& typedId,
                            const GroupChange& change, const Answered& answered) {
  auto edit = editFor(typedId, change);
  if (!edit) return edit.problem();
  if (auto refusal = players_->checkBan(player)) return refusal;
  if (auto refusal = players_->checkStore(asker)) return refusal;
  if (!overHttp_.try_emplace(asker, answered).second) return busy();
  edit->connection = asker;
  edit->player.id = player;
  ports_->storage().editGroup(std::move(*edit));
  return std::nullopt;
}

Expected<GroupEdit> GroupEditor::editFor(const std::string& typedId,
                                         const GroupChange& change) const {
  using enum GroupChange::Action;
  const auto id = parseId(typedId);
  if (!id) return noSuchGroup();
  if (change.action == Leave) return GroupEdit{.kind = GroupEdit::Kind::Leave, .group = {*id}};
  if (change.action == Remove) {
    return GroupEdit{.kind = GroupEdit::Kind::Remove,
                     .group = {*id},
                     .removed = parseId(change.player).value_or("")};
  }
  if (change.action == Unshelve) {
    return GroupEdit{.kind = GroupEdit::Kind::Unshelve,
                     .group = {*id},
                     .removed = parseId(change.courseId).value_or("")};
  }
  const auto name = players_->checkName(change.name);
  if (!name) return name.problem();
  if (change.action == Rename)
    return GroupEdit{.kind = GroupEdit::Kind::Rename, .group = {*id, *name}};
  return GroupEdit{.kind = GroupEdit::Kind::Join, .player = {.name = *name}, .group = {*id}};
}

Refusal GroupEditor::submit(Player& player, GroupEdit edit) {
  if (auto refusal = players_->beginStoreRequest(player)) return refusal;
  edit.connection = player.guest.connection;
  edit.player = {player.guest.id, player.guest.name};
  ports_->storage().editGroup(std::move(edit));
  return std::nullopt;
}

void GroupEditor::stored(const GroupEdit& edit, Micros now) {
  if (const auto asker = overHttp_.extract(edit.connection)) return asker.mapped()(edit);
  Player* player = players_->endStoreRequest(edit.connection);
  if (player == nullptr) return;
  if (edit.refusal) return ports_->refuse(edit.connection, edit.refusal);

  const std::string& id = edit.group.id;
  Room* room = player->room;
  const bool givesRoom =
      edit.kind != GroupEdit::Kind::List && room != nullptr && room->code() == edit.room;
  if (givesRoom) {
    if (Room* earlier = rooms_->findOfGroup(id)) earlier->setGroup("");
    room->setGroup(id);
  }
  msg::Groups answer{edit.playersGroups};
  if (edit.kind == GroupEdit::Kind::Create) answer.created = id;
  if (room != nullptr && std::ranges::count(answer.groups, room->state().group, &Named::id) > 0)
    answer.here = room->state().group;
  if (!edit.unlessExists.empty() && !answer.created && !answer.here) {
    return ports_->refuse(edit.connection,
                          Problem{ErrorCode::NotMember,
                                  tr("This room has a group already. Ask a member for its link.")});
  }
  ports_->send(edit.connection, encode(answer));
  if (givesRoom && answer.created) inviteRoom(edit, *room);
  if (edit.kind != GroupEdit::Kind::Meet) return;
  const auto storeItsCode = [this, id](Player& host) { join(host, id, true); };
  ports_->refuse(edit.connection, entrance_->meet(*player, id, now, storeItsCode));
}

void GroupEditor::inviteRoom(const GroupEdit& created, const Room& room) const {
  const auto group = std::ranges::find(created.playersGroups, created.group.id, &Named::id);
  if (group == created.playersGroups.end()) return;
  const auto isInvited = [&](const Audience::Client& client) {
    const Member& member = *room.state().roster.find(client.id);
    return member.seat && !member.bot && client.id != created.player.id;
  };
  // The group may be called after its maker, by a name that the host has reset.
  Named shown = *group;
  if (created.group.name.empty() && room.state().resets.inForce(created.player.id))
    shown.name = plainNameOf(created.player.id) + " & co";
  room.audience().broadcastTo(isInvited, [&] { return encode(msg::GroupInvitation{shown}); });
}

}  // namespace arcade::server
