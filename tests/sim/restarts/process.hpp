#pragma once

#include <deque>

#include "tests/sim/restarts/directory.hpp"
#include "tests/sim/sim_courses.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// Names one person's run in one race.
using RunKey = std::tuple<std::string, RaceId, PlayerId>;

/// What outlives a simulated process.
struct SimCommons {
  SimDisk* disk;
  Dice serverDice;
  server::RoomClaimer::IsGone isGone;
  std::function<void(const Frame&)> overhear;
  std::function<void(const server::ClaimedRoom&)> claimed;
  SimDirectory directory;      ///< Its `reachable` stands for the whole database.
  std::set<RunKey> begunRuns;  ///< Those that a stored save has under way.
  std::set<RunKey> retriedRuns;
  SimCourses courses;
  std::function<Micros()> jobDelay = [] { return Micros(); };
  Micros workersFullUntil{};
};

/// One server process on the simulation's clock: the real Hub, with what the real Server and Store
/// do around it when they start, save and stop.
class SimProcess {
 public:
  /// `url` is empty for a server that runs alone.
  SimProcess(SimCommons& commons, std::string id, const std::string& url, Micros now);
  SimProcess(const SimProcess&) = delete;
  SimProcess& operator=(const SimProcess&) = delete;

  const std::string& id() const { return id_; }
  FakeServer& server() { return server_; }
  bool listening() const { return stage_ == Stage::Serving || stage_ == Stage::Draining; }
  bool serving() const { return stage_ == Stage::Serving; }
  bool exited() const { return stage_ == Stage::Exited; }

  /// Runs up to `now`. If it was not called for a while, the process was frozen meanwhile.
  void step(Micros now);
  void receive(server::ConnectionId connection, const Frame& frame);
  /// As on SIGTERM.
  void stop(Micros drainTime, Micros now);

 private:
  enum class Stage : std::uint8_t { Serving, Draining, HandingOver, Exited };

  struct Job {
    server::RoomSave save;
    std::vector<RunKey> begunRuns;
    server::SaveOutcome outcome = server::SaveOutcome::Saved;
  };

  /// A `retry` may wait behind a request for a course, and so takes effect later.
  void noteRetries();
  void queue(server::RoomSave save);
  void write(Micros now);
  void claimRooms(Micros now);
  void windDown(Micros now);

  SimCommons* commons_;
  std::string id_;
  Micros startedAt_;
  std::optional<SimCluster> cluster_;
  FakeServer server_;
  server::RoomClaimer claimer_;
  std::vector<Job> unwritten_;
  std::vector<Job> unconfirmed_;  ///< A step behind, so that a kill can come between the two.
  std::set<RunKey> retriesSent_;  ///< In races that are still under way.
  Micros nextClaimAt_{};
  std::size_t courseChangesHeard_ = commons_->courses.changes().size();
  Stage stage_ = Stage::Serving;
  Micros stageEndsAt_{};
};

}  // namespace arcade::test
