#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/games/pilot.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/wire.hpp"

namespace arcade {

/// `Stopped` is a run cut short from outside: its player left, or time ran out.
enum class Outcome : std::uint8_t { Playing, Crashed, Finished, Stopped };

constexpr auto enumNames(Outcome /*tag*/) {
  return std::to_array<std::string_view>({"playing", "crashed", "finished", "stopped"});
}

/// Something that happened in a step, for sound and particles. The rules never read these.
enum class Cue : std::uint8_t { Action, Bounce, Score, Pickup, Boost, Crash };
inline constexpr int kCueCount = 6;

/// The part of the state that every game has.
struct Run {
  Seed seed = 0;
  Mode mode = Mode::Survival;
  Tick tick = 0;  ///< Inside `step`, already the tick that is being made.
  std::int32_t score = 0;
  Outcome outcome = Outcome::Playing;
  std::uint8_t cues = 0;  ///< Of the last step alone.
  Point cueAt;            ///< Where its last score, pick-up or crash was.

  constexpr void cue(Cue what) {
    cues = static_cast<std::uint8_t>(cues | 1U << static_cast<unsigned>(what));
  }
  constexpr void cue(Cue what, Point at) {
    cue(what);
    cueAt = at;
  }
  constexpr bool cued(Cue what) const { return (cues >> static_cast<unsigned>(what) & 1U) != 0; }

  constexpr void crash(Point at) {
    outcome = Outcome::Crashed;
    cue(Cue::Crash, at);
  }
};

/// A lane's world as told to clients that do not have the rules.
struct Sketch {
  struct Thing {
    std::string_view kind;
    Box box;
  };
  struct Reading {
    std::string_view name;
    std::int64_t thousandths = 0;
  };

  std::vector<Reading> readings;
  std::vector<Thing> things;
};

/// A game is a value that holds integers, and a pure `step`. In a sprint, `position().x` is how far
/// the player has come; the lane ends the run when that reaches `kInfo.sprintLengthPx`.
template <class State>
concept Game = std::copyable<State> &&
               requires(State state, const State& view, Controls controls, WireReader& reader) {
                 { State::kInfo } -> std::convertible_to<GameInfo>;
                 { State::start(Run{}) } -> std::same_as<State>;
                 { state.run } -> std::convertible_to<Run>;
                 state.step(controls);
                 { view.position() } -> std::same_as<Point>;
                 { view.sketch() } -> std::same_as<Sketch>;
                 State::fields(state, reader);
                 { autopilot(view, Pilot{}) } -> std::same_as<Controls>;
               };

}  // namespace arcade
