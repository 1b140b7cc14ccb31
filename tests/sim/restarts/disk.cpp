#include "tests/sim/restarts/disk.hpp"

#include "tests/sim/world.hpp"

namespace arcade::test {
namespace {

server::WallTime wallTimeAt(Micros now) {
  return server::WallTime(std::chrono::floor<std::chrono::milliseconds>(now));
}

}  // namespace

SimDisk::SimDisk() {
  // No real process is killed, and system calls would take a third of the simulation's time.
  database_.run("PRAGMA synchronous = OFF");
  database_.value<std::string>("PRAGMA journal_mode = MEMORY");
  database_.value<std::string>("PRAGMA locking_mode = EXCLUSIVE");
}

void SimDisk::wipe() {
  server::deleteAllSavedRooms(database_);
  owners_.clear();
  lastAttendedOn_.clear();
  runs_.clear();
  strayRuns_.clear();
  epochs_.clear();
  cups_.clear();
  refusedSaves_ = takenBack_ = 0;
}

std::vector<server::SaveOutcome> SimDisk::write(const std::string& process,
                                                std::span<const server::RoomSave* const> saves,
                                                Micros now) {
  using Then = server::RoomSave::Then;
  auto transaction = database_.write();
  const auto outcomes = server::writeSaves(database_, process, saves, wallTimeAt(now));
  transaction.commit();
  for (auto outcome = outcomes.begin(); const server::RoomSave* save : saves) {
    require(*outcome != server::SaveOutcome::NeedsWhole, "a save went missing");
    if (*outcome != server::SaveOutcome::NotOwner || save->attended)
      keepResults(*save, *outcome == server::SaveOutcome::Saved);
    if (*outcome++ != server::SaveOutcome::Saved) {
      ++refusedSaves_;
      continue;
    }
    std::string& owner = save->step == 1 ? owners_[save->code] = process : owners_.at(save->code);
    if (owner != process && (save->takesBack || save->then == Then::Delete)) {
      require(lastAttendedOn_[save->code] == process, "a room was taken from its people");
      owner = process;
      ++takenBack_;
      disownRunsAfter(*save);
    }
    require(owner == process, "a room has two owners");
    if (save->attended) lastAttendedOn_[save->code] = process;
    if (save->then == Then::HandOver) owner = server::owner::kNobody;
    if (save->then == Then::Delete) owner.clear();
  }
  return outcomes;
}

void SimDisk::keepResults(const server::RoomSave& save, bool fromOwner) {
  auto& runs = fromOwner ? runs_ : strayRuns_;
  runs.insert(runs.end(), save.runs.begin(), save.runs.end());
  for (const server::FinishedRun& run : save.runs) {
    if (fromOwner) epochs_.try_emplace(run.receipt.replayId, save.epoch);
  }
  if (save.cup && fromOwner) cups_.push_back(*save.cup);
}

// The other process may have ended the same runs, under the same ids.
void SimDisk::disownRunsAfter(const server::RoomSave& takingBack) {
  for (auto run = runs_.begin(); run != runs_.end();) {
    const auto epoch = epochs_.find(run->receipt.replayId);
    if (run->receipt.roomCode != takingBack.code || epoch == epochs_.end() ||
        epoch->second <= takingBack.epoch) {
      ++run;
      continue;
    }
    epochs_.erase(epoch);
    strayRuns_.push_back(std::move(*run));
    run = runs_.erase(run);
  }
}

std::vector<server::ClaimedRoom> SimDisk::claim(const std::string& process,
                                                server::RoomClaimer& claimer, Micros now) {
  server::RoomClaimer::Claim claim = claimer.claim(database_, wallTimeAt(now));
  require(claim.setAside.empty(), "a saved room cannot be read");
  for (const server::ClaimedRoom& room : claim.rooms) owners_[room.code] = process;
  return std::move(claim.rooms);
}

std::string SimDisk::ownerOf(const std::string& code) const {
  const auto found = owners_.find(code);
  return found != owners_.end() ? found->second : "";
}

bool SimDisk::holdsRooms() {
  return database_
      .value<int>(
          "SELECT 1 FROM saved_rooms WHERE owner <> :closed"
          " UNION SELECT 1 FROM saved_states UNION SELECT 1 FROM saved_logs",
          server::owner::kClosed)
      .has_value();
}

}  // namespace arcade::test
