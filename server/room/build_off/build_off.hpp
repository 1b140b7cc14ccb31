#pragma once

#include "common/build_off/scoring.hpp"
#include "server/room/build_off/build_clock.hpp"
#include "server/room/build_off/proved_way.hpp"
#include "server/room/cup/cup.hpp"

namespace arcade::server {

/// No course reaches past this column or row.
inline constexpr int kFarthestTile = 1024;

/// One build-off: its course, its builders and its table. It is a value, like the `RoomState` that
/// holds it.
class BuildOff {
 public:
  struct Terms {
    const GameInfo* game = nullptr;  ///< The rules of its rally.
    int rounds = build_off::kDefaultRounds;
    int teams = 0;

    /// Refuses a game that has no build-off, and numbers that are out of range.
    static Expected<Terms> of(const msg::BuildOff& request);
    BoardId board() const { return BoardId::of(*game, Mode::Rally); }
  };

  /// It stays `Racing` after a race that the host has stopped, until that has been raced again.
  enum class Stage : std::uint8_t { Building, Racing, Outcome };

  /// For `fields` to read into.
  BuildOff() = default;
  /// `seed` makes the course, the hands and what the bots do with theirs.
  BuildOff(std::string id, const Terms& terms, Seed seed);

  const std::string& id() const { return standings.id(); }
  Stage stage() const { return stage_; }
  bool building() const { return stage_ == Stage::Building; }
  bool over() const { return standings.over(); }
  /// From 1.
  int round() const { return standings.racesRun() + (stage_ == Stage::Outcome ? 0 : 1); }
  int rounds() const {
    return standings.racesRun() + static_cast<int>(standings.remaining().size());
  }
  const build_off::GrowingCourse& course() const { return course_; }
  /// False until the workers have looked at the starting course.
  bool hasWay() const { return way_.has_value(); }
  const ProvedWay& way() const;
  /// The same throughout a round, also for someone who leaves and comes back.
  std::vector<const build_off::Piece*> handOf(const PlayerId& id) const;
  /// For this builder in this round. Each `purpose` has its own numbers.
  Dice diceOf(const PlayerId& id, int purpose) const;

  /// Brings the table and the hands up to date. `racing` is as for `Cup::follow`.
  void follow(const Roster& roster, std::vector<PlayerId> racing, RoomTime now);
  /// Takes someone out of the table. Their pieces stay, as nobody's.
  void strike(const PlayerId& id);

  void setWay(ProvedWay way) { way_ = std::move(way); }
  /// The piece must fit, and `way` must lead through the course that it makes.
  void land(PlacedPiece piece, ProvedWay way);
  void beginRace(const Roster& roster);
  /// `runs` are best first, and are those that `outcome` was worked out from.
  void record(std::vector<CupRun> runs, build_off::RoundOutcome outcome);
  void beginNextRound();

  LiveBuildOff describe() const;
  /// For one that is over.
  FinishedCup finished(const std::string& roomCode, const NameResets& resets) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    Cup::fields(self.standings, wire, format);
    Builders::fields(self.builders, wire);
    BuildClock::fields(self.clock, wire);
    field::flag(wire, self.pageDue);
    field::flag(wire, self.cupPageDue);
    field::seed(wire, self.seed_);
    wire(self.stage_, 0, static_cast<int>(Stage::Outcome));
    field::optional(wire, self.way_, [&](auto& it) { ProvedWay::fields(it, wire); });
    field::list(wire, self.points_, limits::kMaxLanes, [&](auto& it) {
      field::text(wire, it.id);
      for (auto* part : {&it.forPlace, &it.forCleanRun, &it.forPieces})
        wire(*part, 0, CupRun::kMaxPoints);
    });
    field::optional(wire, self.bestCrash_, [&](auto& it) {
      field::text(wire, it.id);
      field::assist(wire, it.assist, format);
      field::inputs(wire, it.inputs);
      field::tick(wire, it.tick);
      field::count(wire, it.piece);
    });
    if constexpr (field::kReads<Wire>) {
      self.readCourse(wire);
    } else {
      self.writeCourse(wire);
    }
  }

  Cup standings;  ///< Its races are the rounds.
  Builders builders;
  BuildClock clock;
  // These have yet to go to the store: its own page, and that of a cup that it has ended.
  bool pageDue = false;
  bool cupPageDue = false;

 private:
  void writeCourse(WireWriter& wire) const;
  /// Comes last, and fails the reader if the parts do not fit together.
  void readCourse(WireReader& wire);

  Seed seed_ = 0;
  Stage stage_ = Stage::Building;
  build_off::GrowingCourse course_{Course(), {}};
  std::optional<ProvedWay> way_;
  std::vector<RoundPoints> points_;
  std::optional<BestCrash> bestCrash_;
};

}  // namespace arcade::server
