#include "server/room/race_runner.hpp"

#include <algorithm>

#include "common/protocol/ids.hpp"
#include "server/room/race_results.hpp"

namespace arcade::server {

void RaceRunner::begin(RoomTime now) {
  std::vector<std::string> runIds(state_->race->lanes().size());
  for (std::string& id : runIds) id = hexOf(ports_->randomBits());
  echoes_ = {};
  *ledger_ = RunLedger(std::move(runIds));
  announceStart(now);
}

void RaceRunner::beginPause(RoomTime now) {
  if (!running()) return;
  state_->race->beginPause(now);
  audience_->broadcast(pausedMessage(false));
}

void RaceRunner::resume(RoomTime now) {
  state_->race->resume(now);
  announceStart(now);
}

Frame RaceRunner::pausedMessage(bool waiting) const {
  return encode(msg::Paused{state_->race->terms().id, state_->race->pauseTick().value(), waiting});
}

void RaceRunner::announceStart(RoomTime now) {
  audience_->broadcastList(state_->race->start(*clock_, now));
  for (const Audience::Client& client : audience_->clients()) sync(client);
}

void RaceRunner::sync(const Audience::Client& client) {
  const Race& race = *state_->race;
  audience_->setLanes(client.id, race.laneOf(client.id), {});
  if (!client.connection) return;
  if (client.format.binary) ports_->send(*client.connection, race.sync(client.ownLane));
  if (race.referee() == nullptr) return;
  for (const Referee::Flight& flight : race.referee()->flights()) {
    if (hearsOf(client, flight)) ports_->send(*client.connection, encode(messageOf(flight)));
  }
}

bool RaceRunner::hearsOf(const Audience::Client& client, const Referee::Flight& flight) const {
  if (client.ownLane == flight.from || client.ownLane == flight.to) return true;
  const bool watches = !client.ownLane || state_->race->lanes()[*client.ownLane].settled().over();
  return watches && (client.follows(flight.from) || client.follows(flight.to));
}

msg::Attack RaceRunner::messageOf(const Referee::Flight& flight) const {
  const Race& race = *state_->race;
  return {race.lanes()[flight.from].racer().id, race.lanes()[flight.to].racer().id,
          std::string(race.terms().course.info().attacks[flight.attack.kind].id),
          flight.attack.earned, flight.attack.tick};
}

Refusal RaceRunner::follow(const Guest& from, const msg::Follow& follow) {
  if (!state_->midRace() || follow.race != state_->race->terms().id) return std::nullopt;
  const Race& race = *state_->race;
  const auto isLane = [&race](int lane) { return lane >= 0 && lane < std::ssize(race.lanes()); };
  if (follow.lanes.size() > limits::kMaxFollowedLanes ||
      !std::ranges::all_of(follow.lanes, isLane)) {
    return Problem{ErrorCode::BadMessage, "The field \"lanes\" must hold at most " +
                                              std::to_string(limits::kMaxFollowedLanes) +
                                              " indexes into the lanes of this race."};
  }
  const Audience::Client& client = *audience_->find(from.id);
  std::vector<int> followed;
  std::vector<int> added;
  for (const int lane : follow.lanes) {
    if (lane == client.ownLane || std::ranges::count(followed, lane) > 0) continue;
    followed.push_back(lane);
    if (!client.follows(lane)) added.push_back(lane);
  }
  audience_->setLanes(from.id, client.ownLane, std::move(followed));
  if (!added.empty() && race.summarised() && from.format.binary && !race.paused())
    ports_->send(from.connection, race.syncOf(added));
  return std::nullopt;
}

void RaceRunner::flushRelays(RoomTime now) {
  if (!state_->race) return;
  publish(state_->race->settleIfPast(0), now);
  audience_->broadcast(state_->race->flush());
}

void RaceRunner::catchUp(const Guest& guest, bool waiting, RoomTime now) {
  if (state_->phase == Phase::Results) ports_->send(guest.connection, encode(results()));
  if (!state_->midRace()) return;
  const Race& race = *state_->race;
  if (!race.paused()) {
    ports_->send(guest.connection, encode(race.start(*clock_, now)));
    sync(*audience_->find(guest.id));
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
    publish(current->settleIfPast(input.tick), now);
    const Verdict verdict = current->paused() ? Verdict{} : current->accept(*lane, input, now);
    if (verdict.counted && current->referee() == nullptr)
      echoes_.noteArrival(*current, *lane, *verdict.counted, current->clock(now));
    ports_->countInput(verdict.late);
    if (!from.format.binary) acknowledge(from.connection, input, verdict);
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

bool RaceRunner::holdPong(ConnectionId to, const ClockProbe& pong, RoomTime now) {
  return relaysWait() && audience_->holdPong(to, pong, now);
}

void RaceRunner::advance(RoomTime now, Micros busy) {
  // With nobody left to see them, the bots' places are not worth working out.
  if (audience_->size() == 0 && running() && state_->race->workingOut()) stop(now);
  if (running()) publish(state_->race->advance(now, busy, state_->choice.ghost), now);
  if (audience_->holdsPongs() && !relaysWait()) audience_->sendHeldPongs(now);
}

void RaceRunner::stop(RoomTime now) {
  if (running()) publish(state_->race->stop(now), now);
}

void RaceRunner::publish(const Race::News& news, RoomTime now) {
  const Race& race = *state_->race;
  for (const RaceFrames& update : news.updates) audience_->broadcast(update);
  const auto tell = [this](const Referee::Flight& flight, const ServerMessage& message) {
    audience_->broadcastTo([&](const auto& client) { return hearsOf(client, flight); },
                           [&] { return encode(message); });
  };
  for (const Referee::Flight& flight : news.attacks) tell(flight, messageOf(flight));
  for (const Referee::Flight& flight : news.cancelledAttacks)
    tell(flight, msg::AttackCancelled{messageOf(flight)});
  if (news.state && audience_->anyoneNeedsJsonState())
    states_.send(race, *news.state, *audience_, *ports_, now);
  if (!news.endedLanes.empty()) storeRuns(news.endedLanes, now);
}

void RaceRunner::storeRuns(std::span<const int> lanes, RoomTime now) {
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
    // In a battle each lane is attacked differently, so an echo would only crash.
    if (const auto original =
            race.referee() == nullptr ? echoes_.originalOf(race, lane) : std::nullopt) {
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
                                    standing.outcome, ledger_->replayOf(id));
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
