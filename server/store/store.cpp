#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include "common/sim/overloaded.hpp"
#include "server/store/backup_schedule.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/groups.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/sql/schema.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

constexpr auto kRetryPause = 250ms;
/// How soon an idle server notices an operator's command, or midnight.
constexpr auto kIdleWait = 500ms;
/// A little less, so that each such wait ends in a look for saved rooms to take over.
constexpr auto kClaimInterval = kIdleWait - 50ms;
/// The pause between a retention sweep's steps, which lets `arcade-admin` get the write lock.
constexpr auto kSweepPause = 20ms;
constexpr auto kSweepInterval = 6h;
constexpr auto kStuckRetryInterval = 1s;
/// Between two checks of a damaged database, which may read all of it.
constexpr auto kCheckInterval = 30s;
/// On a core that it shares with the rooms, the writer then gets a quarter of the time, or more.
constexpr int kWriterNiceness = 5;

constexpr const char* kBoardChannel = "arcade_boards";

// On PostgreSQL all nodes share one write lock, so each node writes smaller batches, and waits
// longer for the lock.
std::size_t jobsPerTransactionFor(const DatabaseLocation& location) {
  return location.isPostgres() ? 100 : 500;
}
std::chrono::seconds lockTimeoutFor(const DatabaseLocation& location) {
  return location.isPostgres() ? 3s : 1s;
}

std::size_t backlogOf(const Store::Job& job) {
  const auto* dated = std::get_if<DatedSave>(&job);
  if (dated == nullptr) return std::holds_alternative<RollCallAnswer>(job) ? 0 : 1;
  return dated->save.runs.size() + (dated->save.cup ? 1 : 0);
}

/// Whoever owns their rooms by now, since their players have been shown them.
std::vector<BoardId> storeResults(Database& database, std::span<DatedSave* const> saves) {
  std::vector<DatedRun> runs;
  for (const DatedSave* dated : saves) {
    for (const FinishedRun& run : dated->save.runs) runs.push_back({run, dated->madeAt});
  }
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

/// Each run, then the cup, and then the room itself.
std::vector<Store::Job> partsOf(DatedSave dated) {
  const RoomSave blank{.code = dated.save.code, .epoch = dated.save.epoch, .resultsOnly = true};
  std::vector<Store::Job> parts;
  for (FinishedRun& run : std::exchange(dated.save.runs, {})) {
    DatedSave part{blank, dated.madeAt};
    part.save.runs.push_back(std::move(run));
    parts.emplace_back(std::move(part));
  }
  if (dated.save.cup) {
    DatedSave part{blank, dated.madeAt};
    part.save.cup = std::exchange(dated.save.cup, std::nullopt);
    parts.emplace_back(std::move(part));
  }
  parts.emplace_back(std::move(dated));
  return parts;
}

}  // namespace

Store::Store(Options options, Listener listener)
    : options_(std::move(options)),
      listener_(std::move(listener)),
      writerDatabase_(options_.location, Database::Opening::AsItIs,
                      lockTimeoutFor(options_.location)),
      reader_(options_.location, lockTimeoutFor(options_.location), health_),
      slowReader_(options_.location, lockTimeoutFor(options_.location), health_) {
  try {
    try {
      open();
    } catch (const DatabaseError& error) {
      if (error.fault() != Fault::Unavailable) throw;
      health_.writeFailed(error);
      loadPolicyWithoutWriting();
    }
  } catch (const std::runtime_error& error) {
    throw OpenError(options_.location.name(), error);
  }
  // Before anyone can connect, so that the first to come back finds their room.
  claimRooms();
  writer_ = std::jthread([this](const std::stop_token& stop) { writeLoop(stop); });
  if (!options_.location.isPostgres())
    backups_ = startDailyBackups(options_.location, options_.keepBackups, health_);
}

void Store::save(std::vector<RoomSave> saves) {
  std::vector<Job> jobs;
  jobs.reserve(saves.size());
  const WallTime now = options_.clock();
  for (RoomSave& save : saves)
    backlog_ += backlogOf(jobs.emplace_back(DatedSave{std::move(save), now}));
  jobs_.pushAll(std::move(jobs));
}

void Store::open() {
  writerDatabase_.prepareSchema();
  writerDatabase_.listen(kBoardChannel);
  reloadPolicyIfChanged(writerDatabase_);
  probeWrite(writerDatabase_);
  lastNameChange_ = lastNameChangeNumber(writerDatabase_);
  liveness_.emplace(options_.location, options_.processId);
  open_ = true;
  health_.writeSucceeded();
}

void Store::loadPolicyWithoutWriting() {
  try {
    Database database(options_.location, Database::Opening::ToRead);
    if (schemaVersion(database) > 0) reloadPolicyIfChanged(database);
  } catch (const DatabaseError& error) {
    spdlog::warn("Races are unranked until the database can be read: {}.", error.what());
  }
}

