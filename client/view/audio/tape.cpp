#include "client/view/audio/tape.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/draw/shapes.hpp"
#include "common/sim/dice.hpp"

namespace arcade::client {
namespace {

constexpr float kReleaseSeconds = 0.04F;
constexpr std::size_t kCycleSteps = 256;

/// One cycle, with its first step repeated at the end. It leaves out the harmonics that the sample
/// rate cannot carry, which would come back as wrong notes.
std::array<float, kCycleSteps + 1> cycleOf(const Instrument& instrument, float cyclesPerSample) {
  static const auto sines = [] {
    std::array<float, kCycleSteps> table{};
    for (std::size_t step = 0; step < kCycleSteps; ++step)
      table.at(step) = std::sin(2 * kPi * static_cast<float>(step) / kCycleSteps);
    return table;
  }();
  std::array<float, kCycleSteps + 1> cycle{};
  for (std::size_t number = 1;
       number <= instrument.harmonics.size() && static_cast<float>(number) * cyclesPerSample < 0.5F;
       ++number) {
    for (std::size_t step = 0; step < cycle.size(); ++step)
      cycle[step] += instrument.harmonics[number - 1] * sines[step * number % kCycleSteps];
  }
  return cycle;
}

}  // namespace

Tape::Tape(float seconds, int samplesPerSecond)
    : samplesPerSecond_(static_cast<float>(samplesPerSecond)),
      wave_(static_cast<std::size_t>(seconds * samplesPerSecond_)) {}

template <class Level>
void Tape::add(float atSeconds, float seconds, Level levelAt) {
  std::size_t index = static_cast<std::size_t>(atSeconds * samplesPerSecond_) % wave_.size();
  const auto count = static_cast<int>(seconds * samplesPerSecond_);
  const float secondsPerSample = 1 / samplesPerSecond_;
  for (int sample = 0; sample < count; ++sample) {
    wave_[index] += levelAt(static_cast<float>(sample) * secondsPerSample);
    if (++index == wave_.size()) index = 0;
  }
}

void Tape::note(const Instrument& instrument, int midiNote, float atSeconds, float seconds,
                float volume) {
  const float cyclesPerSample =
      440 * twoToThe(static_cast<float>(midiNote - 69) / 12) / samplesPerSecond_;
  const auto cycle = cycleOf(instrument, cyclesPerSample);
  const float decay = twoToThe(-1 / (instrument.halfLifeSeconds * samplesPerSecond_));
  float phase = 0;
  add(atSeconds, seconds, [&](float age) {
    const auto step = static_cast<std::size_t>(phase);
    const float level = mix(cycle[step], cycle[step + 1], phase - static_cast<float>(step));
    phase += cyclesPerSample * kCycleSteps;
    if (phase >= kCycleSteps) phase -= kCycleSteps;
    volume *= decay;
    return level * volume *
           std::min({age / instrument.attackSeconds, (seconds - age) / kReleaseSeconds, 1.0F});
  });
}

void Tape::kick(float atSeconds, float volume) {
  constexpr float kSeconds = 0.14F;
  float phase = 0;
  add(atSeconds, kSeconds, [&](float age) {
    const float left = 1 - age / kSeconds;
    phase += 2 * kPi * (52 + 170 * left * left * left) / samplesPerSecond_;
    return std::sin(phase) * left * volume;
  });
}

void Tape::hiss(float atSeconds, float seconds, float brightness, float volume) {
  Dice dice(0, 0);
  float low = 0;
  add(atSeconds, seconds, [&](float age) {
    const float white = static_cast<float>(dice.between(-1000, 1000)) / 1000;
    low = mix(low, white, 0.45F);
    const float left = 1 - age / seconds;
    return mix(low, white - low, brightness) * left * left * volume;
  });
}

std::vector<std::int16_t> Tape::samples() const {
  std::vector<std::int16_t> samples(wave_.size());
  std::transform(wave_.begin(), wave_.end(), samples.begin(), [](float level) {
    return static_cast<std::int16_t>(std::clamp(level, -1.0F, 1.0F) * 32'767);
  });
  return samples;
}

}  // namespace arcade::client
