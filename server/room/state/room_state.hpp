#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/base/guest.hpp"
#include "server/room/build_off/build_off.hpp"
#include "server/room/people/return_wait.hpp"
#include "server/room/race/race.hpp"

namespace arcade::server {

/// What a room races. With a ghost, `board` is the one that is shown beside it.
struct RaceChoice {
  BoardId board;
  std::optional<GhostRun> ghost;

  CourseKind kindOn(const DailyCourse& today) const;

  /// Without the ghost's inputs, which are saved in the log.
  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::board(wire, self.board, format);
    field::choice(wire, self.board.course);
    const auto ghost = [&](auto& it) {
      auto& run = it.replay;
      field::text(wire, run.id);
      field::text(wire, run.player);
      field::text(wire, run.name);
      field::course(wire, run.course, format);
      field::count(wire, run.score);
      field::tick(wire, run.ticks);
      field::choice(wire, run.outcome);
      wire(run.endedAtMs, 0, field::kMaxMicros);
      field::assist(wire, run.assist, format);
      if constexpr (field::kReads<Wire>) it.end = Lane(run.course).withAssist(run.assist);
      field::lane(wire, it.end);
    };
    field::optional(wire, self.ghost, ghost, Replay(), Lane({allGames().front()}));
  }
};

/// How a race comes to start.
enum class Start : std::uint8_t {
  WithTheReady,
  WithEveryone,  ///< Also with those who are connected and not ready.
  Retry          ///< The same, on the latest race's course and after a short countdown.
};

/// Everything that decides how a room goes on, as a value that can be copied and saved. It holds no
/// connection and no time on the server's clock, and nothing here sends a message.
struct RoomState {
  std::string code;
  RaceChoice choice;
  bool isPublic = false;
  Roster roster = Roster(limits::kDefaultSeats);
  NameResets resets;
  std::int64_t cupEndedInEpoch = 0;
  std::vector<PlayerId> renamedRacers;  ///< Since the latest race began.
  std::string group;  ///< The id of the group whose room this is. Only its members may learn it.
  bool locked = false;
  bool codeHidden = false;
  bool raceStopped = false;  ///< The host stopped the latest race.
  Phase phase = Phase::Lobby;
  int botsMade = 0;
  RaceId racesRun = 0;
  std::optional<RoomTime> autoStartAt;
  std::optional<Race> race;  ///< The latest one, unless the choice has changed since.
  /// From the end of a race until its results go out: when to stop waiting for the store.
  std::optional<RoomTime> resultsDueAt;
  /// One that is over stays until the next race, or the next choice of one.
  std::optional<Cup> cup;
  std::optional<BuildOff> buildOff;  ///< Likewise. With a cup, it is a race of that.
  ReturnWait returnWait;

  bool midRace() const { return phase == Phase::Countdown || phase == Phase::Racing; }
  bool paused() const { return midRace() && race->paused(); }
  /// True when a paused race has nobody left to wait for.
  bool mayResume() const;
  bool midCup() const { return cup && !cup->over(); }
  bool midBuildOff() const { return buildOff && !buildOff->over(); }
  bool building() const { return buildOff && buildOff->building(); }
  bool raceCountsInCup() const { return midRace() && cup && !buildOff && !raceStopped; }
  /// Refuses while a cup or a build-off decides what is raced.
  Refusal checkFreeChoice() const;
  /// How long a timer waits before it starts the next race. Empty if none should run. A public
  /// room's results stay until someone waits for the next race, which a JSON client always does.
  std::optional<Micros> autoStartWait(bool anyProgram) const;
  bool hasFreeSeat() const { return roster.freeSeat() || roster.spareBot() != nullptr; }
  /// Someone who has only just lost their connection counts too, since they may be reloading.
  bool everyoneReady(RoomTime now) const;
  /// For a member who is away: when they lose their place.
  RoomTime placeExpiresAt(const Member& member) const;
  /// The next moment at which someone who is away stops being waited for, or loses their place.
  std::optional<RoomTime> nextAwayDeadline(RoomTime now) const;
  msg::Room describe(const RoomClock& clock, const DailyCourse& today) const;

