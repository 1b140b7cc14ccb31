#include "common/games/battle/status.hpp"

#include <algorithm>

namespace arcade::battle {
namespace {

constexpr int kPercentPerLevel = 5;
/// From here on the tempo rises faster, to bring the battle to an end.
constexpr Tick kEndgameTick = 120 * kTicksPerSecond;
constexpr Tick kEndgameTicksPerPercent = 60;

}  // namespace

void Status::advance(Tick tick, const Tuning& tuning) {
  if (graceTicks > 0) --graceTicks;
  for (std::int16_t& ticks : hindranceTicks) {
    if (ticks > 0) --ticks;
  }
  const int target = std::min(kFirstTempoPercent + tick / tuning.ticksPerPercent +
                                  std::max(tick - kEndgameTick, 0) / kEndgameTicksPerPercent +
                                  level * kPercentPerLevel,
                              kTopTempoPercent) +
                     (suffers(Hindrance::Rush) ? kRushPercent : 0);
  tempoPercent = static_cast<std::int16_t>(std::clamp(target, tempoPercent - 1, tempoPercent + 1));
}

void Status::suffer(Hindrance what) {
  hindranceTicks.at(static_cast<std::size_t>(what)) = kHindranceTicks;
}

void Status::earn(Tick tick, int gained) {
  charge = static_cast<std::int16_t>(std::min(charge + gained, 2 * kFullCharge));
  if (charge < kFullCharge || tick < earnedTick + kReloadTicks) return;
  charge -= kFullCharge;
  earnedTick = tick;
}

void Status::crash() {
  charge = 0;
  graceTicks = kGraceTicks;
  hindranceTicks = {};
}

}  // namespace arcade::battle
