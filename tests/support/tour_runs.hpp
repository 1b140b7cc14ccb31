#pragma once

#include <algorithm>
#include <cmath>

#include "common/protocol/binary.hpp"
#include "common/protocol/ids.hpp"
#include "server/records/results.hpp"

namespace arcade::test {

/// What a person does who knows a line by heart: the same inputs, each early or late by a
/// bell-shaped error.
inline std::vector<Input> followed(std::vector<Input> line, double deviationMs, Seed seed) {
  Dice dice(seed, 2);
  for (Input& input : line) {
    // The sum of twelve such rolls has a deviation of 1,000.
    int sum = 0;
    for (int roll = 0; roll < 12; ++roll) sum += dice.between(-500, 500);
    const auto error = static_cast<Tick>(std::lround(sum * deviationMs * kTicksPerSecond / 1e6));
    input.tick = std::max(1, input.tick + error);
  }
  std::ranges::stable_sort(line, slotBefore);
  const auto sameSlot = [](const Input& a, const Input& b) { return !slotBefore(a, b); };
  line.erase(std::ranges::unique(line, sameSlot).begin(), line.end());
  return line;
}

inline std::vector<Input> shifted(std::vector<Input> inputs, Tick ticks) {
  for (Input& input : inputs) input.tick += ticks;
  return inputs;
}

/// As a room hands it to the store, which takes its result on trust.
inline server::FinishedRun finishOn(const Course& drawn, const PlayerId& player, std::uint64_t id,
                                    Tick ticks, std::span<const Input> inputs = {}) {
  InputLog log;
  for (const Input& input : inputs) log.append(input);
  return {.receipt = {hexOf(id), player},
          .name = "Name",
          .course = drawn,
          .inputLog = log.bytes(),
          .score = 7,
          .ticks = ticks,
          .outcome = Outcome::Finished,
          .kind = CourseKind::Drawn};
}

}  // namespace arcade::test
