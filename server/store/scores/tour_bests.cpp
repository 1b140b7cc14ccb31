#include "server/store/scores/tour_bests.hpp"

#include <algorithm>
#include <ranges>

#include "server/store/scores/boards.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

struct FriendAhead {
  Cursor row;
  PlayerId player;
  bool hasPassed = false;  ///< They were not ahead when the player set their time.
};

/// By board, and best first.
std::map<int, std::vector<FriendAhead>> friendsAheadOf(Database& database, const PlayerId& player) {
  std::map<int, std::vector<FriendAhead>> boards;
  for (const auto& [board, cost, endedAtMs, run, id, hasPassed] :
       database.rows<int, int, std::int64_t, std::string, PlayerId, bool>(
           "SELECT own.board, other.cost, other.ended_at_ms, other.run, other.player,"
           " CASE WHEN other.ended_at_ms > own.ended_at_ms AND NOT EXISTS (SELECT 1 FROM past_bests"
           " WHERE past_bests.player = other.player AND past_bests.board = own.board"
           " AND past_bests.cost <= own.cost AND past_bests.ended_at_ms <= own.ended_at_ms)"
           " THEN 1 ELSE 0 END"
           " FROM bests AS own CROSS JOIN boards"
           " CROSS JOIN (SELECT DISTINCT theirs.player FROM group_members AS mine"
           " CROSS JOIN group_members AS theirs"
           " WHERE mine.player = :player AND theirs.group_id = mine.group_id) AS friends"
           " CROSS JOIN bests AS other"
           " WHERE own.player = :same AND boards.id = own.board AND course = 'drawn'"
           " AND other.board = own.board AND other.player = friends.player"
           // The plus keeps both databases from going through the board in its order.
           " AND (other.cost + 0, other.ended_at_ms, other.run) < (own.cost, own.ended_at_ms, "
           "own.run)",
           player, player))
    boards[board].push_back({{cost, endedAtMs, run}, id, hasPassed});
  for (auto& [board, ahead] : boards) std::ranges::sort(ahead, {}, &FriendAhead::row);
  return boards;
}

/// Without its name and score.
BoardEntry entryOf(std::span<const FriendAhead> ahead, const FriendAhead& one) {
  return {.rank = &one - ahead.data() + 1,
          .id = one.player,
          .ticks = one.row.cost,
          .replay = one.row.run};
}

void addRivals(TourBest& best, std::span<const FriendAhead> ahead) {
  if (ahead.empty()) return;
  best.next = entryOf(ahead, ahead.back());
  const FriendAhead& latest = *std::ranges::max_element(
      ahead, {}, [](const FriendAhead& it) { return std::pair(it.hasPassed, it.row.endedAtMs); });
  if (latest.hasPassed) best.passedBy = entryOf(ahead, latest);
}

void addNamesAndScores(Database& database, std::vector<TourBest>& bests) {
  std::multimap<std::string, BoardEntry*> entries;
  for (TourBest& best : bests) {
    for (std::optional<BoardEntry>* entry : {&best.next, &best.passedBy}) {
      if (*entry) entries.emplace((*entry)->replay, &**entry);
    }
  }
  BulkStatement select(
      "SELECT runs.id, name, score FROM runs CROSS JOIN players"
      " WHERE players.id = player AND runs.id IN (",
      ")");
  for (const auto& [run, name, score] :
       select.addEach(std::views::keys(entries)).rows<std::string, std::string, int>(database)) {
    for (auto [entry, end] = entries.equal_range(run); entry != end; ++entry) {
      entry->second->name = name;
      entry->second->score = score;
    }
  }
}

TourBest describeBest(const CourseBest& best) {
  const Medal medal = best.medal();
  return {best.course->id(), medal == Medal::None ? std::nullopt : std::optional(medal),
          best.row.cost, best.row.run};
}

}  // namespace

std::map<PlayerId, std::vector<CourseBest>> courseBestsOf(Database& database,
                                                          const std::set<PlayerId>& players) {
  BulkStatement select(
      "SELECT player, period, board, cost, ended_at_ms, run FROM bests CROSS JOIN boards"
      " WHERE boards.id = board AND course = 'drawn' AND player IN (",
      ")");
  std::map<PlayerId, std::vector<CourseBest>> found;
  for (const auto& [player, period, board, cost, endedAtMs, run] :
       select.addEach(players).rows<PlayerId, std::string, int, int, std::int64_t, std::string>(
           database)) {
    if (const TourCourse* course = findTourCourse(period.substr(BoardKey::kCoursePeriod.size())))
      found[player].push_back({course, board, {cost, endedAtMs, run}});
  }
  for (auto& [player, bests] : found) std::ranges::sort(bests, {}, &CourseBest::course);
  return found;
}

std::vector<TourBest> tourBestsOf(Database& database, const PlayerId& player) {
  auto own = courseBestsOf(database, {player});
  std::vector<TourBest> bests;
  for (const CourseBest& best : own[player]) bests.push_back(describeBest(best));
  return bests;
}

std::vector<TourBest> tourMapOf(Database& database, const PlayerId& player) {
  auto own = courseBestsOf(database, {player});
  auto ahead = friendsAheadOf(database, player);
  std::vector<TourBest> bests;
  for (const CourseBest& best : own[player])
    addRivals(bests.emplace_back(describeBest(best)), ahead[best.board]);
  addNamesAndScores(database, bests);
  return bests;
}

}  // namespace arcade::server