  /// True if this member already has a seat, or with `watch` already has none.
  bool isAlready(const PlayerId& id, bool watch) const;
  /// With `pastLock`, as if the room were not locked.
  Refusal checkEntry(const PlayerId& id, bool watch, bool pastLock, RoomTime now) const;
  /// The name of a person who is a member, or who has left a row in the latest race or in the cup.
  std::optional<std::string> nameOfPerson(const PlayerId& id) const;

  /// For a player, a seat must be free. `who` gives only who they are.
  void admit(const Member& who, Attendance attendance, RoomTime now);
  void remove(const PlayerId& id, RoomTime now);
  /// A seat must be free. Returns the bot's id.
  PlayerId addBot(Skill skill);
  /// Also ends any cup or build-off.
  void choose(RaceChoice next);
  /// Forgets the latest race.
  void returnToLobby();
  /// Leaves only the server's bots ready.
  void unready();
  /// Stops or releases the timer of the cup and the build-off that are under way.
  void hold(bool held);
  /// Starts, moves or stops the timer. `wait` is from `autoStartWait`, or empty if nothing may
  /// start.
  void keepTime(std::optional<Micros> wait, RoomTime now);
  /// Has a random rally of the same game take this course's place, in the choice and in the cup's
  /// remaining races. Not for a race that is to go on.
  void replaceCourse(const std::string& id);
  /// Wherever the room shows them, member or not. False if that changes nothing.
  bool rename(const PlayerId& id, const std::string& wanted);
  /// Takes someone out of the cup and the build-off, over or not. False if they are in neither.
  bool strike(const PlayerId& id);
  /// For someone whom `nameOfPerson` knows.
  void resetName(const PlayerId& id);
  /// Brings the host, the colours, the tables, the hands and the wait after a restart up to date
  /// with the roster.
  void followRoster(RoomTime now);
  /// For a state that another process saved: everyone is away, and a race is paused.
  void interrupt(RoomTime now);

  /// Starts a countdown. `seed` makes the course, unless that is fixed, and the bots' mistakes. Up
  /// to `fillingBots` take the empty seats, for this race only. `drawn` is the course that the
  /// choice names, if it names one.
  void startRace(Start start, std::uint64_t seed, const DailyCourse& today, bool stored,
                 RoomTime now, int fillingBots = 0, const PlayableCourse* drawn = nullptr);
  /// Counts the wins, and `cupRuns` if the race counts in a cup. Returns the players who have now
  /// been idle for too long to keep their seats.
  std::vector<PlayerId> finishRace(const msg::Results& results, std::vector<CupRun> cupRuns = {});

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    const auto time = [&](auto& it) { field::time(wire, it); };
    field::text(wire, self.code);
    RaceChoice::fields(self.choice, wire, format);
    field::flag(wire, self.isPublic);
    Roster::fields(self.roster, wire, format);
    NameResets::fields(self.resets, wire, format);
    field::flag(wire, self.locked);
    field::flag(wire, self.codeHidden);
    field::flag(wire, self.raceStopped);
    field::choice(wire, self.phase);
    field::count(wire, self.botsMade);
    field::count(wire, self.racesRun);
    field::optional(wire, self.autoStartAt, time);
    field::optional(wire, self.race, [&](auto& it) { Race::fields(it, wire, format); });
    field::optional(wire, self.resultsDueAt, time);
    field::optional(wire, self.cup, [&](auto& it) { Cup::fields(it, wire, format); });
    ReturnWait::fields(self.returnWait, wire);
    if (format < 3) return;
    field::count(wire, self.cupEndedInEpoch);
    field::text(wire, self.group);
    field::list(wire, self.renamedRacers, limits::kMaxLanes,
                [&](auto& it) { field::text(wire, it); });
    field::optional(wire, self.buildOff, [&](auto& it) { BuildOff::fields(it, wire, format); });
  }
};

inline Problem roomFull() { return {ErrorCode::RoomFull, tr("Every seat in this room is taken.")}; }
inline Problem roomLocked() {
  return {ErrorCode::RoomLocked, tr("The host has locked this room.")};
}

}  // namespace arcade::server
