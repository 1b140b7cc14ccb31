#include "client/core/playback.hpp"

#include <algorithm>

namespace arcade::client {

void Playback::seek(double clock) {
  clock_ = std::clamp<double>(clock, 0, replay_.ticks);
  const auto tick = static_cast<Tick>(clock_);
  if (tick < present().tick()) timeline_ = timelineOf(replay_);
  timeline_.settle(tick);
  if (!atEnd()) return;
  Lane last = present();
  last.stop();
  timeline_.adopt(last);
}

void Playback::addAttacks(std::vector<AttackView>& attacks, int lane) const {
  constexpr Tick kNearTicks = 5 * kTicksPerSecond;
  const std::vector<Input>& inputs = replay_.inputs;
  auto input = std::partition_point(inputs.begin(), inputs.end(), [this](const Input& it) {
    return it.tick < clock_ - kNearTicks;
  });
  for (; input != inputs.end() && input->tick < clock_ + kNearTicks; ++input) {
    const auto attack = battle::Attack::of(*input);
    if (input->kind != InputKind::Attack || attack.kind >= std::ssize(replay_.course.game->attacks))
      continue;
    attacks.push_back({.to = lane,
                       .attack = attack,
                       .heardAt = static_cast<double>(attack.earned + limits::kSettleTicks)});
  }
}

}  // namespace arcade::client
