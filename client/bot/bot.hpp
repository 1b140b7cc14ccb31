#pragma once

#include <optional>

#include "client/core/local_lane.hpp"
#include "client/core/session.hpp"

namespace arcade::client {

/// A player with an autopilot at the controls. It gets ready for every race.
class Bot {
 public:
  /// One race, as the server judged it and as the same presses went with no server.
  struct Report {
    msg::Results::Standing standing;
    Run offline;
    int lateInputs = 0;
    int corrections = 0;
  };

  Bot(Session session, Pilot pilot) : session_(std::move(session)), pilot_(pilot) {}

  /// Call at least once a tick. Gives each race's report once.
  std::optional<Report> update(Micros now);

  Session& session() { return session_; }

 private:
  void play(const LiveRace& race);
  std::optional<Report> report();

  Session session_;
  Pilot pilot_;
  Micros nextReadyAt_{};
  RaceId race_ = 0;
  std::optional<LocalLane> offline_;  ///< While a race of its own is unreported.
  std::vector<Input> played_;
  Tick playedTick_ = 0;
};

}  // namespace arcade::client
