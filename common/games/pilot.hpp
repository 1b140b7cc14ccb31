#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/sim/dice.hpp"

namespace arcade {

enum class Skill : std::uint8_t { Easy, Medium, Hard };

constexpr auto enumNames(Skill /*tag*/) {
  return std::to_array<std::string_view>({"easy", "medium", "hard"});
}

/// The skill of the bot in this seat, where the server fills a battle: of every ten, five are easy,
/// four medium and one hard.
constexpr Skill fillingSkill(int seat) {
  if (seat % 10 == 9) return Skill::Hard;
  return seat % 2 == 0 ? Skill::Easy : Skill::Medium;
}

/// An autopilot's skill, and the seed of its mistakes. An autopilot keeps no state: it draws each
/// mistake from this seed and the hazard in front of it, so it can take over a lane on any tick.
struct Pilot {
  Skill skill = Skill::Hard;
  Seed seed = 0;
  /// In a rally it takes no risk, whatever its skill. The server's bots never have this set.
  bool keepsToSafeLine = false;
  /// Above zero, it boosts when the meter has this much. The server's bots never have it set.
  int boostsAtMeter = 0;

  /// The value for this skill, from easy to hard.
  constexpr std::int32_t bySkill(std::int32_t easy, std::int32_t medium, std::int32_t hard) const {
    return std::array{easy, medium, hard}.at(static_cast<std::size_t>(skill));
  }

  /// A bell-shaped error within [-spread, spread]. The same `occasion`, such as an obstacle's
  /// index, always gives the same error.
  constexpr std::int32_t error(std::int64_t occasion, std::int32_t spread) const {
    Dice dice(seed, occasion);
    std::int32_t sum = 0;
    for (int roll = 0; roll < 3; ++roll) sum += dice.between(-spread, spread);
    return sum / 3;
  }
};

}  // namespace arcade
