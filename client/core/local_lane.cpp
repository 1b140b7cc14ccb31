#include "client/core/local_lane.hpp"

#include <algorithm>

namespace arcade::client {

std::vector<Input> LocalLane::play(const Intent& intent) {
  // Presses within one tick take the ticks after it, but must not queue up for long.
  constexpr Tick kMaxQueuedPresses = 3;
  const Tick next = present().tick() + 1;
  std::vector<Input> inputs;
  if (present().over()) return inputs;

  for (int press = 0; press < intent.presses && lastPressTick_ < next + kMaxQueuedPresses;
       ++press) {
    lastPressTick_ = std::max(next, lastPressTick_ + 1);
    inputs.push_back({lastPressTick_, InputKind::Press});
  }
  // At most one change a tick, whatever the frame rate.
  if (steers_ && lastSteerTick_ < next && intent.steering != present().steering()) {
    lastSteerTick_ = next;
    inputs.push_back(intent.steering.asInput(next));
  }
  for (const Input& input : inputs) timeline_.add(input);
  return inputs;
}

}  // namespace arcade::client
