#include "server/room/race/run_ledger.hpp"

#include <algorithm>

#include "server/room/race/race_results.hpp"

namespace arcade::server {

void RunLedger::amend(const NameChange& change) {
  const auto earlier = std::ranges::find(amendments_, change.player, &Amendment::player);
  if (earlier == amendments_.end()) return amendments_.push_back({change.player, change.name});
  // A rename after a deletion does not bring the run back.
  if (earlier->name) earlier->name = change.name;
}

std::optional<FinishedRun> RunLedger::enter(const std::string& roomCode, const Race::Terms& race,
                                            const RaceLane& lane, const std::string& replayId) {
  auto run = runOf(roomCode, race, lane, replayId);
  if (run) entries_.push_back({lane.racer().id, replayId});
  return run;
}

std::optional<FinishedRun> RunLedger::runOf(const std::string& roomCode, const Race::Terms& race,
                                            const RaceLane& lane,
                                            const std::string& replayId) const {
  const Racer& racer = lane.racer();
  const Run& run = lane.settled().run();
  // Someone who left during the countdown never began a run.
  if (!race.stored || run.tick == 0) return std::nullopt;
  // Only a cup's page has a use for the runs of the server's bots.
  if (lane.drivenByServer() && !race.inCup) return std::nullopt;
  const auto amended = std::ranges::find(amendments_, racer.id, &Amendment::player);
  const auto name = amended != amendments_.end() ? amended->name : racer.name;
  if (!name) return std::nullopt;

  return FinishedRun{.receipt = {replayId, racer.id, roomCode, race.id},
                     .name = *name,
                     .bot = racer.bot,
                     .course = race.course,
                     .inputLog = lane.log().bytes(),
                     .score = run.score,
                     .ticks = run.tick,
                     .outcome = run.outcome,
                     .kind = race.kind,
                     .day = race.day,
                     .renames = !lane.keepsName(),
                     .drivenByServer = lane.drivenByServer(),
                     .assist = run.assist,
                     .buildOffId = race.buildOffId};
}

bool RunLedger::confirm(const std::string& replayId) {
  const auto entry = std::ranges::find(entries_, replayId, &Entry::replayId);
  if (entry != entries_.end()) entry->confirmed = true;
  return entry != entries_.end();
}

bool RunLedger::allConfirmed() const {
  return !awaitsCup_ && std::ranges::all_of(entries_, &Entry::confirmed);
}

bool RunLedger::confirmAll() {
  for (Entry& entry : entries_) entry.confirmed = true;
  return std::exchange(awaitsCup_, false);
}

std::string RunLedger::replayOf(const PlayerId& id) const {
  const auto entry = std::ranges::find(entries_, id, &Entry::player);
  return entry != entries_.end() ? entry->replayId : "";
}

std::vector<msg::Stored> RunLedger::confirmedRuns(RaceId race) const {
  std::vector<msg::Stored> runs;
  for (const Entry& entry : entries_) {
    if (!entry.confirmed) continue;
    runs.push_back({entry.player, entry.replayId, race});
    if (entry.copied) runs.back().unranked = kCopyNotice;
  }
  return runs;
}

void RunLedger::noteCopy(const std::string& replayId, std::optional<int> originalLane) {
  const auto entry = std::ranges::find(entries_, replayId, &Entry::replayId);
  if (entry == entries_.end()) return;
  entry->copied = true;
  if (originalLane) entry->originalLane = originalLane;
}

void RunLedger::addReplays(msg::Results& results, const Race& race) const {
  for (const Entry& entry : entries_) {
    const auto standing = std::ranges::find(results.standings, entry.player,
                                            [](const auto& it) { return it.racer.id; });
    if (standing == results.standings.end()) continue;
    if (entry.confirmed) standing->replay = entry.replayId;
    if (entry.copied) standing->unranked = kCopyNotice;
    if (entry.originalLane && *entry.originalLane < std::ssize(race.lanes()))
      placeBehind(results, entry.player, race.lanes()[*entry.originalLane].racer().id);
  }
}

}  // namespace arcade::server
