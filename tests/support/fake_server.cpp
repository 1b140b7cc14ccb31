#include "tests/support/fake_server.hpp"

#include <algorithm>
#include <utility>

#include "tests/support/saved_bytes.hpp"

namespace arcade::test {

FakeServer::FakeServer(Seed seed, server::Hub::Setup setup, server::Cluster* cluster)
    : ownDice_(seed, 0),
      hub_(*this, cluster != nullptr ? *cluster : singleNode_, std::move(setup)) {
  for (const GameInfo* game : allGames()) {
    for (const Mode mode : game->modes()) {
      if (!game->has(mode) || !infoOf(mode).hasBoards) continue;
      hub_.boards().update({game, mode, CourseKind::Random}, {});
      hub_.boards().update({game, mode, CourseKind::Daily}, {});
    }
  }
}

FakeServer::ConnectionId FakeServer::connect(Peer peer) {
  connections_[++lastConnection_] = {std::move(peer)};
  return lastConnection_;
}

void FakeServer::receive(ConnectionId connection, const Frame& frame) {
  const auto found = connections_.find(connection);
  if (found == connections_.end() || found->second.closing) return;
  hub_.received(connection, frame.bytes, frame.binary, now());
}

void FakeServer::disconnect(ConnectionId connection) {
  if (connections_.erase(connection) > 0) hub_.disconnected(connection, now());
}

void FakeServer::saveAndRestoreRooms() {
  for (server::Room& room : hub_.rooms().all()) {
    const SavedBytes bytes = bytesOf(room.save(now()));
    auto saved = server::parseSavedRoom(bytes.state, bytes.log);
    if (!saved) throw std::runtime_error("a room that was written cannot be read");
    room.restore(std::move(*saved), now());
  }
}

void FakeServer::tick() {
  if (!storeStalled_) answerStore();
  finishWork();
  ++ticks_;
  sinceTick_ = {};
  for (int shift = 0; shift < hub_.rooms().shiftsInUse(); ++shift) hub_.tick(shift, now(), {});
}

void FakeServer::advance(Micros duration) {
  for (Tick left = tickAfter(duration); left > 0; --left) tick();
}

void FakeServer::runUntil(Micros time) {
  while (timeOfTick(ticks_ + 1) <= time) tick();
  sinceTick_ = time - timeOfTick(ticks_);
}

// Using a connection that has gone throws here, just as it does in the real server.
void FakeServer::send(ConnectionId connection, const Frame& frame) {
  const Connection& to = connections_.at(connection);
  digest_ = hashBytes(frame.bytes, digest_ + connection + now().count());
  if (listener_) listener_(frame);
  if (!to.closing) to.peer.received(frame);
}

void FakeServer::close(ConnectionId connection) {
  Connection& closing = connections_.at(connection);
  if (!std::exchange(closing.closing, true)) closing.peer.closed();
}

void FakeServer::save(server::RoomSave save) {
  runs_.insert(runs_.end(), save.runs.begin(), save.runs.end());
  droppedTries_.insert(droppedTries_.end(), save.droppedTries.begin(), save.droppedTries.end());
  if (save.cup) cups_.push_back(*save.cup);
  if (divertedTo_) return divertedTo_(std::move(save));
  jobs_.emplace_back(std::move(save));
}

bool FakeServer::tryRun(server::Job job) {
  if (!workersFull) work_.emplace(now() + (jobDelay ? jobDelay() : Micros()), std::move(job));
  return !workersFull;
}

void FakeServer::finishWork() {
  std::vector<server::Job> done;
  while (!work_.empty() && work_.begin()->first <= now())
    done.push_back(std::move(work_.extract(work_.begin()).mapped()));
  for (const server::Job& job : done) hub_.jobDone(performJob(job), now());
}

void FakeServer::publish(const server::PlayableCourse& course) {
  courses_[course.course.id()] = course;
  hub_.coursesChanged(std::array{course.course.id()});
}

void FakeServer::withdraw(const std::string& courseId) {
  courses_.erase(courseId);
  hub_.coursesChanged(std::array{courseId});
}

std::optional<server::PlayableCourse> FakeServer::storedCourse(const std::string& id) const {
  if (auto own = findCourse ? findCourse(id) : std::nullopt) return own;
  const auto found = courses_.find(id);
  return found != courses_.end() ? std::optional(found->second) : std::nullopt;
}

void FakeServer::loadGhost(ConnectionId asker, std::string replayId) {
  ghostsWanted_.emplace_back(asker, std::move(replayId));
}

void FakeServer::confirm(const server::RoomSave& save) {
  for (const server::FinishedRun& run : save.runs) {
    if (mirror_) mirror_(run);
    if (run.renames || !storedNames_.contains(run.receipt.player))
      storedNames_[run.receipt.player] = run.name;
  }
  if (save.cup && mirror_) mirror_(*save.cup);
  server::RoomSave amended = save;
  for (server::FinishedRun& run : amended.runs) {
    if (amendReceipt) amendReceipt(run.receipt);
  }
  hub_.roomSaved(amended, server::SaveOutcome::Saved, now());
}

void FakeServer::confirm(const server::PlayerEdit& edit) {
  if (mirror_) mirror_(edit);
  if (storedNames_.erase(edit.player) > 0 && edit.name) storedNames_[edit.player] = *edit.name;
  hub_.playerEdited(edit);
}

void FakeServer::answerStore() {
  for (const auto& job : std::exchange(jobs_, {}))
    std::visit([this](const auto& it) { confirm(it); }, job);
  for (const auto& [asker, id] : std::exchange(namesWanted_, {})) {
    if (storedNames_.contains(id)) hub_.players().nameLoaded(asker, storedNames_[id], now());
  }
  for (const auto& [asker, id] : std::exchange(ghostsWanted_, {})) {
    const auto run = std::ranges::find(runs_, id, [](auto& it) { return it.receipt.replayId; });
    if (run == runs_.end()) {
      hub_.ghostLoaded(asker, server::noSuchReplay(), now());
    } else {
      const Replay replay = replayOf(*run);
      hub_.ghostLoaded(asker, server::GhostRun{replay, orThrow(verify(replay))}, now());
    }
  }
  for (const auto& [ticket, ids] : std::exchange(coursesWanted_, {})) {
    server::CoursesById found;
    for (const std::string& id : ids) found[id] = storedCourse(id);
    hub_.coursesLoaded(ticket, std::move(found), now());
  }
}

Replay replayOf(const server::FinishedRun& run) {
  return {.id = run.receipt.replayId,
          .player = run.receipt.player,
          .name = run.name,
          .course = run.course,
          .inputs = InputLog::parse(run.inputLog).value(),
          .score = run.score,
          .ticks = run.ticks,
          .outcome = run.outcome,
          .assist = run.assist};
}

}  // namespace arcade::test
