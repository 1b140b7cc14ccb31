#include "server/store/maintenance.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "common/tour/tour.hpp"
#include "server/store/rooms/roll_call.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/sql/schema.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

/// How soon an idle server notices an operator's command, or midnight.
constexpr auto kIdleWait = 500ms;
/// A little less, so that each such wait ends in a look for saved rooms to take over.
constexpr auto kClaimInterval = kIdleWait - 50ms;
/// The pause between a retention sweep's steps, which lets `arcade-admin` get the write lock.
constexpr auto kSweepPause = 20ms;
constexpr auto kSweepInterval = 6h;
/// Between two checks of a damaged database, which may read all of it.
constexpr auto kCheckInterval = 30s;

constexpr const char* kBoardChannel = "arcade_boards";

}  // namespace

std::chrono::milliseconds Maintenance::pause() const {
  const bool recounting = recount_ && !failing_ && health_->healthy();
  return sweep_ || recounting ? kSweepPause : kIdleWait;
}

void Maintenance::open() {
  database_->prepareSchema();
  database_->listen(kBoardChannel);
  reloadPolicyIfChanged(*database_);
  probeWrite(*database_);
  lastNameChange_ = lastNameChangeNumber(*database_);
  lastCourseChange_ = lastCourseChangeNumber(*database_);
  liveness_.emplace(options_->location, options_->processId);
  open_ = true;
  health_->writeSucceeded();
}

void Maintenance::loadPolicyWithoutWriting() {
  try {
    Database database(options_->location, Database::Opening::ToRead);
    if (schemaVersion(database) > 0) reloadPolicyIfChanged(database);
  } catch (const DatabaseError& error) {
    spdlog::warn("Races are unranked until the database can be read: {}.", error.what());
  }
}

void Maintenance::announce(const std::vector<BoardId>& changed) {
  for (const BoardId& board : changed) database_->notify(kBoardChannel, keyOf(board));
  for (const BoardId& board : changed) {
    const bool isPlayers = board.courseId && isOffTour(*board.courseId);
    if (!isPlayers || followed_.contains(board)) addBoards(staleTops_, {board});
  }
}

void Maintenance::claimRooms() {
  const auto now = std::chrono::steady_clock::now();
  if (!open_ || (!claimWanted_.exchange(false) && now < nextClaimAt_)) return;
  nextClaimAt_ = now + kClaimInterval;
  try {
    for (bool more = true; more && claims_;) {
      RoomClaimer::Claim claim = claimer_.claim(*database_, options_->clock());
      more = !claim.empty();
      if (!claim.setAside.empty()) setAsideRoomsUnchecked_ = true;
      if (more || !std::exchange(claimedOnce_, true)) listener_->roomsClaimed(std::move(claim));
    }
  } catch (const std::exception& error) {
    health_->noteIfDamaged(error);
    spdlog::debug("Cannot look for saved rooms: {}.", error.what());
  }
}

void Maintenance::run(bool idle) {
  const WallTime now = options_->clock();
  try {
    recover(now, idle);
    reloadPolicyIfChanged(*database_);
    readBoardNotifications();
    if (open_) {
      readNameChanges(now);
      readCourseChanges();
      answerRollCalls();
    }
    addBoards(staleTops_, followed_.takeNew());
    if (std::exchange(day_, dayOf(now)) != dayOf(now)) addBoards(staleTops_, allBoards());
    for (; !staleTops_.empty(); staleTops_.pop_back()) {
      const BoardQuery top{
          .board = staleTops_.back(), .today = day_, .limit = limits::kPushedBoardRows};
      std::vector<BoardEntry> entries = readBoard(*database_, top).entries;
      followed_.noteTop(top.board, entries);
      listener_->topLoaded(top.board, std::move(entries));
    }
    if (health_->healthy()) {
      checkSetAsideRooms(now);
      sweep(now);
      if (recount_ && !recount_->step(*database_)) recount_.reset();
    }
    failing_ = false;
  } catch (const std::exception& error) {
    sweep_.reset();
    health_->noteIfDamaged(error);
    if (!std::exchange(failing_, true)) {
      spdlog::warn("Cannot keep the boards up to date: {}.", error.what());
    }
  }
}

