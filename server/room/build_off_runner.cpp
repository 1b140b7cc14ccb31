#include "server/room/build_off_runner.hpp"

#include "common/sim/overloaded.hpp"
#include "server/room/state/build_off_steps.hpp"

namespace arcade::server {

void BuildOffRunner::follow() {
  const std::optional<BuildOff>& buildOff = state_->buildOff;
  std::optional<Part> part;
  if (buildOff) part = {buildOff->id(), buildOff->round(), buildOff->stage(), state_->racesRun};
  if (part != part_) {
    part_ = std::move(part);
    if (desk_) {
      desk_->refuseAll(
          {ErrorCode::WrongPhase, tr("Building ended before your piece could be checked.")});
    }
    desk_.reset();
    if (state_->building()) desk_.emplace(*audience_, *ports_);
    slot_.giveUp();
    bots_ = {};
    drivenLanes_.clear();
    outcome_.reset();
  }
  if (desk_) desk_->follow(*buildOff);
}

void BuildOffRunner::tellHands() {
  if (desk_) desk_->tellHands(*state_->buildOff);
}

Refusal BuildOffRunner::place(const PlayerId& from, const Placement& at, RoomTime now) {
  if (!desk_) return noPieceToPlace();
  return draining_ ? draining_ : desk_->take(*state_->buildOff, from, at, now);
}

bool BuildOffRunner::hover(const PlayerId& from, const Placement& at, RoomTime now) {
  return desk_ && desk_->relayHover(*state_->buildOff, from, at, now) &&
         state_->buildOff->builders.stir(from);
}

void BuildOffRunner::drain(const Problem& reason) {
  draining_ = reason;
  if (!desk_) return;
  desk_->refuseAll(reason);
  slot_.giveUp();
}

bool BuildOffRunner::work(RoomTime now) {
  BuildOff& buildOff = *state_->buildOff;
  storePages(now);
  if (race_->running())
    state_->race->retireIdlers(buildOff.way().ticks, limits::kBuildOffIdleTicks, now);
  bool refused = desk_ && desk_->refuseMisfits(buildOff, now);
  if (slot_.lost(now)) {
    slot_.giveUp();
    refused = (desk_ && desk_->refuseOverdue(buildOff, now)) || refused;
  }
  std::optional<Job::Task> task = slot_.takesJob(now) ? nextTask(now) : std::nullopt;
  if (!task || slot_.start(std::move(*task), state_->code, now)) return refused;
  return (desk_ && desk_->refuseOverdue(buildOff, now)) || refused;
}

std::optional<Job::Task> BuildOffRunner::nextTask(RoomTime now) {
  const BuildOff& buildOff = *state_->buildOff;
  if (desk_ && draining_) return std::nullopt;
  if (desk_ && !desk_->empty()) return desk_->nextProof(buildOff);
  if (!buildOff.hasWay() && !buildOff.over()) return job::Prove{buildOff.course()};
  if (desk_) return bots_.nextTask(buildOff, state_->roster, now);
  if (!racesRound()) return std::nullopt;
  if (!state_->resultsDueAt) return nextDrive();
  if (outcome_ || state_->raceStopped) return std::nullopt;
  return scoring();
}

std::optional<job::Drive> BuildOffRunner::nextDrive() const {
  const BuildOff& buildOff = *state_->buildOff;
  for (const auto& [lane, pilot] : state_->race->botsYetToStart()) {
    if (!drivenLanes_.contains(lane))
      return job::Drive{buildOff.course().course(), buildOff.way().inputs, lane, pilot};
  }
  return std::nullopt;
}

job::Score BuildOffRunner::scoring() const {
  const BuildOff& buildOff = *state_->buildOff;
  const Race& race = *state_->race;
  job::Score score{buildOff.course(), {}, buildOff.round(), buildOff.rounds()};
  for (const auto& standing : race_->results().standings) {
    const Racer& racer = standing.racer;
    score.runs.push_back({racer.id, standing.place, buildOff.standings.teamOf(racer.id),
                          racer.assist, race.lanes()[race.laneOf(racer.id).value()].log().bytes(),
                          standing.ticks});
  }
  return score;
}

bool BuildOffRunner::take(JobAnswer answer, RoomTime now) {
  if (!slot_.finish(answer)) return false;
  const Overloaded handle{[&](job::Proof& proof) { return judge(std::move(proof), now); },
                          [&](job::Wishes& wishes) {
                            bots_.take(*state_->buildOff, wishes, desk_.value(), now);
                            return true;
                          },
                          [&](job::Driven& driven) {
                            script(driven);
                            return false;
                          },
                          [&](build_off::RoundOutcome& outcome) {
                            outcome_ = std::move(outcome);
                            return false;
                          }};
  return std::visit(handle, answer.result);
}

bool BuildOffRunner::judge(job::Proof proof, RoomTime now) {
  BuildOff& buildOff = *state_->buildOff;
  if (!proof.piece) {
    buildOff.setWay(std::move(proof.way).value_or(ProvedWay()));
    return true;
  }
  const bool mayLand = proof.way.has_value();
  if (!bots_.judge(buildOff, proof, desk_.value())) desk_->judge(buildOff, std::move(proof), now);
  // Everyone has now seen the piece, so it should not wait for the room's next save.
  if (mayLand && ports_->storage().storeHasCapacity()) saver_->saveNow(now);
  return true;
}

// A bot whose own run comes too late for the start drives that of another with its skill.
void BuildOffRunner::script(const job::Driven& driven) {
  if (!racesRound()) return;
  Race& race = *state_->race;
  const std::map<int, Pilot> bots = race.botsYetToStart();
  const auto own = bots.find(driven.lane);
  if (own == bots.end()) return;
  for (const auto& [lane, pilot] : bots) {
    if (pilot.skill == own->second.skill && !drivenLanes_.contains(lane))
      race.script(lane, driven.inputs);
  }
  drivenLanes_.insert(driven.lane);
  saver_->noteChange();
}

bool BuildOffRunner::awaitsProof(RoomTime now) const {
  return desk_ && !desk_->empty() && now < state_->autoStartAt.value_or(now) + limits::kProofWait;
}

bool BuildOffRunner::awaitsScore(RoomTime now) const {
  return racesRound() && !state_->raceStopped && !outcome_ && now < state_->resultsDueAt;
}

void BuildOffRunner::finishRound() {
  if (!racesRound() || state_->raceStopped) return;
  // Scoring searches nothing, so it can be done here when the workers have had no time for it.
  recordRound(*state_, race_->cupRuns(), outcome_ ? std::move(*outcome_) : job::perform(scoring()));
  if (state_->buildOff->over()) state_->cupEndedInEpoch = saver_->epoch();
}

void BuildOffRunner::storePages(RoomTime now) {
  std::optional<BuildOff>& buildOff = state_->buildOff;
  if (!buildOff || !buildOff->over() || !(buildOff->pageDue || buildOff->cupPageDue)) return;
  // A page that waits is lost if the room moves on, so it goes wherever the last round's runs went.
  const bool followsRuns = state_->race && state_->race->terms().stored;
  if (!followsRuns && !ports_->storage().storeHasCapacity()) return;
  // Each flag is cleared first, so that the page is stored with a state that knows of it.
  if (std::exchange(buildOff->pageDue, false)) {
    FinishedCup page = buildOff->finished(state_->code, state_->resets);
    page.ending = std::to_string(state_->cupEndedInEpoch);
    saver_->saveWith({}, std::move(page), now);
  }
  if (std::exchange(buildOff->cupPageDue, false) && state_->cup && state_->cup->over()) {
    ledger_->setAwaitsCup(true);
    saver_->saveWith({}, race_->pageOf(*state_->cup), now);
  }
}

void BuildOffRunner::pageStored(const std::string& id) {
  if (state_->buildOff && state_->buildOff->id() == id) state_->buildOff->standings.stored = true;
}

}  // namespace arcade::server
