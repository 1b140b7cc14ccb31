#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "common/protocol/replay.hpp"
#include "common/sim/dice.hpp"
#include "server/cluster/single_node.hpp"
#include "server/lobby/hub.hpp"
#include "tests/support/fake_host.hpp"

namespace arcade::test {

/// The real Hub on virtual time, with its sockets, store and random numbers in memory.
class FakeServer final : public FakeHost, server::Ports, server::Storage, server::Workers {
 public:
  using StoreJob = std::variant<server::FinishedRun, server::FinishedCup, server::PlayerEdit>;

  /// Without a `cluster` it is the only node.
  explicit FakeServer(Seed seed = 1, server::Hub::Setup setup = {},
                      server::Cluster* cluster = nullptr);
  FakeServer(const FakeServer&) = delete;
  FakeServer& operator=(const FakeServer&) = delete;

  server::Hub& hub() { return hub_; }
  Micros now() const override { return timeOfTick(ticks_) + sinceTick_; }

  ConnectionId connect(Peer peer);
  std::optional<ConnectionId> accept(const std::string& /*nodeUrl*/, Peer peer) override {
    return connect(std::move(peer));
  }
  void receive(ConnectionId connection, const Frame& frame) override;
  void disconnect(ConnectionId connection) override;

  /// `listener` gets every frame that the rooms send, to anyone.
  void overhear(std::function<void(const Frame&)> listener) { listener_ = std::move(listener); }

  /// A hash of every frame that has been sent, to whom and when.
  std::uint64_t digest() const { return digest_; }
  /// Writes every room's state out as bytes, and has the room go on from what is read back.
  void saveAndRestoreRooms();

  /// Lets the store and the workers answer, moves the clock on by a tick, and ticks the rooms.
  void tick();
  void advance(Micros duration);
  /// Ticks as often as is due, and stops the clock on `time`, which may lie between two ticks.
  void runUntil(Micros time);
  /// Moves the clock on with no ticks, as when the process is not scheduled.
  void stall(Micros duration) { ticks_ += tickAfter(duration); }

  /// Every run that the rooms have handed over, confirmed or not.
  const std::vector<server::FinishedRun>& runs() const { return runs_; }
  const std::vector<server::FinishedCup>& cups() const { return cups_; }
  const std::vector<server::FinishedRun>& droppedTries() const { return droppedTries_; }
  /// Puts a player's course in the store, or gives one that is there new runs.
  void publish(const server::PlayableCourse& course);
  void withdraw(const std::string& courseId);
  /// `listener` gets each job just before it is confirmed.
  void mirrorStore(std::function<void(const StoreJob&)> listener) { mirror_ = std::move(listener); }
  /// While stalled, the store answers nothing. It catches up afterwards.
  void setStoreStalled(bool stalled) { storeStalled_ = stalled; }
  void setStoreFull(bool full) { storeFull_ = full; }
  /// From now on `store` gets each save, and its owner answers with `Hub::roomSaved`.
  void divertSaves(std::function<void(server::RoomSave)> store) { divertedTo_ = std::move(store); }
  /// So that several processes in turn make the same random numbers as one would.
  void shareDice(Dice& dice) { dice_ = &dice; }

