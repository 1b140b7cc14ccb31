#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/games/assist.hpp"
#include "common/games/catalog.hpp"
#include "common/games/pilot.hpp"
#include "common/sim/geometry.hpp"
#include "common/sim/input.hpp"
#include "common/sim/wire.hpp"

namespace arcade {

/// Something that happened in a step, for sound and particles. The rules never read these.
enum class Cue : std::uint8_t {
  Action,
  Bounce,
  Score,
  Pickup,
  Boost,
  Crash,
  CloseCall,
  Dash,
  Blast,
  NewAct
};
inline constexpr int kCueCount = static_cast<int>(Cue::NewAct) + 1;

/// The part of the state that every game has.
struct Run {
  const GameInfo* game = nullptr;
  Seed seed = 0;
  Mode mode = kDefaultMode;
  Assist assist = Assist::None;  ///< Like the seed, it is given at the start and never written.
  Tick tick = 0;                 ///< During `step`, this is already the number of the new tick.
  std::int32_t score = 0;
  Outcome outcome = Outcome::Playing;
  std::uint16_t cues = 0;  ///< One bit for each cue of the last step.
  Point cueAt;             ///< Where the latest score, pick-up or crash happened.

  constexpr const rally::Tuning& tuning() const { return game->tuning; }
  constexpr void cue(Cue what) {
    cues = static_cast<std::uint16_t>(cues | 1U << static_cast<unsigned>(what));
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

/// What is in a lane, for the `state` message to clients that do not have the rules.
struct Sketch {
  struct Thing {
    std::string_view kind;
    Box box;
    /// Tells it from the lane's other things for as long as it lasts. One that never moves needs
    /// none, since its kind and its box do that.
    std::optional<std::int64_t> key;
  };
  struct Reading {
    std::string_view name;
    std::int64_t thousandths = 0;
  };

  std::vector<Reading> readings;
  std::vector<Thing> things;
};

/// A game is a value made of integers, with a `step` that depends only on that value and the
/// controls. `fields` lists what is written, read and hashed. A classic game's first state comes
/// from its `start`, and a rally's from its default values and its track.
template <class State>
concept Game = std::copyable<State> &&
               requires(State state, const State& view, Controls controls, WireReader& reader) {
                 { State::kInfo } -> std::convertible_to<GameInfo>;
                 { state.run } -> std::convertible_to<Run>;
                 state.step(controls);
                 { view.position() } -> std::same_as<Point>;
                 { view.sketch() } -> std::same_as<Sketch>;
                 State::fields(state, reader);
                 { autopilot(view, Pilot{}) } -> std::same_as<Controls>;
               };

}  // namespace arcade
