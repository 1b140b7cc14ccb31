#pragma once

#include <optional>

#include "client/view/state/platform.hpp"

namespace arcade::client {

/// Plays the music that the screen asks for, and fades it out once no screen does.
class Jukebox {
 public:
  struct Wish {
    const Song* song = nullptr;
    int acts = 0;  ///< How many acts' stems to play. With none, the song is only made ready.
    bool boosting = false;
  };

  Jukebox(Platform& platform, const Settings& settings)
      : platform_(&platform), settings_(&settings) {}

  /// For this frame.
  void ask(Wish wish) { wish_ = wish; }
  /// Call after each frame.
  void update(float elapsedSeconds);
  void stop();

 private:
  void mix();

  Platform* platform_;
  const Settings* settings_;
  Wish wish_;
  const Song* loaded_ = nullptr;
  StemGains levels_{};  ///< Before the player's volume.
  StemGains mixed_{};   ///< As the platform was last told.
};

}  // namespace arcade::client
