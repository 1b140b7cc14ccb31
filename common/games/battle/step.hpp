#pragma once

#include <algorithm>

#include "common/games/rally/status.hpp"
#include "common/games/rally/track.hpp"

// A battle is played with a game's rally. This is what it does around the rally's own step.

namespace arcade::battle {

/// From then on the full assist is only the light one, or it would outlast the best players.
inline constexpr Tick kFullAssistTicks = 75 * kTicksPerSecond;

/// With an assist, a life takes two crashes.
inline int livesLeft(const Run& run, const rally::Status& status) {
  const int lost = run.assist == Assist::None ? status.crashes : status.crashes / 2;
  return std::max(infoOf(run.mode).lives - lost, 0);
}

/// `input` is one that the server wrote.
template <rally::Rally State>
void receive(State& state, const Input& input) {
  Status& status = state.status.battle;
  if (input.kind == InputKind::SpeedUp) {
    status.level = std::clamp<std::int16_t>(input.value, status.level, Status::kTopLevel);
    return;
  }
  const auto kind = static_cast<std::size_t>(Attack::of(input).kind);
  const auto attacks = state.run.game->attacks;
  if (kind >= attacks.size()) return;
  const Hindrance hindrance = attacks[kind].hindrance;
  status.suffer(hindrance);
  if (hindrance == Hindrance::Hazards) state.track.worsenAhead(state.progress());
}

template <rally::Rally State>
void step(State& state, Controls controls) {
  Run& run = state.run;
  rally::Status& status = state.status;
  const std::int32_t scoreBefore = run.score;
  status.battle.advance(run.tick, run.game->battle);
  const Assist chosen = run.assist;
  if (run.tick > kFullAssistTicks) run.assist = std::min(chosen, Assist::Light);
  state.step(controls);
  run.assist = chosen;
  // Nobody has a line to reach, so a boost pays in attacks.
  const int points = (run.score - scoreBefore) * (status.boosting ? 2 : 1);
  status.battle.earn(run.tick, points * Status::kFullCharge / run.game->battle.pointsPerAttack);
  if (!run.cued(Cue::Crash)) return;
  status.battle.crash();
  if (livesLeft(run, status) == 0) run.outcome = Outcome::Crashed;
}

}  // namespace arcade::battle
