#pragma once

#include <optional>

#include "client/core/local_lane.hpp"
#include "client/core/session.hpp"

namespace arcade::client {

/// A player with an autopilot at the controls. It gets ready for every race.
class Bot {
 public:
  /// The server's result for one race, and the result of the same inputs played offline.
  struct Report {
    msg::Results::Standing standing;
    Run offline;
    int lateInputs = 0;
    int corrections = 0;
  };

  Bot(Session session, Pilot pilot) : session_(std::move(session)), pilot_(pilot) {}

  /// Call at least once a tick. Returns a report once for each race, when that race ends.
  std::optional<Report> update(Micros now);

  Session& session() { return session_; }

 private:
  void begin(const LiveRace& race);
  void play(const LiveRace& race);
  std::optional<Report> report();

  Session session_;
  Pilot pilot_;
  Micros nextReadyAt_{};
  RaceId race_ = 0;
  std::int64_t startsAtMs_ = 0;
  std::optional<LocalLane> offline_;  ///< Set from a race's start until it is reported.
  std::vector<Input> played_;
  Tick playedTick_ = 0;
};

}  // namespace arcade::client
