#include "server/store/scores/groups/group_boards.hpp"

#include <algorithm>
#include <map>

#include "server/records/people.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/groups/groups.hpp"

namespace arcade::server {
namespace {

struct MemberRow {
  Cursor cursor;
  BoardEntry entry;
};

/// `players` is a query for their ids, with one parameter.
std::vector<MemberRow> memberRows(Database& database, const Ranking& ranking,
                                  const std::string& players, const std::string& key) {
  std::vector<MemberRow> rows;
  for (const auto& [player, name, score, ticks, cost, endedAtMs, run] :
       database.rows<PlayerId, std::string, int, Tick, int, std::int64_t, std::string>(
           "SELECT bests.player, name, score, ticks, cost, bests.ended_at_ms, run FROM (" +
               players +
               ") AS members CROSS JOIN bests CROSS JOIN players CROSS JOIN runs"
               " WHERE board = :board AND bests.player = members.player AND players.id = "
               "bests.player AND runs.id = run",
           key, ranking.board()))
    rows.push_back({{cost, endedAtMs, run}, {0, player, name, score, ticks, run}});
  std::ranges::sort(rows, {}, &MemberRow::cursor);
  for (std::int64_t rank = 0; MemberRow & row : rows) row.entry.rank = ++rank;
  return rows;
}

/// Each daily board gives n points to the first of the n members on it, and one less to each next.
/// A score of 0, which is the only result whose cost is 0, does not count.
std::vector<GroupPage::Row> monthTable(Database& database, const GroupPage& page, Day inMonth) {
  // A run on the last day's course may end on the day after.
  constexpr std::chrono::days kLongestMonth{32};
  const std::string month = monthOf(inMonth);
  const WallTime monthBegan{std::chrono::days(parseDate(month + "-01").value())};
  std::map<int, std::vector<std::pair<Cursor, PlayerId>>> boards;
  for (const auto& [board, player, cost, endedAtMs] :
       database.rows<int, PlayerId, int, std::int64_t>(
           "SELECT board, bests.player, cost, ended_at_ms"
           " FROM group_members CROSS JOIN bests CROSS JOIN boards"
           " WHERE group_id = :id AND bests.player = group_members.player AND ended_at_ms >= :began"
           " AND ended_at_ms < :ended AND cost <> 0 AND boards.id = board AND course = 'daily' AND "
           "period LIKE :month",
           page.group.id, millisOf(monthBegan), millisOf(monthBegan + kLongestMonth),
           "day:" + month + '%'))
    boards[board].emplace_back(Cursor{cost, endedAtMs}, player);

  std::map<PlayerId, GroupPage::Row> totals;
  for (auto& [board, rows] : boards) {
    std::ranges::sort(rows);
    ++totals[rows.front().second].wins;
    for (auto points = static_cast<int>(rows.size()); const auto& row : rows)
      totals[row.second].points += points--;
  }
  std::vector<GroupPage::Row> table;
  for (const Named& member : page.members) {
    if (const auto total = totals.find(member.id); total != totals.end())
      table.push_back({member, 0, total->second.points, total->second.wins});
  }
  std::ranges::stable_sort(table, std::greater(), &GroupPage::Row::points);
  for (GroupPage::Row& row : table)
    row.place = 1 + static_cast<int>(std::ranges::find(table, row.points, &GroupPage::Row::points) -
                                     table.begin());
  return table;
}

}  // namespace

RankedPage readGroupBoard(Database& database, const Ranking& ranking, const BoardQuery& query) {
  const std::vector<MemberRow> rows =
      memberRows(database, ranking, "SELECT player FROM group_members WHERE group_id = :id",
                 query.group.value());
  std::ptrdiff_t first =
      std::ranges::upper_bound(rows, query.after.value_or(Cursor{}), {}, &MemberRow::cursor) -
      rows.begin();
  if (query.around) {
    const auto own =
        std::ranges::find(rows, *query.around, [](const MemberRow& it) { return it.entry.id; });
    if (own == rows.end()) return {};
    first = std::max<std::ptrdiff_t>(own - rows.begin() - (query.limit - 1) / 2, 0);
  }
  const std::ptrdiff_t end = std::min(first + query.limit, std::ssize(rows));
  BoardPage page;
  std::vector<int> costs;
  for (std::ptrdiff_t index = first; index < end; ++index) {
    page.entries.push_back(rows[index].entry);
    costs.push_back(rows[index].cursor.cost);
  }
  if (end < std::ssize(rows)) page.next = rows[end - 1].cursor.text();
  if (first > 0)
    page.previous = first > query.limit ? rows[first - query.limit - 1].cursor.text() : "";
  return {std::move(page), std::move(costs)};
}

std::optional<GroupPage> readGroup(Database& database, const std::string& id, Day today,
                                   std::optional<Day> inMonth, const PlayerId& asker) {
  const auto snapshot = database.read();
  const auto group = database.row<std::string, std::string>(
      "SELECT name, room FROM player_groups WHERE id = :id", id);
  if (!group) return std::nullopt;
  const auto& [name, room] = *group;
  const Named maker = makerOf(database, id);
  GroupPage page{.group = {id, groupNameOf(name, maker)},
                 .maker = maker.id,
                 .today = dateOf(today),
                 .game = std::string(groupsBoardOn(today).game->id)};
  if (!room.empty()) page.room = room;
  for (const auto& [player, playerName] : database.rows<PlayerId, std::string>(
           "SELECT player, name FROM group_members JOIN players ON id = player WHERE group_id = :id"
           " AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = group_members.player) ORDER BY "
           "number",
           id))
    page.members.push_back({player, playerName});
  const bool forMember = std::ranges::count(page.members, asker, &Named::id) > 0;
  for (const auto& [cup, players, endedAtMs, courseId] :
       database.rows<std::string, int, std::int64_t, std::string>(
           "SELECT id, players, cups.ended_at_ms, course_id FROM (SELECT cup FROM group_cups"
           " WHERE group_id = :id AND (SELECT unlisted FROM cups WHERE id = cup) <= :unlisted"
           " ORDER BY ended_at_ms DESC, cup DESC LIMIT :rows) AS latest"
           " CROSS JOIN cups WHERE id = cup ORDER BY cups.ended_at_ms DESC, id",
           id, forMember, limits::kRecentCups))
    page.cups.push_back({cup, players, endedAtMs, !courseId.empty()});
  page.month = monthTable(database, page, inMonth.value_or(today));
  page.shelf = shelfOf(database, id);
  return page;
}

std::optional<msg::Friends> compareWithFriends(Database& database, const Ranking& ranking,
                                               const RunReceipt& run,
                                               const std::optional<Cursor>& before) {
  const std::vector<MemberRow> rows = memberRows(
      database, ranking,
      "SELECT DISTINCT theirs.player FROM group_members AS own CROSS JOIN group_members AS theirs"
      " WHERE own.player = :player AND theirs.group_id = own.group_id",
      run.player);
  const auto own =
      std::ranges::find(rows, run.player, [](const MemberRow& it) { return it.entry.id; });
  if (own == rows.end()) return std::nullopt;
  msg::Friends friends{run.replayId};
  if (own != rows.begin()) friends.next = (own - 1)->entry;
  if (own + 1 != rows.end() && (!before || (own + 1)->cursor < *before))
    friends.passed = (own + 1)->entry;
  return friends.next || friends.passed ? std::optional(friends) : std::nullopt;
}

}  // namespace arcade::server
