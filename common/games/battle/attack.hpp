#pragma once

#include <cstdint>
#include <string_view>

#include "common/sim/input.hpp"

namespace arcade::battle {

/// What an attack does to its victim. No game has two attacks with the same one.
enum class Hindrance : std::uint8_t {
  Hazards,   ///< A stretch of the course that is not yet in view gets worse tiles.
  Veil,      ///< Part of the view is hidden. That is up to the painter.
  Rush,      ///< The game runs faster.
  Handling,  ///< The player's figure works less well, in a way that the game's rules decide.
};
inline constexpr int kHindrances = static_cast<int>(Hindrance::Handling) + 1;

struct AttackKind {
  std::string_view id;  ///< Its name in messages and replays.
  Hindrance hindrance = Hindrance::Veil;
};
inline constexpr int kMaxAttackKinds = 4;

/// One attack on one lane.
struct Attack {
  // Bounds on the time from `earned` to `tick`.
  static constexpr Tick kLeastFlightTicks = 120;
  static constexpr Tick kMostFlightTicks = 1000;

  Tick tick = 0;    ///< When it lands.
  int kind = 0;     ///< An index into the game's `attacks`.
  Tick earned = 0;  ///< By its sender.

  static constexpr Attack of(const Input& input) {
    return {input.tick, input.value % kMaxAttackKinds, input.tick - input.value / kMaxAttackKinds};
  }
  constexpr Input asInput() const {
    return {tick, InputKind::Attack,
            static_cast<std::int16_t>((tick - earned) * kMaxAttackKinds + kind)};
  }
  bool operator==(const Attack&) const = default;
};

/// The largest value of an input that the server writes.
inline constexpr int kMaxInputValue = (Attack::kMostFlightTicks + 1) * kMaxAttackKinds - 1;

}  // namespace arcade::battle

namespace arcade {

constexpr int maxValueOf(InputKind kind) {
  if (kind > InputKind::Aim) return battle::kMaxInputValue;
  return kind == InputKind::Aim ? kMaxAimPx : 1;
}

}  // namespace arcade
