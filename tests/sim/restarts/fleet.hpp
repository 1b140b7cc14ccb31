#pragma once

#include "tests/sim/restarts/process.hpp"
#include "tests/sim/restarts/wiretap.hpp"
#include "tests/sim/room_audit.hpp"

namespace arcade::test {

/// The machines of one simulated arcade behind one address. Each runs one process at a time, and
/// starts the next when that has ended, as a supervisor would.
class Fleet final : public FakeHost {
 public:
  /// With one machine the server runs alone, and with more they are nodes.
  Fleet(SimDisk& disk, int machines, Seed seed);
  Fleet(const Fleet&) = delete;
  Fleet& operator=(const Fleet&) = delete;

  Micros now() const override { return now_; }
  std::optional<ConnectionId> accept(const std::string& nodeUrl, Peer peer) override;
  void receive(ConnectionId connection, const Frame& frame) override;
  void disconnect(ConnectionId connection) override;

  void step(Micros duration);
  /// Lets a long time pass in which nothing runs, and no lease is lost.
  void skip(Micros duration);

  // These do nothing to a machine whose process is frozen or has ended.
  void stop(int machine, Micros drainTime, Micros downTime);
  /// If `silently`, as in a power cut, its clients are not told.
  void kill(int machine, bool silently, Micros downTime);
  void freeze(int machine, Micros duration);
  void takeDatabaseAway(Micros duration);
  /// For that long, no process takes a build-off's job.
  void fillWorkers(Micros duration) { commons_.workersFullUntil = now_ + duration; }
  /// `delay` says how long each such job takes.
  void delayJobs(std::function<Micros()> delay) { commons_.jobDelay = std::move(delay); }

  int size() const { return static_cast<int>(machines_.size()); }
  /// True if every process is awake and serving, and the database is there.
  bool healthy() const;
  /// The machines that have this room and are awake.
  std::vector<int> holdersOf(const std::string& code);
  server::Hub& hubOn(int machine) { return machines_.at(machine).process->server().hub(); }
  Micros clockOn(int machine) { return machines_.at(machine).process->server().now(); }
  /// When a machine last woke, or the database last came back.
  Micros disturbedUntil() const { return disturbedUntil_; }

  SimCourses& courses() { return commons_.courses; }
  const RoomAudit& audit() const { return audit_; }
  const std::set<RunKey>& begunRuns() const { return commons_.begunRuns; }
  const std::set<RunKey>& retriedRuns() const { return commons_.retriedRuns; }
  void onClaim(std::function<void(const server::ClaimedRoom&)> listener) {
    commons_.claimed = std::move(listener);
  }
  /// `listener` gets every frame that the rooms send, to anyone.
  void overhear(std::function<void(const Frame&)> listener) { listener_ = std::move(listener); }
  /// The wiretap must outlive the fleet.
  void tap(Wiretap& wiretap) { wiretap_ = &wiretap; }

 private:
  /// What has reached a machine's socket. No frame stands for a hang-up.
  struct Arrival {
    ConnectionId connection = 0;
    ConnectionId local = 0;
    std::optional<Frame> frame;
  };
  struct Machine {
    std::string url;
    std::unique_ptr<SimProcess> process;
    Micros frozenUntil{};
    Micros downTime{};
    Micros startsAt{};
    std::vector<Arrival> inbox;
  };
  struct Connection {
    int machine = 0;
    ConnectionId local = 0;
    std::function<void()> closed;
  };

  bool awake(const Machine& machine) const {
    return machine.process && now_ >= machine.frozenUntil;
  }
  bool serves(const Machine& machine) const { return awake(machine) && machine.process->serving(); }
  bool isGone(const std::string& process) const;
  void start(Machine& machine);
  void deliver(SimProcess& process, const Arrival& arrival);
  void end(int machine, bool silently);

  Micros now_{};
  Dice dice_;
  RoomAudit audit_{true};
  std::function<void(const Frame&)> listener_;
  Wiretap* wiretap_ = nullptr;
  SimCommons commons_;
  std::vector<Machine> machines_;
  std::map<ConnectionId, Connection> connections_;
  ConnectionId lastConnection_ = 0;
  int processesStarted_ = 0;
  Micros databaseBackAt_{};
  Micros disturbedUntil_{};
};

}  // namespace arcade::test
