#pragma once

#include <optional>

#include "client/bot/builder.hpp"
#include "client/bot/press_script.hpp"
#include "client/core/local_lane.hpp"
#include "client/core/session.hpp"

namespace arcade::client {

/// A player with an autopilot at the controls. It gets ready for every race, and builds in a
/// build-off.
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

  /// The latest answer to a piece, once.
  std::optional<Builder::Answer> takeAnswer() { return std::exchange(answer_, std::nullopt); }

  Session& session() { return session_; }

 private:
  void begin(const LiveRace& race);
  PressScript scriptFor(const LiveRace& race, Tick fromTick) const;
  Pilot racePilot() const { return {pilot_.skill, pilot_.seed + static_cast<Seed>(race_)}; }
  void play(const LiveRace& race);
  std::optional<Report> report();

  Session session_;
  Pilot pilot_;
  Builder builder_{pilot_};
  std::optional<Builder::Answer> answer_;
  /// For a build-off's course, which has no marks for the autopilot.
  std::optional<PressScript> script_;
  Micros nextReadyAt_{};
  RaceId race_ = 0;
  std::int64_t startsAtMs_ = 0;
  std::optional<LocalLane> offline_;  ///< Set from a race's start until it is reported.
  std::vector<Input> played_;
  Tick playedTick_ = 0;
};

}  // namespace arcade::client
