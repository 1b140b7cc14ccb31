#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/sim/enum_names.hpp"
#include "common/sim/units.hpp"

// Everything that differs from one mode to another is in `kModes`. Code outside a game's own rules
// reads a field of `infoOf(mode)`, and never compares modes.

namespace arcade {

/// `Stopped` is a run cut short from outside: its player left, or time ran out.
enum class Outcome : std::uint8_t { Playing, Crashed, Finished, Stopped };

constexpr auto enumNames(Outcome /*tag*/) {
  return std::to_array<std::string_view>({"playing", "crashed", "finished", "stopped"});
}

enum class RankedBy : std::uint8_t {
  Score,    ///< The higher score wins.
  Time,     ///< The earlier finish wins. Those who do not finish follow, the furthest first.
  Lasting,  ///< Whoever goes out later wins. More lives, and then a higher score, break a tie.
};

constexpr auto enumNames(RankedBy /*tag*/) {
  return std::to_array<std::string_view>({"score", "time", "lasting"});
}

struct ModeInfo {
  std::string_view id;  ///< Its name in messages, URLs and the database.

  /// Whether a run ends at a finish line. The HUD then shows everyone's progress.
  bool hasFinishLine = false;
  /// When the server stops the runs that are still going. No run outlasts `kMaxRunTicks` anyway.
  std::optional<Tick> limitTicks;
  /// How long the others may go on after the first player has finished.
  Tick stragglerTicks = 0;
  /// Whether a bot's finish starts that time too, and not only a person's.
  bool botsStartStragglerTime = true;
  /// How long bots may go on after the last person's finish, so that a close race shows its margin.
  Tick botGraceTicks = 0;

  /// Above zero in a battle: how many crashes put a player out. Its players attack each other.
  int lives = 0;

  RankedBy rankedBy = RankedBy::Score;
  bool hasBoards = false;
  bool hasMedals = false;  ///< With them come splits, and the player's own best time.

  /// Whether the course moves at the same pace for everyone, so that rivals would be drawn on top
  /// of each other unless the client delays each by a different time.
  bool scrollsAlike = false;

  constexpr bool isBattle() const { return lives > 0; }

  /// Whether a run that ended so has a score or a time to show, and to enter on a board.
  constexpr bool hasResult(Outcome outcome) const {
    return rankedBy != RankedBy::Time || outcome == Outcome::Finished;
  }

  /// What a board sorts a result by, lowest first. The database stores this number.
  constexpr std::int32_t boardCost(std::int32_t score, Tick ticks) const {
    return rankedBy == RankedBy::Score ? -score : ticks;
  }
};

/// An index into `kModes`.
enum class Mode : std::uint8_t { Survival, Sprint, Rally, Battle };

inline constexpr std::array kModes{
    ModeInfo{
        .id = "survival", .rankedBy = RankedBy::Score, .hasBoards = true, .scrollsAlike = true},
    ModeInfo{.id = "sprint",
             .hasFinishLine = true,
             .limitTicks = 180 * kTicksPerSecond,
             .stragglerTicks = 30 * kTicksPerSecond,
             .rankedBy = RankedBy::Time,
             .hasBoards = true},
    ModeInfo{.id = "rally",
             .hasFinishLine = true,
             .limitTicks = 150 * kTicksPerSecond,
             .stragglerTicks = 30 * kTicksPerSecond,
             .botsStartStragglerTime = false,
             .botGraceTicks = 4 * kTicksPerSecond,
             .rankedBy = RankedBy::Time,
             .hasBoards = true,
             .hasMedals = true},
    ModeInfo{.id = "battle",
             .limitTicks = 230 * kTicksPerSecond,
             .lives = 3,
             .rankedBy = RankedBy::Lasting},
};

/// What a message or a URL means when it names no mode. Every game has it.
inline constexpr Mode kDefaultMode = Mode::Survival;
/// What the site and the menus offer first.
inline constexpr Mode kFeaturedMode = Mode::Rally;

constexpr const ModeInfo& infoOf(Mode mode) { return kModes.at(static_cast<std::size_t>(mode)); }

constexpr auto enumNames(Mode /*tag*/) {
  std::array<std::string_view, kModes.size()> names;
  for (std::size_t index = 0; index < names.size(); ++index) names.at(index) = kModes.at(index).id;
  return names;
}

}  // namespace arcade
