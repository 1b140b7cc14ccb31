#include "tests/sim/restarts/process.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

constexpr Micros kClaimInterval = 500ms;
constexpr Micros kLastStoreWait = 5s;
constexpr Micros kShortestFreeze = 100ms;

std::optional<SimCluster> clusterFor(SimCommons& commons, const std::string& id,
                                     const std::string& url, Micros now) {
  if (url.empty()) return std::nullopt;
  return SimCluster(commons.directory, *commons.disk, commons.serverDice, id, url, now);
}

}  // namespace

SimProcess::SimProcess(SimCommons& commons, std::string id, const std::string& url, Micros now)
    : commons_(&commons),
      id_(std::move(id)),
      startedAt_(now),
      cluster_(clusterFor(commons, id_, url, now)),
      server_(1, {.nodeUrl = url, .clockId = id_}, cluster_ ? &*cluster_ : nullptr),
      claimer_(id_, commons.isGone, server::loadSavedRoom) {
  server_.shareDice(commons.serverDice);
  server_.overhear(commons.overhear);
  server_.findCourse = std::bind_front(&SimCourses::find, &commons.courses);
  server_.jobDelay = [&commons] { return commons.jobDelay(); };
  server_.divertSaves([this](server::RoomSave save) { queue(std::move(save)); });
  server_.hub().greeter().setMayLackRooms(true);
  if (commons.directory.reachable) claimRooms(now);
}

void SimProcess::receive(server::ConnectionId connection, const Frame& frame) {
  const server::Player* player = server_.hub().players().on(connection);
  if (player != nullptr && player->room != nullptr && frame.bytes == encode(msg::Retry{}).bytes)
    retriesSent_.emplace(player->room->code(), player->room->state().racesRun, player->guest.id);
  noteRetries();
  server_.receive(connection, frame);
  noteRetries();
}

void SimProcess::noteRetries() {
  std::erase_if(retriesSent_, [this](const RunKey& run) {
    const server::Room* room = server_.hub().rooms().find(std::get<0>(run));
    if (room == nullptr || !room->state().midRace()) return true;
    if (room->state().racesRun == std::get<RaceId>(run)) return false;
    commons_->retriedRuns.insert(run);
    return true;
  });
}

void SimProcess::queue(server::RoomSave save) {
  Job job;
  const auto& race = server_.hub().rooms().find(save.code)->state().race;
  for (const server::RaceLane& lane :
       race ? std::span(race->lanes()) : std::span<const server::RaceLane>()) {
    if (!lane.drivenByServer() && lane.settled().tick() > 0)
      job.begunRuns.emplace_back(save.code, race->terms().id, lane.racer().id);
  }
  job.save = std::move(save);
  unwritten_.push_back(std::move(job));
}

void SimProcess::step(Micros now) {
  if (const Micros behind = now - startedAt_ - server_.now(); behind > kShortestFreeze)
    server_.stall(behind);
  server_.setStoreStalled(!commons_->directory.reachable);
  server_.workersFull = now < commons_->workersFullUntil;
  server_.runUntil(now - startedAt_);
  for (const Job& job : std::exchange(unconfirmed_, {}))
    server_.hub().roomSaved(job.save, job.outcome, server_.now());
  const bool roomWanted = cluster_ && cluster_->step(server_.hub(), now, server_.now());
  if (commons_->directory.reachable) {
    // The store's thread claims between two writes, and its news reaches the rooms in order.
    if (serving() && (roomWanted || now >= nextClaimAt_)) claimRooms(now);
    write(now);
    const std::span changes(commons_->courses.changes());
    if (changes.size() > courseChangesHeard_)
      server_.hub().coursesChanged(
          changes.subspan(std::exchange(courseChangesHeard_, changes.size())));
  }
  noteRetries();
  windDown(now);
}

void SimProcess::write(Micros now) {
  if (unwritten_.empty()) return;
  unconfirmed_ = std::exchange(unwritten_, {});
  std::vector<const server::RoomSave*> saves;
  saves.reserve(unconfirmed_.size());
  for (const Job& job : unconfirmed_) saves.push_back(&job.save);
  const auto outcomes = commons_->disk->write(id_, saves, now);
  for (auto outcome = outcomes.begin(); Job & job : unconfirmed_) {
    job.outcome = *outcome++;
    if (job.outcome == server::SaveOutcome::Saved)
      commons_->begunRuns.insert(job.begunRuns.begin(), job.begunRuns.end());
  }
}

void SimProcess::claimRooms(Micros now) {
  nextClaimAt_ = now + kClaimInterval;
  for (bool more = true; more;) {
    std::vector<server::ClaimedRoom> rooms = commons_->disk->claim(id_, claimer_, now);
    more = !rooms.empty();
    for (server::ClaimedRoom& room : rooms) {
      commons_->claimed(room);
      server_.hub().roomClaimed(std::move(room), server_.now());
    }
  }
  server_.hub().greeter().setMayLackRooms(false);
}

void SimProcess::stop(Micros drainTime, Micros now) {
  server_.hub().drain(server_.now());
  stage_ = Stage::Draining;
  stageEndsAt_ = now + drainTime;
}

void SimProcess::windDown(Micros now) {
  server::Hub& hub = server_.hub();
  if (stage_ == Stage::Draining && (now >= stageEndsAt_ || hub.census().races == 0)) {
    hub.handover().handOverAll(server_.now());
    stage_ = Stage::HandingOver;
    stageEndsAt_ = now + kLastStoreWait;
  } else if (stage_ == Stage::HandingOver &&
             (now >= stageEndsAt_ || (hub.rooms().size() == 0 && unwritten_.empty()))) {
    if (cluster_ && commons_->directory.reachable) cluster_->leave();
    stage_ = Stage::Exited;
  }
}

}  // namespace arcade::test
