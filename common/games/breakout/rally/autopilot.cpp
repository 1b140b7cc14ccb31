#include "common/games/breakout/rally/rules.hpp"

// It goes to where the ball will come down, and meets it with the middle of the paddle on the
// safe line, or with a tip on the fast one.

namespace arcade {
namespace {

using Ball = BreakoutRally::Ball;

/// Where a falling ball reaches the paddle, after bouncing off the sides.
Milli landingX(const Ball& ball) {
  constexpr Milli kSpan = rally::kTopViewWidth - 2 * BreakoutRally::kRadius;
  const Milli drop =
      std::max<Milli>(BreakoutRally::kPaddleY - BreakoutRally::kRadius - ball.at.y, 0);
  const Milli unfolded = ball.at.x + ball.velocity.x * drop / ball.velocity.y;
  return rally::kTopViewWidth / 2 +
         rally::zigzag(unfolded - rally::kTopViewWidth / 2, 2 * kSpan, kSpan / 2);
}

}  // namespace

Controls autopilot(const BreakoutRally& state, Pilot pilot) {
  const bool boosts = rally::spendsBoost(pilot, state.status, state.track, state.climbed);
  if (state.balls().empty()) return {boosts, rally::aimingAt(rally::kTopViewWidth / 2)};
  const Ball& ball = state.balls().front();
  // In coarse steps, since every change of aim is an input to relay.
  if (ball.velocity.y <= 0) return {boosts, rally::aimingAt(ball.at.x / px(50) * px(50) + px(25))};

  const Milli x = landingX(ball);
  const Milli towardsMiddle = x < rally::kTopViewWidth / 2 ? 1 : -1;
  // A miss costs more in a battle, so there it aims less close to the end.
  const int tipPercent = state.track.endless() ? 58 : 80;
  const Milli offset = rally::takesRisk(pilot, BreakoutRally::kGrid, state.climbed)
                           ? state.paddleHalfWidth() * tipPercent / 100
                           : state.paddleHalfWidth() * 20 / 100;
  // A miss counts too, or the pilot would make the same mistake again and again.
  const Milli error = pilot.error(state.returns + 256 * state.status.crashes,
                                  rally::errorSpread(pilot, state.status, 170'000, 40'000, 5'000));
  return {boosts, rally::aimingAt((x - towardsMiddle * offset + error) / px(3) * px(3) + px(1))};
}

}  // namespace arcade
