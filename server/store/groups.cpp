#include "server/store/groups.hpp"

#include <algorithm>

#include "server/store/players.hpp"

namespace arcade::server {
namespace {

std::vector<Named> groupsOf(Database& database, const PlayerId& player) {
  std::vector<Named> groups;
  for (auto& [id, name] : database.rows<std::string, std::string>(
           "SELECT id, name FROM group_members JOIN player_groups ON id = group_id"
           " WHERE player = :player ORDER BY name, id",
           player))
    groups.push_back({std::move(id), std::move(name)});
  return groups;
}

Refusal addMember(Database& database, const std::string& group, const Named& player) {
  const std::vector<Named> own = groupsOf(database, player.id);
  if (std::ranges::count(own, group, &Named::id) > 0) return std::nullopt;
  if (std::ssize(own) >= limits::kMaxGroupsPerPlayer)
    return Problem{ErrorCode::TooManyGroups,
                   "You are in " + std::to_string(own.size()) + " groups. Leave one first."};
  if (database.value<int>("SELECT 1 FROM group_bars WHERE group_id = :id AND player = :player",
                          group, player.id))
    return Problem{ErrorCode::Removed, "The maker of this group has removed you from it."};
  const auto [members, lastNumber] =
      database
          .row<int, int>(
              "SELECT count(*), coalesce(max(number), 0) FROM group_members WHERE group_id = :id",
              group)
          .value();
  if (members >= limits::kMaxGroupMembers)
    return Problem{ErrorCode::GroupFull, "This group has as many members as it can take."};
  if (!storedName(database, player.id)) addPlayer(database, player.id, player.name);
  database.run(
      "INSERT INTO group_members (group_id, player, number) VALUES (:id, :player, :number)", group,
      player.id, lastNumber + 1);
  return std::nullopt;
}

/// The oldest member takes over from a maker who leaves, and the group goes with its last member.
bool dropMember(Database& database, const std::string& group, const PlayerId& player) {
  if (database.run("DELETE FROM group_members WHERE group_id = :id AND player = :player", group,
                   player) == 0)
    return false;
  if (const auto oldest = database.value<PlayerId>(
          "SELECT player FROM group_members WHERE group_id = :id ORDER BY number LIMIT 1", group)) {
    database.run("UPDATE player_groups SET maker = :oldest WHERE id = :id AND maker = :player",
                 *oldest, group, player);
  } else {
    database.run("DELETE FROM group_bars WHERE group_id = :id", group);
    database.run("DELETE FROM player_groups WHERE id = :id", group);
  }
  return true;
}

Refusal createGroup(Database& database, GroupEdit& edit) {
  if (auto refusal = addMember(database, edit.group.id, edit.player)) return refusal;
  database.run(
      "INSERT INTO player_groups (id, name, maker, room) VALUES (:id, :name, :maker, :room) ON "
      "CONFLICT (id) DO NOTHING",
      edit.group.id, edit.group.name, edit.player.id, edit.room.value_or(""));
  for (const Named& other : edit.others) {
    if (!addMember(database, edit.group.id, other))
      edit.groupsOfPlayers.emplace_back(other.id, groupsOf(database, other.id));
  }
  return std::nullopt;
}

Refusal removeMember(Database& database, const GroupEdit& edit, const PlayerId& maker) {
  const PlayerId& player = edit.others.at(0).id;
  if (maker != edit.player.id)
    return Problem{ErrorCode::NotMaker, "Only the group's maker can do that."};
  if (player == maker || !dropMember(database, edit.group.id, player))
    return Problem{ErrorCode::PlayerNotFound, "No other member of this group has that id."};
  database.run("INSERT INTO group_bars (group_id, player) VALUES (:id, :player)", edit.group.id,
               player);
  eraseUnusedPlayers(database, {player});
  return std::nullopt;
}

Refusal changeGroup(Database& database, GroupEdit& edit) {
  using Kind = GroupEdit::Kind;
  if (edit.kind == Kind::List) return std::nullopt;
  if (edit.kind == Kind::Create) return createGroup(database, edit);
  const std::string& id = edit.group.id;
  const auto maker = database.value<PlayerId>("SELECT maker FROM player_groups WHERE id = :id", id);
  if (!maker) return noSuchGroup();
  if (edit.kind == Kind::Remove) return removeMember(database, edit, *maker);
  if (edit.kind == Kind::Leave) {
    if (dropMember(database, id, edit.player.id)) eraseUnusedPlayers(database, {edit.player.id});
    return std::nullopt;
  }
  if (auto refusal = addMember(database, id, edit.player)) return refusal;
  if (edit.room)
    database.run("UPDATE player_groups SET room = :room WHERE id = :id", *edit.room, id);
  return std::nullopt;
}

}  // namespace

void applyGroupEdit(Database& database, GroupEdit& edit) {
  edit.groupsOfPlayers.clear();
  edit.refusal = changeGroup(database, edit);
  if (!edit.refusal)
    edit.groupsOfPlayers.emplace_back(edit.player.id, groupsOf(database, edit.player.id));
}

void leaveAllGroups(Database& database, const PlayerId& player) {
  for (const Named& group : groupsOf(database, player)) dropMember(database, group.id, player);
}

bool groupExists(Database& database, const std::string& id) {
  return database.value<int>("SELECT 1 FROM player_groups WHERE id = :id", id).has_value();
}

}  // namespace arcade::server
