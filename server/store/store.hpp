#pragma once

#include <thread>

#include "server/store/course_solver.hpp"
#include "server/store/maintenance.hpp"
#include "server/store/reader.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/runs.hpp"
#include "server/store/store_options.hpp"
#include "server/store/waiting/queue_keeper.hpp"

namespace arcade::server {

/// Runs all database work on threads of its own, so that a tick never waits for the disk.
class Store {
 public:
  using Options = StoreOptions;
  using Listener = StoreListener;
  using Job = StoreJob;

  /// Throws OpenError, unless the fault may pass: on a full disk or a locked database it starts
  /// unhealthy, and keeps trying.
  Store(Options options, Listener listener);

  // These always accept the job. The queue is still bounded, because rooms start a race that
  // will be stored, or save of their own accord, only while `hasCapacity` is true.
  void save(std::vector<RoomSave> saves);
  void edit(PlayerEdit edit) { push(std::move(edit)); }
  void editGroup(GroupEdit edit) { push(std::move(edit)); }
  void write(AskedWrite asked) { push(std::move(asked)); }
  void answer(std::string rollCall, std::vector<OnlinePlayer> players) {
    push(RollCallAnswer{std::move(rollCall), std::move(players), options_.processId});
  }
  /// Looks for saved rooms to take over now, and not only within half a second. Any thread may ask.
  void claimRoomsSoon() {
    maintenance_.claimRoomsSoon();
    queue_.wake();
  }
  void stopClaimingRooms() { maintenance_.stopClaimingRooms(); }
  /// Has `topLoaded` called for the board of a player's course, now and whenever it may have
  /// changed. Any thread may ask.
  void followBoard(const BoardId& board) {
    maintenance_.followedBoards().add(board);
    queue_.wake();
  }
  void unfollowBoard(const BoardId& board) { maintenance_.followedBoards().remove(board); }
  /// Leaves what still waits in the data folder, for the next process. The destructor does so too,
  /// but only after waiting for the database, which may be frozen.
  void stop();

  /// Also false until the policy is known, since bans and the daily course decide what is ranked.
  bool hasCapacity() const {
    return maintenance_.policyKnown() && backlog() < options_.maxBacklog &&
           queue_.size() < options_.maxBacklog + limits::kMaxRooms;
  }
  /// The runs, cups and edits that are not stored yet.
  std::size_t backlog() const { return queue_.backlog(); }
  /// Those of them that the database refuses, though it takes others.
  std::size_t stuck() const { return queue_.stuck(); }
  bool allWritten() const { return queue_.size() == 0; }
  bool healthy() const { return health_.healthy(); }
  bool damaged() const { return health_.damaged(); }

  Reader& reader() { return reader_; }
  /// For replays and other long reads, which thus hold up no board.
  Reader& slowReader() { return slowReader_; }

 private:
  void push(Job job);
  void writeLoop(const std::stop_token& stop);
  void claimRooms();
  void tendSolver();
  void answerJobs(std::vector<Job> jobs) const;
  void commit(std::span<WaitingJob> jobs);
  bool takesOtherWrites(const std::exception& error);

  Options options_;
  Listener listener_;
  Database writerDatabase_;
  StoreHealth health_;
  Maintenance maintenance_{options_, listener_, writerDatabase_, health_};
  WriteQueue queue_;

  // Declared last, so that the threads are joined before the members that they use are destroyed.
  Reader reader_;
  Reader slowReader_;
  QueueKeeper keeper_{queue_, {options_.location.dataDir, options_.processId}};
  CourseSolver solver_{[this] { queue_.wake(); }};
  std::jthread writer_;
  std::jthread backups_;
};

}  // namespace arcade::server