void Maintenance::recover(WallTime now, bool idle) {
  try {
    // A waiting job does this itself, when it is written.
    if (!open_ && idle) open();
    if (health_->damaged() && now < nextCheckAt_) return;
    // So the first check comes one interval after the damage is found.
    nextCheckAt_ = now + kCheckInterval;
    if (!health_->damaged()) return;
    database_->checkIntegrity();
    health_->checkPassed();
  } catch (const std::exception& error) {
    // What can still be read must stay up to date meanwhile.
    spdlog::debug("The database has not recovered: {}.", error.what());
  }
}

void Maintenance::readNameChanges(WallTime now) {
  // By then the rooms have been saved without the old names.
  constexpr auto kClearLogAfter = 1s;
  if (clearLogAt_ && now >= *clearLogAt_) {
    const bool done = database_->clearLog() && now >= namesChangedAt_ + kClearLogAfter;
    clearLogAt_ = done ? std::nullopt : std::optional(now + kClearLogAfter);
  }

  auto [changes, lastNumber] = nameChangesAfter(*database_, lastNameChange_);
  if (changes.empty()) return;
  lastNameChange_ = lastNumber;
  followed_.renewFor(changes);
  setAsideRoomsUnchecked_ = true;
  namesChangedAt_ = now;
  clearLogAt_ = clearLogAt_.value_or(now + kClearLogAfter);
  listener_->namesChanged(std::move(changes));
}

void Maintenance::readCourseChanges() {
  auto [ids, lastNumber] = courseChangesAfter(*database_, lastCourseChange_);
  if (ids.empty()) return;
  lastCourseChange_ = lastNumber;
  listener_->coursesChanged(std::move(ids));
}

std::vector<BoardId> Maintenance::shownBoards() const {
  std::vector<BoardId> boards = allBoards();
  std::ranges::copy(followed_.all(), std::back_inserter(boards));
  return boards;
}

void Maintenance::checkSetAsideRooms(WallTime now) {
  // First without the write lock, since there is hardly ever one.
  if (setAsideRoomsUnchecked_ && anyRoomIsSetAside(*database_)) {
    auto transaction = database_->write();
    emptyRoomsWithOldNames(*database_);
    transaction.commit();
    clearLogAt_ = clearLogAt_.value_or(now);
  }
  setAsideRoomsUnchecked_ = false;
}

void Maintenance::answerRollCalls() {
  const std::vector<std::string> answered = std::exchange(rollCalls_, openRollCalls(*database_));
  for (const std::string& rollCall : rollCalls_) {
    if (std::ranges::count(answered, rollCall) == 0) listener_->rollCalled(rollCall);
  }
}

void Maintenance::reloadPolicyIfChanged(Database& database) {
  if (policyStamp(database) == policyStamp_) return;
  Policy policy = loadPolicy(database);
  policyStamp_ = policy.stamp;
  listener_->policyLoaded(std::move(policy));
  policyKnown_ = true;
  // The change may be a restore, which mends damage, or brings another tour's ranking.
  nextCheckAt_ = {};
  recount_.emplace();
  addBoards(staleTops_, shownBoards());
}

void Maintenance::readBoardNotifications() {
  const auto keys = database_->takeNotifications();
  if (keys && keys->empty()) return;
  for (const BoardId& board : shownBoards()) {
    if (!keys || std::ranges::count(*keys, keyOf(board)) > 0) addBoards(staleTops_, {board});
  }
}

void Maintenance::sweep(WallTime now) {
  if (!sweep_ && now >= nextSweepAt_) sweep_.emplace(now, options_->keep);
  if (!sweep_ || sweep_->step(*database_)) return;
  sweep_.reset();
  nextSweepAt_ = now + kSweepInterval;
  if (!recount_) recount_.emplace();
}

}  // namespace arcade::server