  /// How long each job takes, on top of waiting for the next tick. One may overtake another.
  std::function<Micros()> jobDelay;
  /// A test may put its own answers in the place of the solver's.
  std::function<server::JobAnswer(const server::Job&)> performJob = server::perform;
  bool workersFull = false;
  /// Adds what a real store would have found out about a run.
  std::function<void(server::RunReceipt&)> amendReceipt;
  /// Is asked first for a course, so that a test can keep courses in a store of its own.
  std::function<std::optional<server::PlayableCourse>(const std::string& id)> findCourse;
  std::set<std::string> followedCourses;  ///< Those whose boards the rooms want.
  std::set<server::RateLimit> reachedLimits;
  std::vector<std::string> wrongGuesses;  ///< As they were charged to a limit.
  server::DailyCourse daily{.day = 20'812, .seed = 4242};
  std::vector<server::GroupEdit> groupEdits;  ///< A test answers them, with `Hub::groupEdited`.

 private:
  struct Connection {
    Peer peer;
    bool closing = false;
  };

  void send(ConnectionId connection, const Frame& frame) override;
  void close(ConnectionId connection) override;
  server::Refusal checkRateLimit(ConnectionId /*connection*/, server::RateLimit limit) override {
    if (!reachedLimits.contains(limit)) return std::nullopt;
    return Problem{ErrorCode::TooManyRequests, "The test says so."};
  }
  void chargeRateLimit(ConnectionId /*connection*/, server::RateLimit /*limit*/,
                       std::string_view guess) override {
    if (!guess.empty()) wrongGuesses.emplace_back(guess);
  }
  Expected<server::Permit> permit(ConnectionId /*connection*/, server::Quota /*quota*/) override {
    return server::Permit();
  }
  void countRefusal(ConnectionId /*connection*/, const Problem& /*problem*/) override {}
  void countInput(bool /*late*/) override {}
  void countRedirect() override {}
  server::Storage& storage() override { return *this; }
  server::Workers& workers() override { return *this; }
  bool tryRun(server::Job job) override;
  bool storeHasCapacity() override { return !storeFull_; }
  void save(server::RoomSave save) override;
  void edit(server::PlayerEdit edit) override { jobs_.emplace_back(std::move(edit)); }
  void editGroup(server::GroupEdit edit) override { groupEdits.push_back(std::move(edit)); }
  void loadName(ConnectionId asker, PlayerId player) override {
    namesWanted_.emplace_back(asker, std::move(player));
  }
  void loadGhost(ConnectionId asker, std::string replayId) override;
  void loadCourses(std::uint64_t ticket, std::vector<std::string> ids) override {
    coursesWanted_.emplace_back(ticket, std::move(ids));
  }
  void followBoard(const BoardId& board) override { followedCourses.insert(*board.courseId); }
  void unfollowBoard(const BoardId& board) override { followedCourses.erase(*board.courseId); }
  server::DailyCourse today(const GameInfo& /*game*/) override { return daily; }
  std::uint64_t randomBits() override { return dice_->next(); }

  void answerStore();
  void finishWork();
  std::optional<server::PlayableCourse> storedCourse(const std::string& id) const;
  void confirm(const server::RoomSave& save);
  void confirm(const server::PlayerEdit& edit);

  Dice ownDice_;
  Dice* dice_ = &ownDice_;
  std::function<void(const Frame&)> listener_;
  std::uint64_t digest_ = kEmptyHash;
  std::int64_t ticks_ = 0;
  Micros sinceTick_{};
  std::map<ConnectionId, Connection> connections_;
  ConnectionId lastConnection_ = 0;
  std::vector<server::FinishedRun> runs_;
  std::vector<server::FinishedCup> cups_;
  std::vector<server::FinishedRun> droppedTries_;
  std::map<std::string, server::PlayableCourse> courses_;
  std::vector<std::pair<std::uint64_t, std::vector<std::string>>> coursesWanted_;
  std::vector<std::variant<server::RoomSave, server::PlayerEdit>> jobs_;
  std::multimap<Micros, server::Job> work_;  ///< By when each is done.
  std::function<void(server::RoomSave)> divertedTo_;
  std::vector<std::pair<ConnectionId, std::string>> ghostsWanted_;
  std::vector<std::pair<ConnectionId, PlayerId>> namesWanted_;
  std::map<PlayerId, std::string> storedNames_;
  std::function<void(const StoreJob&)> mirror_;
  bool storeStalled_ = false;
  bool storeFull_ = false;
  server::SingleNode singleNode_{[this] { return dice_->next(); }};
  server::Hub hub_;
};

Replay replayOf(const server::FinishedRun& run);

}  // namespace arcade::test
