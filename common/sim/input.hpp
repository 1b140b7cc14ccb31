#pragma once

#include <cstdint>

#include "common/sim/units.hpp"

namespace arcade {

/// Aims are clamped to [0, kMaxAimPx], which covers the widest view.
inline constexpr std::int16_t kMaxAimPx = 1024;

enum class InputKind : std::uint8_t { Press, Move, Aim };

/// One change of the controls. It acts in the step from `tick - 1` to `tick`.
struct Input {
  Tick tick = 0;
  InputKind kind = InputKind::Press;
  std::int16_t value = 0;  ///< -1, 0 or 1 for a move; x in pixels for an aim.

  constexpr bool isPress() const { return kind == InputKind::Press; }
  bool operator==(const Input&) const = default;
};

/// The order of a run's inputs. A tick has two slots: one press, then one move or aim.
constexpr bool slotBefore(const Input& a, const Input& b) {
  return a.tick != b.tick ? a.tick < b.tick : a.isPress() && !b.isPress();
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
