#include "server/room/race_runner.hpp"

#include <algorithm>

#include "common/protocol/ids.hpp"
#include "server/room/race/race_results.hpp"

namespace arcade::server {

void RaceRunner::begin(RoomTime now) {
  std::vector<std::string> runIds(state_->race->lanes().size());
  for (std::string& id : runIds) id = hexOf(ports_->randomBits());
  echoes_ = {};
  *ledger_ = RunLedger(std::move(runIds));
  feed_.announceStart(*state_->race, startOf(*state_->race, *clock_, now));
}

void RaceRunner::beginPause(RoomTime now) {
  if (!running()) return;
  state_->race->beginPause(now);
  audience_->broadcast(pausedMessage(false));
}

void RaceRunner::resume(RoomTime now) {
  state_->race->resume(now);
  feed_.announceStart(*state_->race, startOf(*state_->race, *clock_, now));
}

Frame RaceRunner::pausedMessage(bool waiting) const {
  return encode(msg::Paused{state_->race->terms().id, state_->race->pauseTick().value(), waiting});
}

Refusal RaceRunner::follow(const Guest& from, const msg::Follow& follow) {
  if (!state_->midRace() || follow.race != state_->race->terms().id) return std::nullopt;
  return feed_.follow(*state_->race, from, follow.lanes);
}

void RaceRunner::flushRelays(RoomTime now) {
  if (!state_->race) return;
  settleIfBehind(now);
  feed_.flush(*state_->race);
}

void RaceRunner::catchUp(const Guest& guest, bool waiting, RoomTime now) {
  if (state_->phase == Phase::Results) ports_->send(guest.connection, encode(results()));
  if (!state_->midRace()) return;
  const Race& race = *state_->race;
  if (!race.paused()) {
    ports_->send(guest.connection, encode(startOf(race, *clock_, now)));
    feed_.sync(race, *audience_->find(guest.id));
  }
  if (race.pauseTick() && !race.over()) ports_->send(guest.connection, pausedMessage(waiting));
}

Refusal RaceRunner::play(const Guest& from, std::optional<RaceId> race,
                         std::span<const Input> inputs, RoomTime now) {
  std::optional<Race>& current = state_->race;
  if (race && (!current || *race != current->terms().id)) return std::nullopt;
  const std::optional<int> lane = state_->roster.find(from.id)->lane;
  if (!lane) return Problem{ErrorCode::NotRacing, "You are not in a race."};

  for (const Input& input : inputs) {
    if (input.tick <= current->dueTick()) settleIfBehind(now);
    const Verdict verdict = current->paused() ? Verdict{} : current->accept(*lane, input, now);
    if (!current->paused() && !current->over()) feed_.relay(*lane, verdict, now);
    if (verdict.counted && current->referee() == nullptr)
      echoes_.noteArrival(*current, *lane, *verdict.counted, current->clock(now));
    ports_->countInput(verdict.late);
    if (!from.format.binary) feed_.acknowledge(from.connection, input, verdict);
  }
  return std::nullopt;
}

bool RaceRunner::holdPong(ConnectionId to, const ClockProbe& pong, RoomTime now) {
  return relaysWait() && audience_->holdPong(to, pong, now);
}

void RaceRunner::advance(RoomTime now, Micros busy) {
  if (running() && state_->race->onlyBotsAreLeft()) {
    fastForward(now);
  } else if (running()) {
    step(now, busy);
  }
  if (audience_->holdsPongs() && !relaysWait()) audience_->sendHeldPongs(now);
}

void RaceRunner::step(RoomTime now, Micros busy) {
  Race& race = *state_->race;
  for (const auto& [lane, verdict] : race.advanceClock(now, state_->choice.ghost))
    feed_.relay(lane, verdict, now);
  // Fetching a lane from memory costs more than stepping it, so the lanes wait for an update.
  const bool settles = race.mustSettle() || feed_.updateDue(race, now, busy);
  const std::vector<int> ended = settles ? settle() : std::vector<int>();
  feed_.sendWhatIsDue(race, now, busy);
  storeRuns(ended, now);
}

void RaceRunner::fastForward(RoomTime now) {
  // With nobody left to see them, the bots' places are not worth it.
  if (audience_->size() == 0) return stop(now);
  Race& race = *state_->race;
  feed_.flush(race);
  const Race::News news = race.fastForward();
  feed_.fastForwarded(race, now);
  storeRuns(news.endedLanes, now);
}

std::vector<int> RaceRunner::settle() {
  Race& race = *state_->race;
  feed_.settling(race, race.dueTick());
  Race::News news = race.settle();
  feed_.settled(race, news);
  return std::move(news.endedLanes);
}

void RaceRunner::settleIfBehind(RoomTime now) {
  const Race& race = *state_->race;
  if (race.settledTick() < race.dueTick() && !race.over()) storeRuns(settle(), now);
}

void RaceRunner::stop(RoomTime now) {
  if (!running()) return;
  Race& race = *state_->race;
  feed_.settling(race, race.presentTick(now));
  const Race::News news = race.stop(now);
  feed_.settled(race, news);
  feed_.sendState(race, now);
  storeRuns(news.endedLanes, now);
}

void RaceRunner::abandon(const PlayerId& player, RoomTime now) {
  Race& race = *state_->race;
  if (running()) {
    const Tick playedTicks = race.presentTick(now);
    std::vector<int> ended = race.stop(now, limits::kRetryGraceTicks).endedLanes;
    const std::optional<int> own = race.laneOf(player);
    if (own && race.lanes()[*own].settled().run().outcome == Outcome::Stopped &&
        std::erase(ended, *own) > 0)
      keepTry(*own, playedTicks);
    storeRuns(ended, now);
  }
  // The others are told of as the store confirms them.
  for (const msg::Stored& stored : ledger_->confirmedRuns(race.terms().id))
    audience_->broadcast(encode(stored));
}

void RaceRunner::keepTry(int lane, Tick playedTicks) {
  const Race& race = *state_->race;
  if (!race.terms().runs || playedTicks == 0) return;
  auto run =
      ledger_->runOf(state_->code, race.terms(), race.lanes()[lane], ledger_->runIds()[lane]);
  if (!run) return;
  // Its player had let go by then, so a later crash is none of theirs.
  run->ticks = std::min(run->ticks, playedTicks);
  saver_->addDroppedTry(std::move(*run));
}

void RaceRunner::storeRuns(std::span<const int> lanes, RoomTime now) {
  if (lanes.empty()) return;
  const Race& race = *state_->race;
  const auto began = [](const RaceLane& it) {
    return !it.settled().over() || it.settled().tick() > 0;
  };
  const auto racers = static_cast<int>(std::ranges::count_if(race.lanes(), began));
  const bool hasPlaces = race.referee() != nullptr && racers > 1 && !state_->raceStopped;
  std::vector<FinishedRun> runs;
  for (const int lane : lanes) {
    auto run =
        ledger_->enter(state_->code, race.terms(), race.lanes().at(lane), ledger_->runIds()[lane]);
    if (!run) continue;
    // In a battle each lane is attacked differently, so an echo would only crash. In a build-off
    // anyone may watch the way through, and follow it.
    const bool mayEcho = race.referee() == nullptr && race.terms().buildOffId.empty();
    if (const auto original = mayEcho ? echoes_.originalOf(race, lane) : std::nullopt) {
      run->receipt.copyOf = ledger_->runIds()[*original];
      ledger_->noteCopy(run->receipt.replayId, original);
    }
    if (hasPlaces) {
      run->place = placeInBattle(race, lane);
      run->racers = racers;
    }
    runs.push_back(std::move(*run));
  }
  if (race.over()) {
    state_->resultsDueAt = now + limits::kStoreWait;
    echoes_ = {};
    ledger_->dropAmendments();
  }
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
  state_->cupEndedInEpoch = saver_->epoch();
  return pageOf(ended);
}

FinishedCup RaceRunner::pageOf(const Cup& cup) const {
  FinishedCup finished = cup.finished(state_->code, state_->resets);
  finished.ending = std::to_string(state_->cupEndedInEpoch);
  return finished;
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
                                    standing.outcome, ledger_->replayOf(id), standing.racer.assist);
    const Race& race = *state_->race;
    if (const rally::Status* status =
            race.lanes()[race.laneOf(id).value()].settled().rallyStatus()) {
      run.crashes = status->crashes;
      run.firstActTicks = status->splits.front();
    }
  }
  return runs;
}

