#include "server/store/scores/groups/groups.hpp"

#include <algorithm>

#include "server/records/names.hpp"
#include "server/store/scores/players.hpp"

namespace arcade::server {
namespace {

std::vector<std::string> groupIdsOf(Database& database, const PlayerId& player) {
  std::vector<std::string> ids;
  for (auto& [id] : database.rows<std::string>(
           "SELECT group_id FROM group_members WHERE player = :player", player))
    ids.push_back(std::move(id));
  return ids;
}

/// Call it when the player has joined or left.
void relistCups(Database& database, const std::string& group, const PlayerId& player) {
  database.run(
      "DELETE FROM group_cups WHERE group_id = :id"
      " AND cup IN (SELECT cup FROM cup_players WHERE player = :player)",
      group, player);
  database.run(
      "INSERT INTO group_cups SELECT :id, ended_at_ms, id FROM cup_players AS own CROSS JOIN cups"
      " WHERE own.player = :player AND id = own.cup AND 2 <= (SELECT count(*)"
      " FROM cup_players AS rival CROSS JOIN group_members WHERE rival.cup = own.cup"
      " AND group_id = :same AND group_members.player = rival.player)",
      group, player, group);
}

Refusal addMember(Database& database, const std::string& group, const Named& player) {
  const std::vector<std::string> own = groupIdsOf(database, player.id);
  if (std::ranges::count(own, group) > 0) return std::nullopt;
  if (std::ssize(own) >= limits::kMaxGroupsPerPlayer)
    return Problem{ErrorCode::TooManyGroups,

                   // Translators: The number is 20.
                   tr("You are in {limit} groups. Leave one first.",
                      {{"limit", limits::kMaxGroupsPerPlayer}})};
  if (database.value<int>("SELECT 1 FROM group_bars WHERE group_id = :id AND player = :player",
                          group, player.id))
    return Problem{ErrorCode::Removed, tr("The maker of this group has removed you from it.")};
  const auto [members, lastNumber] =
      database
          .row<int, int>(
              "SELECT count(*), coalesce(max(number), 0) FROM group_members WHERE group_id = :id",
              group)
          .value();
  if (members >= limits::kMaxGroupMembers)
    return Problem{ErrorCode::GroupFull, tr("This group has as many members as it can take.")};
  if (!storedName(database, player.id)) addPlayer(database, player.id, player.name);
  database.run(
      "INSERT INTO group_members (group_id, player, number) VALUES (:id, :player, :number)", group,
      player.id, lastNumber + 1);
  relistCups(database, group, player.id);
  return std::nullopt;
}

/// The group goes with its last member.
bool dropMember(Database& database, const std::string& group, const PlayerId& player) {
  if (database.run("DELETE FROM group_members WHERE group_id = :id AND player = :player", group,
                   player) == 0)
    return false;
  relistCups(database, group, player);
  if (!database.value<int>("SELECT 1 FROM group_members WHERE group_id = :id LIMIT 1", group)) {
    database.run("DELETE FROM group_bars WHERE group_id = :id", group);
    database.run("DELETE FROM unshelved_courses WHERE group_id = :id", group);
    database.run("DELETE FROM player_groups WHERE id = :id", group);
  }
  return true;
}

Refusal createGroup(Database& database, const GroupEdit& edit) {
  if (auto refusal = addMember(database, edit.group.id, edit.player)) return refusal;
  database.run(
      "INSERT INTO player_groups (id, name, maker, room) VALUES (:id, :name, '', :room)"
      " ON CONFLICT (id) DO NOTHING",
      edit.group.id, edit.group.name, edit.room.value_or(""));
  return std::nullopt;
}

Refusal removeMember(Database& database, const GroupEdit& edit) {
  const PlayerId& player = edit.removed;
  if (player == edit.player.id || !dropMember(database, edit.group.id, player))
    return Problem{ErrorCode::PlayerNotFound, tr("No other member of this group has that id.")};
  database.run("INSERT INTO group_bars (group_id, player) VALUES (:id, :player)", edit.group.id,
               player);
  eraseUnusedPlayers(database, {player});
  return std::nullopt;
}

Refusal unshelveCourse(Database& database, const GroupEdit& edit) {
  if (!database.value<int>("SELECT 1 FROM published_courses CROSS JOIN group_members"
                           " WHERE id = :course AND group_id = :id AND player = author",
                           edit.removed, edit.group.id))
    return noSuchCourse();
  database.run(
      "INSERT INTO unshelved_courses (group_id, course_id) VALUES (:id, :course)"
      " ON CONFLICT DO NOTHING",
      edit.group.id, edit.removed);
  return std::nullopt;
}

Refusal changeAsMaker(Database& database, const GroupEdit& edit) {
  if (makerOf(database, edit.group.id).id != edit.player.id)
    return Problem{ErrorCode::NotMaker, tr("Only the group's maker can do that.")};
  if (edit.kind == GroupEdit::Kind::Remove) return removeMember(database, edit);
  if (edit.kind == GroupEdit::Kind::Unshelve) return unshelveCourse(database, edit);
  database.run("UPDATE player_groups SET name = :name WHERE id = :id", edit.group.name,
               edit.group.id);
  return std::nullopt;
}

Refusal changeGroup(Database& database, GroupEdit& edit) {
  using Kind = GroupEdit::Kind;
  if (!edit.unlessExists.empty() && groupExists(database, edit.unlessExists))
    edit.kind = Kind::List;
  if (edit.kind == Kind::List) return std::nullopt;
  if (edit.kind == Kind::Create) return createGroup(database, edit);
  const std::string& id = edit.group.id;
  if (!groupExists(database, id)) return noSuchGroup();
  if (edit.kind == Kind::Remove || edit.kind == Kind::Rename || edit.kind == Kind::Unshelve)
    return changeAsMaker(database, edit);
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
  edit.refusal = changeGroup(database, edit);
  edit.playersGroups = groupsOf(database, edit.player.id);
}

void leaveAllGroups(Database& database, const PlayerId& player) {
  for (const std::string& group : groupIdsOf(database, player)) dropMember(database, group, player);
}

void listCupInGroups(Database& database, const std::string& cup) {
  database.run(
      "INSERT INTO group_cups SELECT group_id, ended_at_ms, cup"
      " FROM cups CROSS JOIN cup_players CROSS JOIN group_members"
      " WHERE id = :cup AND cup = id AND group_members.player = cup_players.player"
      " GROUP BY group_id, ended_at_ms, cup HAVING count(*) >= 2",
      cup);
}

Named makerOf(Database& database, const std::string& group) {
  const auto [id, name] =
      database
          .row<PlayerId, std::string>(
              "SELECT id, name FROM players WHERE id = (SELECT player FROM group_members"
              " WHERE group_id = :id AND NOT EXISTS"
              " (SELECT 1 FROM bans WHERE bans.player = group_members.player)"
              " ORDER BY number LIMIT 1)",
              group)
          .value_or(std::tuple<PlayerId, std::string>());
  return {id, name};
}

std::string groupNameOf(const std::string& givenName, const Named& maker) {
  if (!givenName.empty()) return givenName;
  if (maker.name.empty()) return "A group";
  const auto withOthers = cleanName(maker.name + " & co");
  return withOthers ? *withOthers : maker.name;
}

std::vector<Named> groupsOf(Database& database, const PlayerId& player) {
  std::vector<Named> groups;
  for (const auto& [id, name] : database.rows<std::string, std::string>(
           "SELECT id, name FROM group_members JOIN player_groups ON id = group_id"
           " WHERE player = :player ORDER BY id",
           player))
    groups.push_back({id, name.empty() ? groupNameOf(name, makerOf(database, id)) : name});
  std::ranges::stable_sort(groups, {}, &Named::name);
  return groups;
}

bool groupExists(Database& database, const std::string& id) {
  return database.value<int>("SELECT 1 FROM player_groups WHERE id = :id", id).has_value();
}

}  // namespace arcade::server
