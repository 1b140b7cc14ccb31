#include "server/records/stretches.hpp"

#include <algorithm>
#include <functional>

#include "common/sim/dice.hpp"

namespace arcade::server {
namespace {

/// No two stretches of one kind begin closer together than this.
constexpr Tick kStartSpacingTicks = 150;
/// A held key, or a pointer that glides, repeats itself within this many inputs.
constexpr std::size_t kRhythmInputs = 3;

/// An input, apart from when the run began.
struct Beat {
  Tick tick = 0;
  std::uint64_t shape = 0;
  std::uint64_t rank = 0;  ///< The lowest of those nearby begins a stretch.
  bool tells = false;      ///< It does not just keep up a rhythm.
};

std::uint64_t mixed(std::uint64_t hash, std::uint64_t shape) {
  return Dice(0, static_cast<std::int64_t>(hash * 31 + shape)).next();
}

std::vector<Beat> beatsOf(std::span<const Input> inputs, const auto& belongs) {
  std::vector<Beat> beats;
  Input last;
  for (const Input& input : inputs) {
    if (!std::invoke(belongs, input)) continue;
    const auto change = static_cast<std::uint16_t>(input.value - last.value);
    const auto shape = static_cast<std::uint64_t>(input.tick - last.tick) << 24U |
                       static_cast<std::uint64_t>(input.kind) << 16U | change;
    const auto recent = std::span(beats).last(std::min(beats.size(), kRhythmInputs));
    const bool tells = std::ranges::count(recent, shape, &Beat::shape) == 0;
    const std::uint64_t before = recent.empty() ? 0 : recent.back().shape;
    beats.push_back({input.tick, shape,
                     mixed(mixed(before, shape), static_cast<std::uint16_t>(input.value)), tells});
    last = input;
  }
  return beats;
}

bool beginsStretch(std::span<const Beat> beats, std::size_t index) {
  const Beat& beat = beats[index];
  for (std::size_t after = index; after > 0; --after) {
    const Beat& other = beats[after - 1];
    if (other.tick <= beat.tick - kStartSpacingTicks) break;
    if (other.rank <= beat.rank) return false;
  }
  for (const Beat& other : beats.subspan(index + 1)) {
    if (other.tick >= beat.tick + kStartSpacingTicks) break;
    if (other.rank < beat.rank) return false;
  }
  return true;
}

/// A rhythm that goes on for longer than this says nothing about who keeps it.
constexpr Tick kLongestStretchTicks = 90 * kTicksPerSecond;

void addStretches(std::span<const Beat> beats, int leastInputs, std::vector<Stretch>& stretches) {
  for (std::size_t first = 0; first < beats.size(); ++first) {
    if (!beginsStretch(beats, first)) continue;
    Stretch stretch{.firstTick = beats[first].tick};
    int telling = 0;
    for (const Beat& beat : beats.subspan(first + 1)) {
      stretch.hash = mixed(stretch.hash, beat.shape);
      stretch.lastTick = beat.tick;
      telling += int{beat.tells};
      if (beat.tick > stretch.firstTick + kLongestStretchTicks) break;
      if (telling < leastInputs || beat.tick < stretch.firstTick + Stretch::kLeastTicks) continue;
      stretches.push_back(stretch);
      break;
    }
  }
}

}  // namespace

std::vector<Stretch> stretchesOf(std::span<const Input> inputs, int leastInputs) {
  std::vector<Stretch> stretches;
  for (const auto belongs : {&Input::isPress, &Input::isSteering})
    addStretches(beatsOf(inputs, belongs), leastInputs, stretches);
  // Otherwise a player who repeats a pattern would seem to echo whoever echoed its first time.
  std::ranges::stable_sort(stretches, {}, &Stretch::hash);
  stretches.erase(std::ranges::unique(stretches, {}, &Stretch::hash).begin(), stretches.end());
  return stretches;
}

std::vector<Stretch> stretchesOn(const Course& course, std::span<const Input> inputs) {
  if (!course.drawing) return stretchesOf(inputs);
  constexpr int kLeastWholeInputs = 16;
  const std::vector<Beat> beats = beatsOf(inputs, [](const Input& /*any*/) { return true; });
  if (std::ranges::count(beats, true, &Beat::tells) <= kLeastWholeInputs) return {};
  Stretch whole{.firstTick = beats.front().tick, .lastTick = beats.back().tick};
  for (const Beat& beat : std::span(beats).subspan(1)) whole.hash = mixed(whole.hash, beat.shape);
  return {whole};
}

}  // namespace arcade::server
