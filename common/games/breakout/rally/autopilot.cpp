#include "common/games/breakout/rally/aim.hpp"

// It goes to where the ball will come down, and on the safe line meets it with the middle of the
// paddle. On the fast line it uses a tip under the first rules, and under later ones it aims.

namespace arcade {
namespace {

using Ball = BreakoutRally::Ball;

/// Enough to cross half of the paddle. Looking for a shot is dear, so it looks no sooner.
constexpr Tick kAimTicks = 5;

Milli offsetTowardsMiddle(const BreakoutRally& state, Milli x, int halfWidthPercent) {
  return (x < rally::kTopViewWidth / 2 ? 1 : -1) * state.paddleHalfWidth() * halfWidthPercent / 100;
}

/// A miss counts too, or the pilot would make the same mistake again and again.
Milli catchError(const BreakoutRally& state, Pilot pilot, std::int32_t easy, std::int32_t medium,
                 std::int32_t hard) {
  return pilot.error(state.returns + 256 * state.status.crashes,
                     rally::errorSpread(pilot, state.status, easy, medium, hard));
}

Milli paddleForTip(const BreakoutRally& state, Pilot pilot, const Ball& ball) {
  const Milli drop =
      std::max<Milli>(BreakoutRally::kPaddleY - BreakoutRally::kRadius - ball.at.y, 0);
  const Milli x = BreakoutRally::betweenSides(ball.at.x + ball.velocity.x * drop / ball.velocity.y);
  // A miss costs more in a battle, so there it aims less close to the end.
  const int tipPercent = state.track.endless() ? 58 : 80;
  const bool risks = rally::takesRisk(pilot, BreakoutRally::kGrid, state.climbed);
  return x - offsetTowardsMiddle(state, x, risks ? tipPercent : 20) +
         catchError(state, pilot, 170'000, 40'000, 5'000);
}

Milli paddleForShot(const BreakoutRally& state, Pilot pilot, BreakoutRally::Landing landing) {
  const bool aims =
      landing.ticks <= kAimTicks && rally::takesRisk(pilot, BreakoutRally::kGrid, state.climbed);
  // It holds still for the catch, and so leaves spin for a person to beat it with.
  if (aims && landing.ticks == 1 && std::abs(landing.x - state.paddleX) < state.reach())
    return state.paddleX;
  // Of the paddle's reach. The worse its hand, or the dearer a miss, the more it keeps in.
  const int mostPercent = state.track.endless() ? 50 : pilot.bySkill(62, 62, 85);
  const Milli offset = aims ? bestCatchOffset(state, landing, mostPercent)
                            : offsetTowardsMiddle(state, landing.x, 20);
  return landing.x - offset + catchError(state, pilot, 100'000, 42'000, 3'000);
}

}  // namespace

Controls autopilot(const BreakoutRally& state, Pilot pilot) {
  // Under later rules a full meter is worth the wait.
  if (!state.hasFirstRules() && pilot.skill == Skill::Hard && pilot.boostsAtMeter == 0)
    pilot.boostsAtMeter = rally::Status::kFullMeter;
  const bool boosts = rally::spendsBoost(pilot, state.status, state.track, state.climbed);
  if (state.balls().empty()) return {boosts, rally::aimingAt(rally::kTopViewWidth / 2)};
  const Ball& ball = state.balls().front();
  const auto landing = state.landing();
  // In coarse steps, since every change of aim is an input to relay.
  if (!landing) return {boosts, rally::aimingAt(ball.at.x / px(50) * px(50) + px(25))};
  const Milli x = state.hasFirstRules() ? paddleForTip(state, pilot, ball)
                                        : paddleForShot(state, pilot, *landing);
  return {boosts, rally::aimingAt(x / px(3) * px(3) + px(1))};
}

}  // namespace arcade
