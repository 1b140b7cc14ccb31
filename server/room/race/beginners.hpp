#pragma once

#include "common/games/lane.hpp"

// When the server fills a newcomer's battle, its easy bots play as beginners do: now and then they
// touch nothing. The medium and hard ones stay as they are, so the battle is no easier to win.

namespace arcade::server {

/// A person is a newcomer until they have lasted this long in one of their room's battles.
inline constexpr Tick kNewcomerTicks = 60 * kTicksPerSecond;

/// How much of the time the bot in this seat touches nothing. From seat to seat it falls from
/// nearly always to seldom, so that any newcomer has rivals on both sides.
constexpr int lapsePercentIn(int seat) {
  constexpr std::array kPercents{95, 80, 60, 40, 20};
  return fillingSkill(seat) == Skill::Easy ? kPercents.at(seat / 2 % kPercents.size()) : 0;
}

/// What a bot does on the lane's next tick.
inline std::vector<Input> botInputs(const Lane& lane, Pilot pilot, int lapsePercent) {
  constexpr Tick kLapseTicks = 40;
  if (lapsePercent > 0 && Dice(pilot.seed + 1, lane.tick() / kLapseTicks).chance(lapsePercent))
    return {};
  return lane.inputsBy(pilot);
}

}  // namespace arcade::server
