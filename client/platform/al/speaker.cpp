#include "client/platform/al/speaker.hpp"

namespace arcade::client {

Speaker::Speaker() : device_(alcOpenDevice(nullptr)) {
  if (device_ != nullptr) context_ = alcCreateContext(device_, nullptr);
  if (context_ == nullptr) return;
  alcMakeContextCurrent(context_);
  alGenBuffers(kSoundCount, buffers_.data());
  alGenSources(kSoundCount, sources_.data());
  for (int sound = 0; sound < kSoundCount; ++sound) {
    const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(sound));
    alBufferData(buffers_.at(sound), AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), kSamplesPerSecond);
    alSourcei(sources_.at(sound), AL_BUFFER, static_cast<ALint>(buffers_.at(sound)));
  }
}

Speaker::~Speaker() {
  if (context_ != nullptr) {
    alDeleteSources(kSoundCount, sources_.data());
    alDeleteBuffers(kSoundCount, buffers_.data());
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
  }
  if (device_ != nullptr) alcCloseDevice(device_);
}

void Speaker::play(Sound sound) {
  if (context_ != nullptr) alSourcePlay(sources_.at(static_cast<std::size_t>(sound)));
}

}  // namespace arcade::client
