#pragma once

#include <optional>
#include <vector>

#include "server/room/ports.hpp"
#include "server/room/referee.hpp"
#include "server/room/relay_queue.hpp"

namespace arcade::server {

/// One race, as a value: its lanes, its clock, and what there is to tell about them.
///
/// A ghost's run can be long, so the race keeps no copy of it. Where a function takes `ghost`, that
/// is the room's, which does not change while the room has this race.
class Race {
 public:
  struct Terms {
    RaceId id = 0;
    Course course;
    RoomTime startsAt;
    CourseKind kind = CourseKind::Random;
    Day day = 0;         ///< The day on which it began, for a daily course.
    bool stored = true;  ///< False if the store was too far behind to take its runs.
    bool inCup = false;
  };

  struct Entrant {
    Racer racer;
    bool keepsName = false;
    std::optional<Pilot> pilot;    ///< For a bot that the server drives.
    std::optional<Tick> ghostEnd;  ///< For a ghost: the tick on which its run ends.
  };

  /// How far the clock has come since `state` messages were last considered.
  struct StateTicks {
    Tick previous = 0;
    Tick present = 0;
  };

  struct News {
    std::vector<RaceFrames> updates;  ///< For clients that have the rules.
    std::optional<StateTicks> state;  ///< For the others.
    std::vector<int> endedLanes;
    std::vector<Referee::Flight> attacks;
    std::vector<Referee::Flight> cancelledAttacks;
  };

  /// For `fields` to read into.
  Race() = default;
  Race(const Terms& terms, std::vector<Entrant> entrants);

  const Terms& terms() const { return terms_; }
  const std::vector<RaceLane>& lanes() const { return lanes_; }
  std::optional<int> ghostLane() const { return ghostLane_; }
  /// It stands still in a pause.
  Tick clock(RoomTime now) const;
  Tick settledTick() const { return settledTick_; }
  std::optional<Tick> limitTick() const { return limitTick_; }
  bool over() const;
  bool summarised() const { return isSummarised(terms_.course, lanes_.size()); }
  std::optional<int> laneOf(const PlayerId& id) const;
  /// Null unless it is a battle.
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  /// True in a battle that only the server's bots are left in. It then leaves its clock behind.
  bool workingOut() const;

  Verdict accept(int lane, const Input& input, RoomTime now);
  /// Ends a run at the present, once that is settled.
  void retire(int lane, RoomTime now);
  void rename(int lane, std::string name, bool givenByHost) {
    lanes_.at(lane).rename(std::move(name), givenByHost);
  }
  /// True until the lane's run has ended, as far as the inputs so far tell.
  bool isRacing(int lane, RoomTime now) const;

  /// Call once a tick. `busy` is how long a frame may be held up outside the room.
  News advance(RoomTime now, Micros busy, const std::optional<GhostRun>& ghost);
  /// Lanes are stepped a few ticks at a time, so they can be behind. Call this before `accept`, so
  /// that a late input finds them exactly as far as they are due.
  News settleIfPast(Tick tick);
  /// Ends every run as it stands at the present.
  News stop(RoomTime now);

  /// Announces a pause: the race goes on to a tick that lies a little ahead, and settles it.
  void beginPause(RoomTime now);
  /// Set from `beginPause` until `resume`.
  std::optional<Tick> pauseTick() const { return pauseTick_; }
  /// True once the pause's tick is settled.
  bool paused() const { return pauseTick_ && settledTick_ >= *pauseTick_ && !over(); }
  /// Pauses on the settled tick. What came after it is forgotten for everyone alike, since some
  /// players' inputs for those ticks were still on their way.
  void pauseAtSettledTick(const std::optional<GhostRun>& ghost);
  /// Starts the countdown to the tick of the pause.
  void resume(RoomTime now);
  bool hasWaitingRelays() const { return !relays_.empty(); }
  /// For a race that was read by `fields`. Gives each lane its whole log, which reaches `tick`, and
  /// plays on to there. False if the logs do not fit the race.
  bool restoreLogs(std::span<const std::vector<Input>> logs, Tick tick);

