#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "common/sim/enum_names.hpp"
#include "common/sim/units.hpp"

namespace arcade {

enum class Mode : std::uint8_t { Survival, Sprint };

constexpr auto enumNames(Mode /*tag*/) {
  return std::to_array<std::string_view>({"survival", "sprint"});
}

/// One version of one game's rules. Each has static storage, so a pointer to it is its identity.
struct GameInfo {
  std::string_view id;
  int rules = 1;  ///< Released rules never change: a change is a new version beside the old.
  int viewWidthPx = 0;
  int viewHeightPx = 0;
  bool steers = false;     ///< Whether `move` and `aim` mean anything.
  int sprintLengthPx = 0;  ///< 0 if the game has no sprint.

  constexpr bool has(Mode mode) const { return mode == Mode::Survival || sprintLengthPx > 0; }
  std::vector<Mode> modes() const;
};

/// Everything but the inputs that decides a run.
struct Course {
  const GameInfo* game = nullptr;
  Mode mode = Mode::Survival;
  Seed seed = 0;

  bool operator==(const Course&) const = default;
};

/// The newest version of each game, in menu order.
std::span<const GameInfo* const> currentGames();

/// Every version of every game.
std::span<const GameInfo* const> allGames();

/// Every rules version that this build can play.
std::span<const int> knownRules();

/// The newest version of a game among `rules`, or null.
const GameInfo* findGame(std::string_view id, std::span<const int> rules = knownRules());

}  // namespace arcade
