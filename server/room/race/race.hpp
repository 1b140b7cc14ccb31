#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/records/results.hpp"
#include "server/room/race/race_lane.hpp"
#include "server/room/race/referee.hpp"

namespace arcade::server {

/// One race, as a value: its lanes and its clock. It steps them, and says what happened.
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
    std::shared_ptr<const CourseRuns> runs;  ///< On a player's course, for the bots to replay.
    std::string buildOffId;                  ///< Of the build-off of which it is a round.
  };

  struct Entrant {
    Racer racer;
    bool keepsName = false;
    std::optional<Pilot> pilot;    ///< For a bot that the server drives.
    std::optional<Tick> ghostEnd;  ///< For a ghost: the tick on which its run ends.
    int lapsePercent = 0;          ///< For a bot that plays as a beginner.
  };

  /// An input that the server has made for a lane.
  struct OwnInput {
    int lane = 0;
    Verdict verdict;
  };
  /// What came of settling.
  struct News {
    Tick fromTick = 0;
    bool limitChanged = false;
    std::vector<int> endedLanes;
    std::vector<OwnInput> written;  ///< By the referee, for ticks that are still to come.
    std::vector<Referee::Flight> attacks;
    std::vector<Referee::Flight> cancelledAttacks;
  };

  /// For `fields` to read into.
  Race() = default;
  Race(const Terms& terms, std::vector<Entrant> entrants);
  /// No run goes on past this tick.
  void limitTo(Tick tick);

  const Terms& terms() const { return terms_; }
  const std::vector<RaceLane>& lanes() const { return lanes_; }
  std::optional<int> ghostLane() const { return ghostLane_; }
  /// It stands still in a pause.
  Tick clock(RoomTime now) const;
  /// The clock, but in a countdown the tick that it leads to.
  Tick presentTick(RoomTime now) const { return std::max(clock(now), settledTick_); }
  /// Inputs up to this tick are late. The lanes are stepped in batches, so they may be behind it.
  Tick dueTick() const { return dueTick_; }
  Tick settledTick() const { return settledTick_; }
  std::optional<Tick> limitTick() const { return limitTick_; }
  bool over() const;
  bool summarised() const { return isSummarised(terms_.course, lanes_.size()); }
  std::optional<int> laneOf(const PlayerId& id) const;
  /// Null unless it is a battle.
  const Referee* referee() const { return referee_ ? &*referee_ : nullptr; }
  /// True in a battle that only the server's bots are left in.
  bool onlyBotsAreLeft() const;

  /// Settle first if the input's tick is due.
  Verdict accept(int lane, const Input& input, RoomTime now);
  /// Ends a run at the present, once that is settled.
  void retire(int lane, RoomTime now);
  /// From `fromTick` on: ends the race if all who are left have touched nothing for `idleTicks`.
  void retireIdlers(Tick fromTick, Tick idleTicks, RoomTime now);
  /// By lane: the server's bots that have yet to make their first step.
  std::map<int, Pilot> botsYetToStart() const;
  /// Gives one of those the inputs that it is to make.
  void script(int lane, std::vector<Input> inputs);
  void rename(int lane, std::string name, bool givenByHost) {
    lanes_.at(lane).rename(std::move(name), givenByHost);
  }
  /// True until the lane's run has ended, as far as the inputs so far tell.
  bool isRacing(int lane, RoomTime now) const;

  /// Call once a tick. The bots and the ghost play up to the present, and more ticks fall due.
  std::vector<OwnInput> advanceClock(RoomTime now, const std::optional<GhostRun>& ghost);
  /// True if the due ticks can wait no longer.
  bool mustSettle() const;
  /// Steps the lanes up to the due tick, for good.
  News settle();
  /// In place of the three above, once only bots are left: plays on faster than the clock.
  News fastForward();
  /// Ends every run as it stands at the present, or `aheadTicks` after it.
  News stop(RoomTime now, Tick aheadTicks = 0);

  /// Announces a pause: the race goes on to a tick that lies a little ahead, and settles it.
  void beginPause(RoomTime now);
  /// Set from `beginPause` until `resume`.
  std::optional<Tick> pauseTick() const { return pauseTick_; }
  /// Where it went on after its latest pause.
  std::optional<Tick> resumeTick() const { return resumeTick_; }
  /// True once the pause's tick is settled.
  bool paused() const { return pauseTick_ && settledTick_ >= *pauseTick_ && !over(); }
  /// Pauses on the settled tick. What came after it is forgotten for everyone alike, since some
  /// players' inputs for those ticks were still on their way.
  void pauseAtSettledTick(const std::optional<GhostRun>& ghost);
  /// Starts the countdown to the tick of the pause.
  void resume(RoomTime now);
  /// For a race that was read by `fields`. Gives each lane its whole log, which reaches `tick`, and
  /// plays on to there. False if the logs do not fit the race.
  bool restoreLogs(std::span<const std::vector<Input>> logs, Tick tick);

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    auto& terms = self.terms_;
    field::count(wire, terms.id);
    field::course(wire, terms.course, format);
    field::time(wire, terms.startsAt);
    field::choice(wire, terms.kind);
    field::count(wire, terms.day);
    field::flag(wire, terms.stored);
    field::flag(wire, terms.inCup);
    if (format > 2) field::text(wire, terms.buildOffId);
    if constexpr (field::kReads<Wire>) {
      if (terms.course.drawing) terms.runs = wire.drawn->runs;
    }

    // What each lane is read into. Writing needs none, and must not compose a layout for it.
    const Lane start = field::kReads<Wire> ? Lane(terms.course) : self.lanes_.front().settled();
    const auto lane = [&](auto& it) { RaceLane::fields(it, wire, format); };
    field::list(wire, self.lanes_, limits::kMaxLanes, lane, Racer(), false, start);
    const auto laneIndex = [&](auto& index) { wire(index, 0, std::ssize(self.lanes_) - 1); };
    const auto bot = [&](auto& it) {
      laneIndex(it.lane);
      field::choice(wire, it.pilot.skill);
      field::seed(wire, it.pilot.seed);
      field::lane(wire, it.present);
      if (format < 3) return;
      wire(it.lapsePercent, 0, 100);
      field::count(wire, it.number);
      field::optional(wire, it.script, [&](auto& script) { field::inputs(wire, script); });
    };
    field::list(wire, self.bots_, limits::kMaxSeats, bot, Bot{0, {}, start});
    field::optional(wire, self.ghostLane_, laneIndex);
    field::count(wire, self.ghostInputsPlayed_);

    field::tick(wire, self.settledTick_);
    field::count(wire, self.dueTick_);
    field::optional(wire, self.limitTick_, [&](auto& it) { field::tick(wire, it); });
    field::optional(wire, self.pauseTick_, [&](auto& it) { field::tick(wire, it); });
    field::optional(wire, self.resumeTick_, [&](auto& it) { field::tick(wire, it); });
    if constexpr (field::kReads<Wire>) {
      if (format == 2) skipFeed(wire);
    }
    if (!terms.course.isBattle()) return;
    if constexpr (field::kReads<Wire>) self.referee_.emplace();
    Referee::fields(*self.referee_, wire, terms.course, std::ssize(self.lanes_));
  }

 private:
  struct Bot {
    int lane = 0;
    Pilot pilot;
    Lane present;
    int lapsePercent = 0;
    int number = 0;  ///< Chooses its run, where the bots replay runs.
    std::optional<std::vector<Input>> script;
  };

  /// Format 2 of a saved room also held what the race had yet to send.
  static void skipFeed(WireReader& wire);

  std::vector<Input> nextInputsOf(const Bot& bot) const;
  void driveBots(Tick tick, std::vector<OwnInput>& made);
  void driveGhost(const std::vector<Input>& inputs, RoomTime now, std::vector<OwnInput>& made);
  News settleTo(Tick tick);
  /// In a battle it goes a round at a time, and has the referee judge each.
  void settleThrough(Tick tick, News& news);
  /// `target` is the tick that is being settled.
  void judge(Tick target, News& news);
  /// Adds the lanes that end to `ended`.
  void settleLanes(std::vector<int>& ended);
  bool settleLane(RaceLane& lane);
  /// Call when the last run that keeps the race going has ended.
  void stopOthersAfter(Tick lastEnd);
  /// Until when bots may go on once every person's run is over.
  Tick lastTickForBots() const;

  Terms terms_;
  std::vector<RaceLane> lanes_;
  std::vector<Bot> bots_;
  std::optional<int> ghostLane_;
  std::size_t ghostInputsPlayed_ = 0;
  Tick settledTick_ = 0;
  Tick dueTick_ = 0;
  std::optional<Tick> limitTick_;
  std::optional<Tick> pauseTick_;
  std::optional<Tick> resumeTick_;
  std::optional<Referee> referee_;
};

}  // namespace arcade::server
