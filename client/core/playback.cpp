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

}  // namespace arcade::client
