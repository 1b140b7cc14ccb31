#pragma once

#include <array>

#include <AL/al.h>
#include <AL/alc.h>

#include "client/view/sound.hpp"

namespace arcade::client {

/// Plays sounds through OpenAL. With no sound device it is silent.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(Sound sound);

 private:
  ALCdevice* device_ = nullptr;
  ALCcontext* context_ = nullptr;
  /// One of each for every sound: a sound cuts itself short, and never another.
  std::array<ALuint, kSoundCount> buffers_{};
  std::array<ALuint, kSoundCount> sources_{};
};

}  // namespace arcade::client
