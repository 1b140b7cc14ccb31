#pragma once

// Battles between autopilots, with the server's referee and no network.

#include <algorithm>
#include <numeric>
#include <vector>

#include "server/room/race/beginners.hpp"
#include "server/room/race/referee.hpp"

namespace arcade::test {

struct Fighter {
  Skill skill = Skill::Medium;
  bool earnsAttacks =
      true;  ///< Otherwise it plays the same, and the referee ignores what it earns.
  int lapsePercent = 0;
  Assist assist = Assist::None;
  Tick lateTicks = 0;  ///< Each of its inputs lands this much after it was meant to.
};

struct FoughtBattle {
  std::vector<Tick> ticks;  ///< By lane.
  std::vector<int> places;
  std::vector<server::Referee::Flight> sent;
  int cancelled = 0;

  Tick length() const { return std::ranges::max(ticks); }
};

inline FoughtBattle fight(const Course& course, std::span<const Fighter> fighters) {
  using server::Referee;
  const Lane start(course);
  std::vector<LaneTimeline> lanes;
  for (const Fighter& fighter : fighters) lanes.emplace_back(start.withAssist(fighter.assist));
  std::vector<Referee::Contender> field(fighters.size());
  Referee referee(fighters.size());
  FoughtBattle battle;
  const auto isOver = [](const Referee::Contender& it) { return it.summary.over(); };
  Tick lastTick = infoOf(course.mode).limitTicks.value();
  for (Tick tick = Referee::kRoundTicks; tick <= lastTick && !std::ranges::all_of(field, isOver);
       tick += Referee::kRoundTicks) {
    for (std::size_t index = 0; index < lanes.size(); ++index) {
      LaneTimeline& lane = lanes[index];
      const Fighter& fighter = fighters[index];
      const Pilot pilot{fighter.skill, course.seed * 1000 + static_cast<Seed>(index)};
      while (lane.settled().tick() < tick && !lane.settled().over()) {
        for (Input input : server::botInputs(lane.settled(), pilot, fighter.lapsePercent)) {
          input.tick += fighter.lateTicks;
          lane.add(input);
        }
        lane.settle(lane.settled().tick() + 1);
      }
      field[index] = Referee::Contender::of(lane.settled());
      if (!fighter.earnsAttacks) field[index].earnedTick = 0;
    }
    const Referee::Ruling ruling = referee.judge(course, tick, field);
    for (const auto& [lane, input] : ruling.inputs) lanes[lane].add(input);
    battle.sent.insert(battle.sent.end(), ruling.sent.begin(), ruling.sent.end());
    battle.cancelled += static_cast<int>(ruling.cancelled.size());
    if (ruling.winner) lastTick = std::min(lastTick, tick + Referee::kLeadTicks);
  }
  std::vector<std::int64_t> merits;
  for (const Referee::Contender& it : field) {
    battle.ticks.push_back(it.summary.tick);
    merits.push_back(it.summary.merit(course.mode));
  }
  battle.places = placesOf(merits);
  return battle;
}

struct BattleFigures {
  // In the field that fills a quick match
  double shortestSeconds = 0;
  double medianSeconds = 0;
  double longestSeconds = 0;
  double easySeconds = 0;  ///< The median time of its easy pilots.
  double mediumSeconds = 0;
  double secondsPerAttack = 0;  ///< For one player, on average.
  double cancelledPercent = 0;
  // Among medium pilots
  double hardInTopTenPercent = 0;
  double earningPlace = 0;  ///< The mean place of the medium pilots that earn attacks.
  double notEarningPlace = 0;
};

inline double medianSecondsOf(std::vector<Tick> ticks) {
  std::ranges::sort(ticks);
  return static_cast<double>(ticks.at(ticks.size() / 2)) / kTicksPerSecond;
}

/// The bots that fill a quick match. They are `gentle` if it has a newcomer.
inline std::vector<Fighter> fillingField(bool gentle) {
  std::vector<Fighter> fighters;
  fighters.reserve(limits::kMaxSeats);
  for (int seat = 0; seat < limits::kMaxSeats; ++seat)
    fighters.push_back(
        {.skill = fillingSkill(seat), .lapsePercent = gentle ? server::lapsePercentIn(seat) : 0});
  return fighters;
}

inline void measureFilledBattles(Course course, Seed battles, BattleFigures& figures) {
  const std::vector<Fighter> fighters = fillingField(false);
  std::vector<Tick> lengths;
  std::array<std::vector<Tick>, 3> bySkill;
  double ticks = 0;
  double sent = 0;
  double cancelled = 0;
  for (course.seed = 0; course.seed < battles; ++course.seed) {
    const FoughtBattle battle = fight(course, fighters);
    lengths.push_back(battle.length());
    for (std::size_t lane = 0; lane < fighters.size(); ++lane)
      bySkill.at(static_cast<std::size_t>(fighters[lane].skill)).push_back(battle.ticks[lane]);
    ticks += std::accumulate(battle.ticks.begin(), battle.ticks.end(), 0.0);
    sent += static_cast<double>(battle.sent.size());
    cancelled += battle.cancelled;
  }
  figures.shortestSeconds = static_cast<double>(std::ranges::min(lengths)) / kTicksPerSecond;
  figures.medianSeconds = medianSecondsOf(lengths);
  figures.longestSeconds = static_cast<double>(std::ranges::max(lengths)) / kTicksPerSecond;
  figures.easySeconds = medianSecondsOf(bySkill[0]);
  figures.mediumSeconds = medianSecondsOf(bySkill[1]);
  figures.secondsPerAttack = ticks / kTicksPerSecond / sent;
  figures.cancelledPercent = 100 * cancelled / sent;
}

/// Lane 0 is the hard pilot. Every tenth of the medium ones earns no attacks.
inline void measureMediumBattles(Course course, Seed battles, BattleFigures& figures) {
  std::vector<Fighter> fighters(limits::kMaxSeats);
  fighters.front().skill = Skill::Hard;
  for (std::size_t lane = 5; lane < fighters.size(); lane += 10)
    fighters[lane].earnsAttacks = false;
  std::array<std::vector<int>, 2> placesByEarning;
  for (course.seed = 0; course.seed < battles; ++course.seed) {
    const std::vector<int> places = fight(course, fighters).places;
    if (places.front() <= 10) figures.hardInTopTenPercent += 100.0 / battles;
    for (std::size_t lane = 1; lane < fighters.size(); ++lane)
      placesByEarning.at(int{fighters[lane].earnsAttacks}).push_back(places[lane]);
  }
  const auto meanOf = [](const std::vector<int>& places) {
    return std::accumulate(places.begin(), places.end(), 0.0) / static_cast<double>(places.size());
  };
  figures.notEarningPlace = meanOf(placesByEarning[0]);
  figures.earningPlace = meanOf(placesByEarning[1]);
}

/// The easy pilot, a sixth of a second late with everything.
inline constexpr Fighter kWeakPlayer{.skill = Skill::Easy, .lateTicks = 10};

struct PlayerFigures {
  double medianSeconds = 0;
  int medianPlace = 0;
  int wins = 0;
};

/// How each of `players` does, in the first seats of a quick match.
inline std::vector<PlayerFigures> measurePlayers(Course course, Seed battles, bool gentle,
                                                 std::span<const Fighter> players) {
  std::vector<Fighter> fighters = fillingField(gentle);
  std::ranges::copy(players, fighters.begin());
  std::vector<FoughtBattle> fought;
  for (course.seed = 0; course.seed < battles; ++course.seed)
    fought.push_back(fight(course, fighters));
  std::vector<PlayerFigures> figures;
  for (std::size_t lane = 0; lane < players.size(); ++lane) {
    std::vector<Tick> ticks;
    std::vector<int> places;
    for (const FoughtBattle& battle : fought) {
      ticks.push_back(battle.ticks[lane]);
      places.push_back(battle.places[lane]);
    }
    std::ranges::sort(places);
    figures.push_back({medianSecondsOf(ticks), places.at(places.size() / 2),
                       static_cast<int>(std::ranges::count(places, 1))});
  }
  return figures;
}

inline BattleFigures measureBattles(const Course& course, Seed battles) {
  BattleFigures figures;
  measureFilledBattles(course, battles, figures);
  measureMediumBattles(course, battles, figures);
  return figures;
}

}  // namespace arcade::test
