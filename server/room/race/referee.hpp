#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/games/lane.hpp"
#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// Decides who attacks whom in a battle, and when its pace rises. It looks only at settled lanes,
/// and only on fixed ticks, so the same inputs always give the same battle.
class Referee {
 public:
  /// It judges on each tick that is a multiple of this.
  static constexpr Tick kRoundTicks = 12;
  /// How far past the settled tick an input is written. That is further than any client within the
  /// netcode's bounds has come when it hears of it.
  static constexpr Tick kLeadTicks = limits::kAttackLockTicks;
  /// From the round in which an attack is sent until it lands.
  static constexpr Tick kFlightTicks = 20 * kRoundTicks;
  /// Nobody is attacked before this, so that everyone has found their feet.
  static constexpr Tick kTruceTicks = 10 * kTicksPerSecond;
  /// The cap on what one player receives: the least time between two landings.
  static constexpr Tick kSpacingTicks = 3 * kTicksPerSecond;
  /// The same for someone on their last life, unless everyone is.
  static constexpr Tick kLastLifeSpacingTicks = 8 * kTicksPerSecond;
  /// Going out within this time of an attack's landing is its sender's knock-out.
  static constexpr Tick kKnockOutTicks = 10 * kTicksPerSecond;

  /// A settled lane, as far as it matters here.
  struct Contender {
    LaneSummary summary;
    Tick earnedTick = 0;
    bool recovering = false;  ///< From a crash.

    static Contender of(const Lane& lane);
  };
  struct Flight {
    int from = 0;
    int to = 0;
    battle::Attack attack;

    bool operator==(const Flight&) const = default;
  };
  struct Ruling {
    std::vector<Flight> sent;
    std::vector<Flight> cancelled;
    std::vector<std::pair<int, Input>> inputs;  ///< To write to these lanes.
    std::optional<int> winner;                  ///< The only one of several who is left.
  };

  static constexpr Tick roundAfter(Tick tick) { return (tick / kRoundTicks + 1) * kRoundTicks; }

  /// For `fields` to read into.
  Referee() = default;
  explicit Referee(std::size_t laneCount) : records_(laneCount) {}

  /// `field` is every lane, settled to `tick`.
  Ruling judge(const Course& course, Tick tick, std::span<const Contender> field);

  /// The attacks that have not landed, in the order in which they will.
  std::span<const Flight> flights() const { return flights_; }
  std::optional<int> knockedOutBy(int lane, const Run& run) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, const Course& course, std::int64_t laneCount) {
    const auto lane = [&](auto& it) { wire(it, 0, laneCount - 1); };
    if constexpr (field::kReads<Wire>) self.records_.resize(laneCount);
    for (auto& record : self.records_) {
      field::optional(wire, record.attacker, lane);
      field::count(wire, record.lastLandingTick);
      wire(record.lastKind, 0, battle::kMaxAttackKinds - 1);
      field::optional(wire, record.hitBy, lane);
      field::count(wire, record.hitTick);
    }
    field::list(wire, self.flights_, field::kMaxCount, [&](auto& flight) {
      lane(flight.from);
      lane(flight.to);
      field::count(wire, flight.attack.tick);
      wire(flight.attack.kind, 0, std::ssize(course.game->attacks) - 1);
      wire(flight.attack.earned, std::max(flight.attack.tick - battle::Attack::kMostFlightTicks, 0),
           flight.attack.tick);
    });
    wire(self.level_, 0, battle::Status::kTopLevel);
  }

 private:
  struct Record {
    std::optional<int> attacker;  ///< The latest to aim at this lane.
    Tick lastLandingTick = 0;     ///< Of that attack, whether or not it was cancelled.
    int lastKind = 0;
    std::optional<int> hitBy;  ///< The sender of the latest attack that did land.
    Tick hitTick = 0;
  };

  void land(Tick tick, std::span<const Contender> field);
  /// False if nothing that can still be stopped is on its way to this lane.
  bool cancelAttacksOn(int lane, Tick tick, Ruling& ruling);
  std::optional<int> chooseTarget(int from, Tick tick, std::span<const Contender> field,
                                  Dice& dice) const;
  void followField(Tick tick, std::span<const Contender> field, Ruling& ruling);

  std::vector<Record> records_;  ///< By lane.
  std::vector<Flight> flights_;  ///< The spacing allows at most two for each lane.
  int level_ = 0;
};

}  // namespace arcade::server
