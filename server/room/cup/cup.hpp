#pragma once

#include <span>
#include <string>
#include <vector>

#include "server/room/base/ports.hpp"
#include "server/room/cup/cup_run.hpp"
#include "server/room/people/name_resets.hpp"
#include "server/room/people/roster.hpp"

namespace arcade::server {

/// What a place earns among this many racers, before the last race's doubling.
int cupPointsFor(int place, int racers);

/// For the field `teams` of a request.
Refusal checkTeams(int teams);

/// A list of races, who takes part in them, and what each has earned. It is a value, like the
/// `RoomState` that holds it.
class Cup {
 public:
  /// For `fields` to read into.
  Cup() = default;
  /// `teams` is zero for a cup without them.
  Cup(std::string id, std::span<const BoardId> races, int teams);
  Cup(std::string id, std::vector<CupRound> races, int teams)
      : id_(std::move(id)), rounds_(std::move(races)), teams_(teams) {}

  const std::string& id() const { return id_; }
  int racesRun() const { return racesRun_; }
  bool over() const { return racesRun_ == std::ssize(rounds_); }
  std::span<const CupRound> remaining() const { return std::span(rounds_).subspan(racesRun_); }
  /// True for someone who has a row in the table.
  bool lists(const PlayerId& id) const { return racerOf(id) != nullptr; }
  const Racer* racerOf(const PlayerId& id) const;
  std::vector<PlayerId> entrants() const;
  int teams() const { return teams_; }
  /// Zero without teams, and for someone who has no row.
  int teamOf(const PlayerId& id) const;

  /// Enters whoever has sat down. Someone who has left keeps their row if they have raced, or are
  /// in `racing`.
  void follow(const Roster& roster, std::span<const PlayerId> racing = {});
  /// Takes a row out of the table, and its name out of the races. Others' points stay as they are.
  void strike(const PlayerId& id);
  void rename(const PlayerId& id, const std::string& name);
  Refusal setTeam(const PlayerId& id, int team);
  /// Puts everyone in the team that they have in `other`.
  void copyTeams(const Cup& other);
  /// Makes each remaining race on this course a random rally of its game.
  void replaceCourse(const std::string& id);
  /// Counts the next race. `runs` are best first.
  void record(std::vector<CupRun> runs);
  /// The same, for runs that have their points already. After the last race, only those in `kept`
  /// keep a row without having raced.
  void recordWithPoints(std::vector<CupRun> runs, std::span<const PlayerId> kept = {});
  /// Counts the next race by the final table of the build-off that it was.
  void recordBuildOff(const Cup& standings);

  CupTables tables() const;
  LiveCup describe() const;
  /// For a cup that is over.
  FinishedCup finished(const std::string& roomCode, const NameResets& resets) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::text(wire, self.id_);
    field::list(wire, self.rounds_, limits::kMaxCupRaces,
                [&](auto& it) { CupRound::fields(it, wire, format); });
    wire(self.racesRun_, 0, std::ssize(self.rounds_));
    wire(self.teams_, 0, limits::kMaxTeams);
    field::list(wire, self.entrants_, kMaxEntrants, [&](auto& entrant) {
      field::racer(wire, entrant.racer, format);
      wire(entrant.team, 0, self.teams_);
    });
    field::flag(wire, self.held);
    field::flag(wire, self.stored);
  }

  bool held = false;  ///< The host has stopped the timer.
  bool stored = false;

 private:
  /// A full room of new people for each race, one more that is waiting, and those of a
  /// build-off's rounds so far.
  static constexpr int kMaxEntrants =
      (limits::kMaxCupRaces + 2 + limits::kBuildOffRoundsInCup) * limits::kMaxSeats;

  struct Entrant {
    Racer racer;
    int team = 0;
  };

  std::span<const CupRound> raced() const { return std::span(rounds_).first(racesRun_); }
  Entrant* find(const PlayerId& id);
  const Entrant* find(const PlayerId& id) const;
  bool hasRaced(const PlayerId& id) const;
  void assignTeams(const Roster& roster);
  std::vector<CupRow> table() const;
  std::vector<CupTeam> teamTable() const;

  std::string id_;
  std::vector<CupRound> rounds_;
  int racesRun_ = 0;
  int teams_ = 0;
  std::vector<Entrant> entrants_;
};

}  // namespace arcade::server
