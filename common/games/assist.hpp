#pragma once

#include <cstdint>

namespace arcade {

/// Help that a player may choose. Messages and replays give it as its number.
enum class Assist : std::uint8_t {
  None,
  Light,  ///< A crash costs about half as much, and keeps the meter.
  Full,   ///< Also one control is enough, and the game saves the player from most crashes.
};
inline constexpr int kTopAssist = static_cast<int>(Assist::Full);

}  // namespace arcade
