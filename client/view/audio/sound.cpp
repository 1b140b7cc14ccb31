#include "client/view/audio/sound.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/draw/shapes.hpp"
#include "common/sim/dice.hpp"

namespace arcade::client {
namespace {

/// A tone that glides from one pitch to another, and dies away.
struct Note {
  float startSeconds = 0;
  float seconds = 0;
  float fromHz = 0;
  float toHz = 0;
  float volume = 0;
  float noise = 0;  ///< The share that is hiss and not tone.
};

std::vector<Note> notesOf(Sound sound) {
  switch (sound) {
    case Sound::Action:
      return {{0, 0.13F, 290, 640, 0.26F}};
    case Sound::Bounce:
      return {{0, 0.07F, 210, 130, 0.22F, 0.1F}};
    case Sound::Score:
      return {{0, 0.1F, 784, 784, 0.18F}};
    case Sound::Pickup:
      return {{0, 0.07F, 1047, 1047, 0.2F}, {0.055F, 0.2F, 1568, 1568, 0.2F}};
    case Sound::Boost:
      return {{0, 0.3F, 200, 1100, 0.18F, 0.35F}};
    case Sound::Crash:
      return {{0, 0.45F, 190, 45, 0.55F, 0.6F}, {0.04F, 0.35F, 330, 110, 0.2F}};
    case Sound::CloseCall:
      return {{0, 0.16F, 2400, 700, 0.16F, 0.7F}, {0.06F, 0.16F, 1319, 1760, 0.12F}};
    case Sound::Dash:
      return {{0, 0.1F, 520, 1040, 0.17F, 0.15F}, {0.07F, 0.16F, 780, 1560, 0.17F, 0.15F}};
    case Sound::Blast:
      return {{0, 0.28F, 140, 50, 0.36F, 0.45F}, {0.02F, 0.2F, 660, 990, 0.12F}};
    case Sound::NewAct:
      return {{0, 0.16F, 587, 587, 0.18F},
              {0.1F, 0.16F, 880, 880, 0.18F},
              {0.2F, 0.45F, 1175, 1175, 0.18F}};
    case Sound::BoostReady:
      return {{0, 0.08F, 1397, 1397, 0.12F}, {0.09F, 0.18F, 1397, 1397, 0.12F}};
    case Sound::Overtake:
      return {{0, 0.12F, 659, 698, 0.22F},
              {0.08F, 0.12F, 831, 880, 0.22F},
              {0.16F, 0.3F, 1245, 1319, 0.22F}};
    case Sound::Overtaken:
      return {{0, 0.14F, 392, 370, 0.18F}, {0.12F, 0.26F, 311, 262, 0.18F}};
    case Sound::Medal:
      return {{0.4F, 0.3F, 1047, 1047, 0.15F},
              {0.48F, 0.3F, 1319, 1319, 0.15F},
              {0.56F, 0.3F, 1568, 1568, 0.15F},
              {0.64F, 0.6F, 2093, 2093, 0.15F}};
    case Sound::Warning:
      return {{0, 0.11F, 932, 880, 0.22F}, {0.14F, 0.11F, 932, 880, 0.22F}};
    case Sound::Hit:
      return {{0, 0.4F, 520, 90, 0.34F, 0.4F}};
    case Sound::Attack:
      return {{0, 0.22F, 350, 1900, 0.2F, 0.25F}};
    case Sound::Block:
      return {{0, 0.05F, 1760, 1760, 0.2F, 0.3F}, {0.03F, 0.3F, 2349, 2349, 0.16F}};
    case Sound::KnockOut:
      return {{0, 0.14F, 160, 60, 0.4F, 0.3F},
              {0.08F, 0.14F, 784, 784, 0.2F},
              {0.18F, 0.35F, 1175, 1175, 0.2F}};
    case Sound::Climax:
      return {{0, 0.25F, 220, 220, 0.3F},
              {0.2F, 0.25F, 294, 294, 0.3F},
              {0.4F, 0.9F, 440, 440, 0.28F},
              {0.4F, 0.9F, 659, 659, 0.16F},
              {0.4F, 0.5F, 110, 50, 0.3F, 0.4F}};
    case Sound::Count:
      return {{0, 0.18F, 440, 440, 0.3F}};
    case Sound::Go:
      return {{0, 0.45F, 880, 880, 0.26F}, {0, 0.45F, 1320, 1320, 0.12F}};
    case Sound::Win:
      return {{0, 0.2F, 523, 523, 0.24F},
              {0.12F, 0.2F, 659, 659, 0.24F},
              {0.24F, 0.2F, 784, 784, 0.24F},
              {0.36F, 0.7F, 1047, 1047, 0.24F},
              {0.36F, 0.7F, 659, 659, 0.14F}};
    case Sound::Finish:
      return {{0, 0.2F, 392, 392, 0.22F}, {0.14F, 0.4F, 523, 523, 0.22F}};
    case Sound::Click:
      return {{0, 0.045F, 700, 560, 0.14F}};
  }
  return {};
}

void addNote(std::vector<float>& wave, const Note& note) {
  constexpr float kRate = kSamplesPerSecond;
  const auto first = static_cast<std::size_t>(note.startSeconds * kRate);
  const auto count = static_cast<std::size_t>(note.seconds * kRate);
  wave.resize(std::max(wave.size(), first + count));
  Dice dice(0, 0);
  float phase = 0;
  float hiss = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(count);
    phase += 2 * kPi * note.fromHz * std::pow(note.toHz / note.fromHz, along) / kRate;
    const float tone = 0.8F * std::sin(phase) + 0.2F * std::sin(3 * phase);
    hiss = mix(hiss, static_cast<float>(dice.between(-1000, 1000)) / 400, 0.2F);
    // A few milliseconds of attack, or the note would start with a click.
    const float envelope = saturate(static_cast<float>(index) / 150) * (1 - along) * (1 - along);
    wave[first + index] += mix(tone, hiss, note.noise) * envelope * note.volume;
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<float> wave;
  for (const Note& note : notesOf(sound)) addNote(wave, note);
  std::vector<std::int16_t> samples(wave.size());
  std::transform(wave.begin(), wave.end(), samples.begin(), [](float level) {
    return static_cast<std::int16_t>(std::clamp(level, -1.0F, 1.0F) * 32'767);
  });
  return samples;
}

}  // namespace arcade::client
