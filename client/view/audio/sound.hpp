#pragma once

#include <cstdint>
#include <vector>

namespace arcade::client {

/// The first ten are the sounds of the cues, in the same order.
enum class Sound : std::uint8_t {
  Action,
  Bounce,
  Score,
  Pickup,
  Boost,
  Crash,
  CloseCall,
  Dash,
  Blast,
  NewAct,
  BoostReady,
  Overtake,
  Overtaken,
  Medal,
  Warning,
  Hit,
  Attack,
  Block,
  KnockOut,
  Climax,
  Count,
  Go,
  Win,
  Finish,
  Click
};
inline constexpr int kSoundCount = static_cast<int>(Sound::Click) + 1;
inline constexpr int kSamplesPerSecond = 44'100;

/// Mono samples.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace arcade::client
