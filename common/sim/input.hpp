#pragma once

#include <cstdint>

#include "common/sim/units.hpp"

namespace arcade {

/// Aims are clamped to [0, kMaxAimPx], which covers the widest view.
inline constexpr std::int16_t kMaxAimPx = 1024;

/// A player makes the first three. The server writes the others, in a battle.
enum class InputKind : std::uint8_t { Press, Move, Aim, Attack, SpeedUp };

/// One change of the controls, or one from outside. It acts in the step from `tick - 1` to `tick`.
struct Input {
  Tick tick = 0;
  InputKind kind = InputKind::Press;
  /// -1, 0 or 1 for a move, x in pixels for an aim, and a level for a speed-up. `battle::Attack`
  /// reads an attack's.
  std::int16_t value = 0;

  constexpr bool isPress() const { return kind == InputKind::Press; }
  constexpr bool isSteering() const { return kind == InputKind::Move || kind == InputKind::Aim; }
  constexpr bool isFromServer() const { return kind > InputKind::Aim; }
  bool operator==(const Input&) const = default;
};

/// The order of a run's inputs. A tick has one slot for each kind, but a move and an aim share one.
constexpr bool slotBefore(const Input& a, const Input& b) {
  return a.tick != b.tick ? a.tick < b.tick
                          : a.kind < b.kind && !(a.isSteering() && b.isSteering());
}

/// The last move or aim, which holds until the next.
struct Steering {
  bool aiming = false;
  std::int16_t value = 0;

  constexpr Input asInput(Tick tick) const {
    return {tick, aiming ? InputKind::Aim : InputKind::Move, value};
  }
  bool operator==(const Steering&) const = default;
};

/// What a game sees in one step.
struct Controls {
  bool action = false;
  Steering steering;
};

}  // namespace arcade
