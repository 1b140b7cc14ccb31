#include "server/store/waiting/jobs.hpp"

#include <algorithm>
#include <utility>

#include "common/sim/overloaded.hpp"
#include "server/store/rooms/saved_rooms.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/courses/crashes.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {
namespace {

/// Whoever owns their rooms by now, since their players have been shown them.
std::vector<BoardId> storeResults(Database& database, std::span<DatedSave* const> saves) {
  std::vector<DatedRun> runs;
  std::vector<DatedRun> dropped;
  for (const DatedSave* dated : saves) {
    for (const FinishedRun& run : dated->save.droppedTries) dropped.push_back({run, dated->madeAt});
    for (const FinishedRun& run : dated->save.runs) runs.push_back({run, dated->madeAt});
  }
  storeTries(database, dropped);
  auto changed = storeRuns(database, runs);
  for (auto stored = runs.begin(); DatedSave * dated : saves) {
    for (FinishedRun& run : dated->save.runs) run.receipt = std::move(stored++->run.receipt);
    if (dated->save.cup) storeCup(database, {*dated->save.cup, dated->madeAt});
  }
  return changed;
}

std::vector<BoardId> perform(Database& database, const PlayerEdit& edit, WallTime now) {
  const bool stored = storedName(database, edit.player).has_value();
  if (edit.name) {
    renamePlayer(database, edit.player, *edit.name, now);
  } else {
    erasePlayer(database, edit.player, now);
  }
  return stored ? allBoards() : std::vector<BoardId>();
}

std::vector<BoardId> perform(Database& database, GroupEdit& edit, WallTime /*now*/) {
  applyGroupEdit(database, edit);
  return {};
}

std::vector<BoardId> perform(Database& database, const RollCallAnswer& answer, WallTime /*now*/) {
  storeAnswer(database, answer);
  return {};
}

std::vector<BoardId> performAsked(Database& database, const AskedWrite& asked) {
  const std::int64_t lastRename = lastNameChangeNumber(database);
  asked.perform(database);
  return lastNameChangeNumber(database) == lastRename ? std::vector<BoardId>() : allBoards();
}

/// The jobs must all be from one process.
void writeRooms(Database& database, const std::string& self, std::span<WaitingJob> jobs,
                WallTime now) {
  const WaitingJob& last = jobs.back();
  const bool own = !last.isLeft();
  // Such a room would come back with names that nobody could correct any more.
  if (!own && mayLackNameChanges(database, last.madeAt)) return;
  std::vector<DatedSave*> rooms;
  std::vector<const RoomSave*> saves;
  for (WaitingJob& waiting : jobs) {
    auto* dated = std::get_if<DatedSave>(&waiting.job);
    if (dated == nullptr || dated->save.resultsOnly) continue;
    rooms.push_back(dated);
    saves.push_back(&dated->save);
  }
  const auto outcomes =
      writeSaves(database, own ? self : last.leftBy, saves, own ? now : last.madeAt);
  for (auto outcome = outcomes.begin(); DatedSave * room : rooms) room->outcome = *outcome++;
}

bool isOutOfDate(Database& database, const WaitingJob& waiting) {
  const auto* edit = std::get_if<PlayerEdit>(&waiting.job);
  return edit != nullptr && waiting.isLeft() &&
         isOvertaken(database, {edit->player, edit->name}, waiting.madeAt);
}

}  // namespace

std::size_t backlogOf(const StoreJob& job) {
  const auto* dated = std::get_if<DatedSave>(&job);
  if (dated == nullptr) return std::holds_alternative<RollCallAnswer>(job) ? 0 : 1;
  return dated->save.runs.size() + (dated->save.cup ? 1 : 0);
}

std::vector<BoardId> writeJobs(Database& database, const std::string& self,
                               std::span<WaitingJob> jobs, WallTime now) {
  for (auto first = jobs.begin(); first != jobs.end();) {
    const auto end = std::find_if(first, jobs.end(),
                                  [&](const WaitingJob& it) { return it.leftBy != first->leftBy; });
    writeRooms(database, self, {first, end}, now);
    first = end;
  }
  std::vector<BoardId> changed;
  std::vector<DatedSave*> results;
  const auto storeWaitingResults = [&] {
    addBoards(changed, storeResults(database, std::exchange(results, {})));
  };
  for (WaitingJob& waiting : jobs) {
    if (isOutOfDate(database, waiting)) continue;
    const WallTime when = waiting.isLeft() ? waiting.madeAt : now;
    std::visit(Overloaded{[&](DatedSave& dated) {
                            // Nobody saw these, and the room's people are racing them elsewhere.
                            if (dated.outcome != SaveOutcome::NotOwner || dated.save.attended)
                              results.push_back(&dated);
                          },
                          [&](AskedWrite& asked) {
                            storeWaitingResults();
                            addBoards(changed, performAsked(database, asked));
                          },
                          [&](auto& edit) {
                            // An edit, such as a deletion, applies to the runs that came before it.
                            storeWaitingResults();
                            addBoards(changed, perform(database, edit, when));
                          }},
               waiting.job);
  }
  storeWaitingResults();
  return changed;
}

}  // namespace arcade::server
