#pragma once

#include <set>

#include "server/room/build_off/bot_builders.hpp"
#include "server/room/build_off/job_slot.hpp"
#include "server/room/race_runner.hpp"

namespace arcade::server {

/// Connects a room's build-off to the outside: its builders, the workers and the store. Where a
/// function returns true, the state has changed in a way that the room must be told of.
class BuildOffRunner {
 public:
  BuildOffRunner(RoomState& state, RunLedger& ledger, const Audience& audience,
                 const RaceRunner& race, RoomSaver& saver, Ports& ports)
      : state_(&state),
        ledger_(&ledger),
        audience_(&audience),
        race_(&race),
        saver_(&saver),
        ports_(&ports) {}

  /// Call after any change of the state. It drops the work of a part that is over.
  void follow();
  /// Call after the room has been announced.
  void tellHands();

  Refusal place(const PlayerId& from, const Placement& at, RoomTime now);
  bool hover(const PlayerId& from, const Placement& at, RoomTime now);
  /// Call on every tick, and after a piece or an answer has come.
  bool advance(RoomTime now) { return state_->buildOff && work(now); }
  bool take(JobAnswer answer, RoomTime now);
  /// No piece lands from now on, since the room may be saved for another process at any moment.
  void drain(const Problem& reason);

  /// True if the time is up, but a piece that came in time can still be waited for.
  bool awaitsProof(RoomTime now) const;
  /// True if the race is over, and the workers still have time to score it.
  bool awaitsScore(RoomTime now) const;
  /// Counts the race whose results are due, if it is a round.
  void finishRound();

  /// Hands the store the pages that are due, unless it has been behind since the last round began.
  void storePages(RoomTime now);
  void pageStored(const std::string& id);

 private:
  /// Tells one part of a build-off from every other.
  using Part = std::tuple<std::string, int, BuildOff::Stage, RaceId>;

  bool racesRound() const { return state_->buildOff && state_->midRace(); }
  bool work(RoomTime now);
  std::optional<Job::Task> nextTask(RoomTime now);
  std::optional<job::Drive> nextDrive() const;
  job::Score scoring() const;
  bool judge(job::Proof proof, RoomTime now);
  void script(const job::Driven& driven);

  RoomState* state_;
  RunLedger* ledger_;
  const Audience* audience_;
  const RaceRunner* race_;
  RoomSaver* saver_;
  Ports* ports_;
  JobSlot slot_{*audience_, *ports_};
  Refusal draining_;

  // Of the present part
  std::optional<Part> part_;
  std::optional<PieceDesk> desk_;  ///< While building.
  BotBuilders bots_;
  std::set<int> drivenLanes_;
  std::optional<build_off::RoundOutcome> outcome_;
};

}  // namespace arcade::server
