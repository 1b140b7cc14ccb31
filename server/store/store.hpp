#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <thread>

#include "common/protocol/ids.hpp"
#include "server/store/base/system.hpp"
#include "server/store/base/work_queue.hpp"
#include "server/store/reader.hpp"
#include "server/store/retention.hpp"
#include "server/store/rooms/liveness.hpp"
#include "server/store/rooms/roll_call.hpp"
#include "server/store/rooms/room_claimer.hpp"
#include "server/store/scores/cups.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {

struct DatedSave {
  RoomSave save;
  WallTime madeAt;
  SaveOutcome outcome = SaveOutcome::Saved;  ///< Set when it is written.
};

/// Runs all database work on threads of its own, so that a tick never waits for the disk.
class Store {
 public:
  struct Options {
    DatabaseLocation location;
    std::optional<std::chrono::days> keep;  ///< For a run that is on no board; else for ever.
    std::size_t maxBacklog = 0;
    std::function<WallTime()> clock = wallClock;
    int keepBackups = 0;
    std::string processId = hexOf(secureRandomBits());
    RoomClaimer::Load loadRoom;
  };
  using Job = std::variant<DatedSave, PlayerEdit, GroupEdit, RollCallAnswer>;
  /// These callbacks run on the writer thread, except that the constructor may make the first calls
  /// to `policyLoaded` and `roomsClaimed`.
  struct Listener {
    /// Called when these jobs have been committed to disk.
    std::function<void(std::vector<Job>)> done;
    /// Called for every board at start-up, and then for each board that any node may have changed.
    std::function<void(BoardId, std::vector<BoardEntry>)> topLoaded;
    std::function<void(Policy)> policyLoaded;
    /// Called once for each roll call, which `answer` then answers.
    std::function<void(std::string rollCall)> rollCalled;
    /// Called with saved rooms that are now this process's. It is called with none once, when
    /// all that were waiting at start-up have been brought.
    std::function<void(RoomClaimer::Claim)> roomsClaimed;
    /// Called with the renames and deletions that any node, or an operator, has made.
    std::function<void(std::vector<NameChange>)> namesChanged = [](const auto& /*changes*/) {};
  };

  /// Throws OpenError, unless the fault may pass: on a full disk or a locked database it starts
  /// unhealthy, and keeps trying.
  Store(Options options, Listener listener);

  // These always accept the job. The queue is still bounded, because rooms start a race that
  // will be stored, or save of their own accord, only while `hasCapacity` is true.
  void save(std::vector<RoomSave> saves);
  void edit(PlayerEdit edit) {
    ++backlog_;
    jobs_.push(std::move(edit));
  }
  void editGroup(GroupEdit edit) {
    ++backlog_;
    jobs_.push(std::move(edit));
  }
  void answer(std::string rollCall, std::vector<OnlinePlayer> players) {
    jobs_.push(RollCallAnswer{std::move(rollCall), std::move(players), options_.processId});
  }
  /// Looks for saved rooms to take over now, and not only within half a second. Any thread may ask.
  void claimRoomsSoon() {
    claimWanted_ = true;
    jobs_.wake();
  }
  void stopClaimingRooms() { claims_ = false; }
  /// Also false until the policy is known, since bans and the daily course decide what is ranked.
  bool hasCapacity() const {
    return policyKnown_ && backlog() < options_.maxBacklog &&
           jobs_.size() < options_.maxBacklog + limits::kMaxRooms;
  }
  /// The runs, cups and edits that are not stored yet.
  std::size_t backlog() const { return backlog_; }
  /// Those of them that the database refuses, though it takes others.
  std::size_t stuck() const { return stuckCount_; }
  bool allWritten() const { return jobs_.size() == 0 && stuck() == 0; }
  bool healthy() const { return health_.writable() && !health_.damaged(); }
  bool damaged() const { return health_.damaged(); }

  Reader& reader() { return reader_; }
  /// For replays and other long reads, which thus hold up no board.
  Reader& slowReader() { return slowReader_; }

 private:
  void open();
  void loadPolicyWithoutWriting();
  void writeLoop(const std::stop_token& stop);
  /// False if the database takes no writes. What has not been dealt with stays in `batch`.
  bool tryWrite(std::vector<Job>& batch);
  /// Writes and answers all of the jobs, or throws.
  void commit(std::vector<Job>& batch);
  void answer(std::vector<Job> jobs);
  bool takesOtherWrites(const std::exception& error);
  /// For a job that fails by itself. Returns its parts, if those can be tried apart.
  std::vector<Job> setAside(Job job, const std::exception& error);
  void retryStuckResults();
  std::vector<BoardId> write(std::vector<Job>& batch);
  void runMaintenance();
  void claimRooms();
  void recover(WallTime now);
  void reloadPolicyIfChanged(Database& database);
  void readNameChanges(WallTime now);
  void answerRollCalls();
  void readBoardNotifications();
  void sweep(WallTime now);

  Options options_;
  Listener listener_;
  Database writerDatabase_;
  WorkQueue<Job> jobs_;
  StoreHealth health_;
  std::atomic<bool> policyKnown_ = false;
  std::atomic<std::size_t> backlog_ = 0;
  std::atomic<std::size_t> stuckCount_ = 0;
  std::atomic<bool> claims_ = true;
  std::atomic<bool> claimWanted_ = true;

  // Used only by the writer thread.
  std::optional<std::string> policyStamp_;
  bool open_ = false;
  std::vector<std::string> rollCalls_;
  WallTime nextCheckAt_;
  std::optional<Liveness> liveness_;
  RoomClaimer claimer_{options_.processId,
                       [this](Database& database, const std::string& process) {
                         return liveness_->isGone(database, process);
                       },
                       options_.loadRoom};
  std::chrono::steady_clock::time_point nextClaimAt_;
  bool claimedOnce_ = false;
  Day day_ = 0;
  std::vector<BoardId> staleTops_;
  std::optional<RetentionSweep> sweep_;
  WallTime nextSweepAt_;
  bool maintenanceFailing_ = false;
  std::deque<Job> stuckResults_;  ///< They count in the backlog, which bounds them.
  std::chrono::steady_clock::time_point nextStuckRetryAt_;
  std::int64_t lastNameChange_ = 0;
  WallTime namesChangedAt_;
  std::optional<WallTime> clearLogAt_;

  // Declared last, so that the threads are joined before the members that they use are destroyed.
  Reader reader_;
  Reader slowReader_;
  std::jthread writer_;
  std::jthread backups_;
};

}  // namespace arcade::server