void Store::writeLoop(const std::stop_token& stop) {
  lowerThreadPriority(kWriterNiceness);
  std::vector<Job> batch;
  for (;;) {
    runMaintenance();
    claimRooms();
    retryStuckResults();
    if (batch.empty()) {
      batch = jobs_.take(jobsPerTransactionFor(options_.location), sweep_ ? kSweepPause : kIdleWait,
                         stop);
    }
    const bool stopping = stop.stop_requested();
    if (batch.empty()) {
      if (stopping && stuck() > 0) spdlog::error("Stopping with {} runs not stored.", stuck());
      if (stopping) return;
    } else if (!tryWrite(batch)) {
      if (stopping)
        return spdlog::error("Stopping with {} runs not stored, and rooms unsaved.", backlog());
      sleepUnlessStopped(kRetryPause, stop);
    }
  }
}

bool Store::tryWrite(std::vector<Job>& batch) {
  try {
    commit(batch);
  } catch (const std::exception& error) {
    if (!takesOtherWrites(error)) return false;
  }
  // If any are left, one of them is at fault, and must not hold up the others.
  while (!batch.empty()) {
    std::vector<Job> alone{batch.front()};
    std::vector<Job> parts;
    try {
      commit(alone);
    } catch (const std::exception& error) {
      if (!takesOtherWrites(error)) return false;
      parts = setAside(std::move(batch.front()), error);
    }
    batch.insert(batch.erase(batch.begin()), parts.begin(), parts.end());
  }
  jobs_.done();
  return true;
}

void Store::commit(std::vector<Job>& batch) {
  if (!open_) open();
  auto transaction = writerDatabase_.write();
  const std::vector<BoardId> changed = write(batch);
  for (const BoardId board : changed) writerDatabase_.notify(kBoardChannel, keyOf(board));
  transaction.commit();
  addBoards(staleTops_, changed);
  health_.writeSucceeded();
  answer(std::exchange(batch, {}));
}

void Store::answer(std::vector<Job> jobs) {
  for (const Job& job : jobs) backlog_ -= backlogOf(job);
  listener_.done(std::move(jobs));
}

bool Store::takesOtherWrites(const std::exception& error) {
  try {
    if (open_ && faultOf(error) == Fault::Other) {
      probeWrite(writerDatabase_);
      return true;
    }
  } catch (const std::exception& again) {
    health_.noteIfDamaged(again);
  }
  health_.writeFailed(error);
  return false;
}

std::vector<Store::Job> Store::setAside(Job job, const std::exception& error) {
  auto* dated = std::get_if<DatedSave>(&job);
  if (dated != nullptr && !dated->save.resultsOnly && backlogOf(job) > 0)
    return partsOf(std::move(*dated));
  spdlog::error("The database refuses one write, and the others go on: {}.", error.what());
  if (dated != nullptr && dated->save.resultsOnly) {
    stuckResults_.push_back(std::move(job));
    ++stuckCount_;
    return {};
  }
  std::visit(Overloaded{[](DatedSave& room) { room.outcome = SaveOutcome::Failed; },
                        [](RollCallAnswer& /*answer*/) {},
                        [](auto& edit) { edit.refusal = storeUnavailable(); }},
             job);
  answer({std::move(job)});
  return {};
}

void Store::retryStuckResults() {
  const auto now = std::chrono::steady_clock::now();
  if (stuckResults_.empty() || now < nextStuckRetryAt_) return;
  nextStuckRetryAt_ = now + kStuckRetryInterval;
  try {
    for (; !stuckResults_.empty(); --stuckCount_) {
      std::vector<Job> alone{stuckResults_.front()};
      commit(alone);
      stuckResults_.pop_front();
    }
  } catch (const std::exception& error) {
    spdlog::debug("A run is still refused: {}.", error.what());
    // The next attempt is another one's.
    std::ranges::rotate(stuckResults_, stuckResults_.begin() + 1);
  }
}

std::vector<BoardId> Store::write(std::vector<Job>& batch) {
  std::vector<const RoomSave*> saves;
  for (const Job& job : batch) {
    const auto* dated = std::get_if<DatedSave>(&job);
    if (dated != nullptr && !dated->save.resultsOnly) saves.push_back(&dated->save);
  }
  const auto outcomes = writeSaves(writerDatabase_, options_.processId, saves, options_.clock());
  std::vector<BoardId> changed;
  std::vector<DatedSave*> results;
  const auto storeWaitingResults = [&] {
    addBoards(changed, storeResults(writerDatabase_, std::exchange(results, {})));
  };
  auto outcome = outcomes.begin();
  const Overloaded take{[&](DatedSave& dated) {
                          if (!dated.save.resultsOnly) dated.outcome = *outcome++;
                          // Nobody saw these, and the room's people are racing them elsewhere.
                          if (dated.outcome != SaveOutcome::NotOwner || dated.save.attended)
                            results.push_back(&dated);
                        },
                        [&](auto& edit) {
                          // An edit, such as a deletion, applies to the runs that came before it.
                          storeWaitingResults();
                          addBoards(changed, perform(writerDatabase_, edit, options_.clock()));
                        }};
  for (Job& job : batch) std::visit(take, job);
  storeWaitingResults();
  return changed;
}

