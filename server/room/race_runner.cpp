#include "server/room/race_runner.hpp"

#include <algorithm>

#include "common/protocol/ids.hpp"

namespace arcade::server {

void RaceRunner::begin(RoomTime now) {
  std::vector<std::string> runIds(state_->race->lanes().size());
  for (std::string& id : runIds) id = hexOf(ports_->randomBits());
  *ledger_ = RunLedger(std::move(runIds));
  announceStart(now);
}

void RaceRunner::beginPause(RoomTime now) {
  if (!running()) return;
  state_->race->beginPause(now);
  audience_->broadcastTo([](const auto& client) { return client.capabilities.has(Feature::Pause); },
                         [this] { return pausedMessage(false); });
}

void RaceRunner::resume(RoomTime now) {
  state_->race->resume(now);
  announceStart(now);
}

Frame RaceRunner::pausedMessage(bool waiting) const {
  return encode(msg::Paused{state_->race->terms().id, state_->race->pauseTick().value(), waiting});
}

void RaceRunner::announceStart(RoomTime now) const {
  audience_->broadcast(encode(state_->race->start(*clock_, now)));
  audience_->broadcast(RaceFrames{state_->race->sync()});
}

void RaceRunner::flushRelays(RoomTime now) {
  if (!state_->race) return;
  publish(state_->race->settleIfPast(0), now);
  audience_->broadcast(state_->race->flush());
}

void RaceRunner::catchUp(const Guest& guest, bool waiting, RoomTime now) const {
  if (state_->phase == Phase::Results) ports_->send(guest.connection, encode(results()));
  if (!state_->midRace()) return;
  const Race& race = *state_->race;
  if (!race.paused()) {
    ports_->send(guest.connection, encode(race.start(*clock_, now)));
    if (guest.capabilities.simulates()) ports_->send(guest.connection, race.sync());
  }
  if (race.pauseTick() && !race.over() && guest.capabilities.has(Feature::Pause))
    ports_->send(guest.connection, pausedMessage(waiting));
}

Refusal RaceRunner::play(const Guest& from, std::optional<RaceId> race,
                         std::span<const Input> inputs, RoomTime now) {
  std::optional<Race>& current = state_->race;
  if (race && (!current || *race != current->terms().id)) return std::nullopt;
  const std::optional<int> lane = state_->roster.find(from.id)->lane;
  if (!lane) return Problem{ErrorCode::NotRacing, "You are not in a race."};

  for (const Input& input : inputs) {
    publish(current->settleIfPast(input.tick), now);
    const Verdict verdict = current->paused() ? Verdict{} : current->accept(*lane, input, now);
    ports_->countInput(verdict.late);
    if (!from.capabilities.simulates()) acknowledge(from.connection, input, verdict);
  }
  return std::nullopt;
}

void RaceRunner::acknowledge(ConnectionId connection, const Input& input, const Verdict& verdict) {
  msg::Ack ack{input.tick};
  if (verdict.counted) ack.counted = verdict.counted->tick;
  ports_->send(connection, encode(ack));
  if (!verdict.tooLate) return;
  const std::string why =
      "The press for tick " + std::to_string(input.tick) + " came too late to count.";
  ports_->send(connection, encode(msg::Error{{ErrorCode::InputTooLate, why}}));
}

void RaceRunner::advance(RoomTime now, Micros busy) {
  if (running()) publish(state_->race->advance(now, busy, state_->choice.ghost), now);
}

void RaceRunner::stop(RoomTime now) {
  if (running()) publish(state_->race->stop(now), now);
}

void RaceRunner::publish(const Race::News& news, RoomTime now) {
  const Race& race = *state_->race;
  for (const RaceFrames& update : news.updates) audience_->broadcast(update);
  if (news.stateDue && audience_->anyoneNeedsJsonState()) {
    audience_->broadcastTo([](const auto& client) { return !client.capabilities.simulates(); },
                           [&] { return race.state(now); });
  }
  if (news.endedLanes.empty()) return;
  std::vector<FinishedRun> runs;
  for (const int lane : news.endedLanes) {
    auto run =
        ledger_->enter(state_->code, race.terms(), race.lanes().at(lane), ledger_->runIds()[lane]);
    if (run) runs.push_back(std::move(*run));
  }
  if (race.over()) state_->resultsDueAt = now + limits::kStoreWait;
  saver_->saveWith(std::move(runs), race.over() ? cupIfItEnds() : std::nullopt, now);
}

// Before the results, so that they can wait for it: whoever hears that a cup is over may open its
// page at once. The room's own cup counts the race only when the results go out.
std::optional<FinishedCup> RaceRunner::cupIfItEnds() {
  if (!state_->raceCountsInCup() || state_->cup->remaining().size() > 1 ||
      !state_->race->terms().stored)
    return std::nullopt;
  Cup ended = *state_->cup;
  ended.record(cupRuns());
  ledger_->setAwaitsCup(true);
  return ended.finished(state_->code, state_->roster);
}

void RaceRunner::cupStored(const std::string& id) {
  if (!state_->cup || state_->cup->id() != id) return;
  state_->cup->stored = true;
  ledger_->setAwaitsCup(false);
}

std::vector<CupRun> RaceRunner::cupRuns() const {
  std::vector<CupRun> runs;
  for (const auto& standing : results().standings) {
    const PlayerId& id = standing.racer.id;
    CupRun& run = runs.emplace_back(id, standing.place, standing.score, standing.ticks,
                                    standing.outcome, ledger_->replayOf(id));
    const auto lane = std::ranges::find_if(
        state_->race->lanes(), [&id](const RaceLane& it) { return it.racer().id == id; });
    if (const rally::Status* status = lane->settled().rallyStatus()) {
      run.crashes = status->crashes;
      run.firstActTicks = status->splits.front();
    }
  }
  return runs;
}

void RaceRunner::amendRun(const PlayerEdit& edit) {
  const auto isTheirs = [&edit](const RaceLane& lane) { return lane.racer().id == edit.player; };
  if (!state_->midRace() || std::ranges::none_of(state_->race->lanes(), isTheirs)) return;
  ledger_->amend(edit);
  saver_->saveSoon();
}

void RaceRunner::runStored(const RunReceipt& receipt) {
  const bool resultsWillSay = ledger_->confirm(receipt.replayId) && state_->midRace();
  if (!resultsWillSay)
    audience_->broadcast(encode(msg::Stored{receipt.player, receipt.replayId, receipt.race}));
}

bool RaceRunner::resultsDue(RoomTime now) const {
  return state_->resultsDueAt && (now >= *state_->resultsDueAt || ledger_->allConfirmed());
}

msg::Results RaceRunner::results() const {
  msg::Results results = state_->race->results(state_->choice.ghost);
  ledger_->addReplays(results);
  results.stopped = state_->raceStopped;
  return results;
}

}  // namespace arcade::server