bool RaceRunner::amendRun(const NameChange& change) {
  const bool racing =
      state_->midRace() && !state_->resultsDueAt && state_->race->laneOf(change.player);
  if (racing) ledger_->amend(change);
  return racing;
}

void RaceRunner::runStored(const RunReceipt& receipt) {
  if (receipt.copyOf) ledger_->noteCopy(receipt.replayId);
  if (receipt.friends) {
    msg::Friends friends = *receipt.friends;
    if (friends.passed) state_->resets.hideIfReset(*friends.passed);
    if (friends.next) state_->resets.hideIfReset(*friends.next);
    audience_->send(receipt.player, encode(friends));
  }
  if (ledger_->confirm(receipt.replayId) && state_->midRace()) return;
  msg::Stored stored{receipt.player, receipt.replayId, receipt.race};
  if (receipt.copyOf) stored.unranked = kCopyNotice;
  audience_->broadcast(encode(stored));
}

bool RaceRunner::resultsDue(RoomTime now) const {
  return state_->resultsDueAt && (now >= *state_->resultsDueAt || ledger_->allConfirmed());
}

msg::Results RaceRunner::results() const {
  msg::Results results = resultsOf(*state_->race, state_->choice.ghost);
  ledger_->addReplays(results, *state_->race);
  results.stopped = state_->raceStopped;
  return results;
}

}  // namespace arcade::server