void Store::claimRooms() {
  const auto now = std::chrono::steady_clock::now();
  if (!open_ || (!claimWanted_.exchange(false) && now < nextClaimAt_)) return;
  nextClaimAt_ = now + kClaimInterval;
  try {
    for (bool more = true; more && claims_;) {
      RoomClaimer::Claim claim = claimer_.claim(writerDatabase_, options_.clock());
      more = !claim.empty();
      if (more || !std::exchange(claimedOnce_, true)) listener_.roomsClaimed(std::move(claim));
    }
  } catch (const std::exception& error) {
    health_.noteIfDamaged(error);
    spdlog::debug("Cannot look for saved rooms: {}.", error.what());
  }
}

void Store::runMaintenance() {
  const WallTime now = options_.clock();
  try {
    recover(now);
    reloadPolicyIfChanged(writerDatabase_);
    readBoardNotifications();
    if (open_) {
      readNameChanges(now);
      answerRollCalls();
    }
    if (std::exchange(day_, dayOf(now)) != dayOf(now)) addBoards(staleTops_, allBoards());
    for (; !staleTops_.empty(); staleTops_.pop_back()) {
      const BoardQuery top{
          .board = staleTops_.back(), .today = day_, .limit = limits::kPushedBoardRows};
      listener_.topLoaded(top.board, readBoard(writerDatabase_, top).entries);
    }
    if (healthy()) sweep(now);
    maintenanceFailing_ = false;
  } catch (const std::exception& error) {
    sweep_.reset();
    health_.noteIfDamaged(error);
    if (!std::exchange(maintenanceFailing_, true)) {
      spdlog::warn("Cannot keep the boards up to date: {}.", error.what());
    }
  }
}

void Store::recover(WallTime now) {
  try {
    // A waiting job does this itself, when it is written.
    if (!open_ && allWritten()) open();
    if (health_.damaged() && now < nextCheckAt_) return;
    // So the first check comes one interval after the damage is found.
    nextCheckAt_ = now + kCheckInterval;
    if (!health_.damaged()) return;
    writerDatabase_.checkIntegrity();
    health_.checkPassed();
  } catch (const std::exception& error) {
    // What can still be read must stay up to date meanwhile.
    spdlog::debug("The database has not recovered: {}.", error.what());
  }
}

void Store::readNameChanges(WallTime now) {
  // By then the rooms have been saved without the old names.
  constexpr auto kClearLogAfter = 1s;
  if (clearLogAt_ && now >= *clearLogAt_) {
    const bool done = writerDatabase_.clearLog() && now >= namesChangedAt_ + kClearLogAfter;
    clearLogAt_ = done ? std::nullopt : std::optional(now + kClearLogAfter);
  }

  auto [changes, lastNumber] = nameChangesAfter(writerDatabase_, lastNameChange_);
  if (changes.empty()) return;
  lastNameChange_ = lastNumber;
  namesChangedAt_ = now;
  clearLogAt_ = clearLogAt_.value_or(now + kClearLogAfter);
  listener_.namesChanged(std::move(changes));
}

void Store::answerRollCalls() {
  const std::vector<std::string> answered =
      std::exchange(rollCalls_, openRollCalls(writerDatabase_));
  for (const std::string& rollCall : rollCalls_) {
    if (std::ranges::count(answered, rollCall) == 0) listener_.rollCalled(rollCall);
  }
}

void Store::reloadPolicyIfChanged(Database& database) {
  if (policyStamp(database) == policyStamp_) return;
  Policy policy = loadPolicy(database);
  policyStamp_ = policy.stamp;
  listener_.policyLoaded(std::move(policy));
  policyKnown_ = true;
  // The change may be a restore, which mends damage.
  nextCheckAt_ = {};
  addBoards(staleTops_, allBoards());
}

void Store::readBoardNotifications() {
  const auto keys = writerDatabase_.takeNotifications();
  if (keys && keys->empty()) return;
  for (const BoardId board : allBoards()) {
    if (!keys || std::ranges::count(*keys, keyOf(board)) > 0) addBoards(staleTops_, {board});
  }
}

void Store::sweep(WallTime now) {
  if (!sweep_ && now >= nextSweepAt_) sweep_.emplace(now, options_.keep);
  if (!sweep_ || sweep_->step(writerDatabase_)) return;
  sweep_.reset();
  nextSweepAt_ = now + kSweepInterval;
}

}  // namespace arcade::server