  /// The relays that are waiting, if any. Everyone else must get them before a newcomer's `sync`.
  RaceFrames flush();
  /// Everything that a client needs in order to begin. Only a summarised race's depends on whose it
  /// is.
  Frame sync(std::optional<int> ownLane = {}) const;
  /// In a summarised race, for a client that begins to follow these lanes.
  Frame syncOf(std::span<const int> lanes) const;
  msg::Start start(const RoomClock& clock, RoomTime now) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    auto& terms = self.terms_;
    field::count(wire, terms.id);
    field::course(wire, terms.course);
    field::time(wire, terms.startsAt);
    field::choice(wire, terms.kind);
    field::count(wire, terms.day);
    field::flag(wire, terms.stored);
    field::flag(wire, terms.inCup);

    const auto lane = [&](auto& it) { RaceLane::fields(it, wire); };
    field::list(wire, self.lanes_, limits::kMaxLanes, lane, Racer(), false, terms.course);
    const auto laneIndex = [&](auto& index) { wire(index, 0, std::ssize(self.lanes_) - 1); };
    const auto bot = [&](auto& it) {
      laneIndex(it.lane);
      field::choice(wire, it.pilot.skill);
      field::seed(wire, it.pilot.seed);
      field::lane(wire, it.present);
    };
    field::list(wire, self.bots_, limits::kMaxSeats, bot, Bot{0, {}, Lane(terms.course)});
    field::optional(wire, self.ghostLane_, laneIndex);
    field::count(wire, self.ghostInputsPlayed_);

    field::tick(wire, self.settledTick_);
    field::count(wire, self.dueTick_);
    field::optional(wire, self.limitTick_, [&](auto& it) { field::tick(wire, it); });
    field::optional(wire, self.pauseTick_, [&](auto& it) { field::tick(wire, it); });
    field::optional(wire, self.resumeTick_, [&](auto& it) { field::tick(wire, it); });
    RelayQueue::fields(self.relays_, wire, std::ssize(self.lanes_));
    field::tick(wire, self.lastUpdateTick_);
    field::tick(wire, self.lastSnapshotTick_);
    wire(self.lastStateTick_, -limits::kJsonStateTicks, field::kMaxCount);
    if (!terms.course.isBattle()) return;
    if constexpr (field::kReads<Wire>) self.referee_.emplace();
    Referee::fields(*self.referee_, wire, terms.course, std::ssize(self.lanes_));
  }

 private:
  struct Bot {
    int lane = 0;
    Pilot pilot;
    Lane present;
  };

  /// The clock, but in a countdown the tick that it leads to.
  Tick presentTick(RoomTime now) const { return std::max(clock(now), settledTick_); }
  /// With no `now`, their inputs are not relayed.
  void driveBots(Tick tick, std::optional<RoomTime> now);
  News workOut(RoomTime now);
  void driveGhost(const std::vector<Input>& inputs, RoomTime now);
  News settle(Tick tick, bool withSnapshot = false);
  /// In a battle it goes a round at a time, and has the referee judge each.
  void settleThrough(Tick tick, News& news);
  /// Only inputs after `relayAfter` are relayed.
  void judge(Tick relayAfter, News& news);
  /// Adds the lanes that end to `ended`.
  void settleLanes(std::vector<int>& ended);
  bool settleLane(RaceLane& lane);
  /// Call when the last run that keeps the race going has ended.
  void stopOthersAfter(Tick lastEnd);
  void limitTo(Tick tick);
  /// Until when bots may go on once every person's run is over.
  Tick lastTickForBots() const;
  Update snapshot() const;
  std::vector<LaneSummary> summaries() const;
  StateTicks takeStateTicks(RoomTime now);
  RaceFrames withWaitingRelays(Update update, bool forEveryone);

  Terms terms_;
  std::vector<RaceLane> lanes_;
  std::vector<Bot> bots_;
  std::optional<int> ghostLane_;
  std::size_t ghostInputsPlayed_ = 0;
  Tick settledTick_ = 0;
  Tick dueTick_ = 0;  ///< Inputs up to this tick are late.
  std::optional<Tick> limitTick_;
  std::optional<Tick> pauseTick_;
  std::optional<Tick> resumeTick_;
  std::optional<Referee> referee_;

  RelayQueue relays_;
  Tick lastUpdateTick_ = 0;  ///< The settled tick of the last update that went to everyone.
  Tick lastSnapshotTick_ = 0;
  Tick lastStateTick_ = -limits::kJsonStateTicks;
};

}  // namespace arcade::server
