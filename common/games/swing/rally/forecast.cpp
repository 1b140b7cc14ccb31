#include "common/games/swing/rally/forecast.hpp"

namespace arcade::swing {
namespace {

constexpr Tick kForecastTicks = 130;
constexpr Tick kTicksBetweenGrabs = 4;

SwingRally afterPress(SwingRally state) {
  state.run.assist = Assist::None;
  state.run.cues = 0;
  state.status.recoveryTicks = state.status.battle.graceTicks = 0;
  state.step({.action = true});
  return state;
}

}  // namespace

bool grabIsSafe(const SwingRally& state) {
  SwingRally ahead = afterPress(state);
  for (Tick tick = 0; tick < kForecastTicks && ahead.stance == SwingRally::Stance::Roped; ++tick)
    ahead.step({});
  return ahead.stance != SwingRally::Stance::Lifted;
}

bool releaseIsSafe(const SwingRally& state) {
  SwingRally ahead = afterPress(state);
  for (Tick tick = 0; tick < kForecastTicks && ahead.stance == SwingRally::Stance::Flying; ++tick) {
    if (tick % kTicksBetweenGrabs == 0 && ahead.lanternInReach() && grabIsSafe(ahead)) return true;
    ahead.step({});
  }
  return ahead.stance != SwingRally::Stance::Lifted;
}

}  // namespace arcade::swing
