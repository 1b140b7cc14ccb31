#include "common/games/breakout/rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace arcade {
namespace {

using namespace breakout;

constexpr Milli kRadius = Breakout::kRadius;
/// A ball whose centre is lower than this meets the paddle's side, not its top.
constexpr Milli kLastSaveY = Breakout::kLandingY + px(4);
/// A tick's flight is cut into slices of about a pixel at most, so that no corner is skipped.
constexpr int kSlices = 8;
constexpr Tick kWarmUpTicks = 10 * kTicksPerSecond;
constexpr Tick kSpeedUpTicks = 6 * 60 * kTicksPerSecond;

void steer(Breakout& state, Steering steering) {
  const Milli wanted =
      steering.aiming ? px(steering.value) : state.paddleX + steering.value * Breakout::kKeySpeed;
  constexpr Milli kHalf = Breakout::kPaddleWidth / 2;
  state.paddleX = std::clamp(wanted, kHalf, Breakout::kWidth - kHalf);
}

void serve(Breakout& state) {
  const Milli diagonal = state.speed() * 707 / 1000;
  state.velocity = {diagonal, -diagonal};
  state.serveTicks = 0;
  state.recent.bounceTick = state.run.tick;
  state.run.cue(Cue::Action);
}

void loseLife(Breakout& state) {
  const Point at{state.ball.x, std::min(state.ball.y, Breakout::kHeight)};
  state.lives = std::max(state.lives - 1, 0);
  state.velocity = {};
  state.breathTicks = 0;
  if (state.lives == 0) return state.run.crash(at);
  state.run.cue(Cue::Crash, at);
  state.ball = Breakout::kServeFrom;
  state.serveTicks = Breakout::kServeTicks;
}

void bounce(Breakout& state, Point velocity) {
  state.velocity = velocity;
  state.recent.bounceTick = state.run.tick;
  state.run.cue(Cue::Bounce);
}

void meetEdges(Breakout& state) {
  const Milli insideX = std::clamp(state.ball.x, kRadius, Breakout::kWidth - kRadius);
  if (insideX != state.ball.x) {
    state.ball.x = 2 * insideX - state.ball.x;
    bounce(state, {-state.velocity.x, state.velocity.y});
  }
  if (state.ball.y < kRadius) {
    state.ball.y = 2 * kRadius - state.ball.y;
    bounce(state, {state.velocity.x, -state.velocity.y});
  }
}

void meetPaddleTop(Breakout& state, const Box& paddle) {
  if (state.velocity.y <= 0 || state.ball.y < Breakout::kLandingY || state.ball.y > kLastSaveY ||
      !circleTouches(state.ball, kRadius, paddle)) {
    return;
  }
  state.ball.y = Breakout::kLandingY;
  bounce(state, state.reboundAt(state.ball.x - state.paddleX));
}

/// Once the ball is too low to be saved, keeps it on its `side` of the paddle, however far the
/// paddle jumps. False if it does not fit between the paddle and the wall.
bool shoveAside(Breakout& state, int side) {
  if (state.ball.y <= kLastSaveY || side * (state.ball.x - state.paddleX) >= Breakout::kReach) {
    return true;
  }
  const Milli clearX = state.paddleX + side * Breakout::kReach;
  state.ball.x = std::clamp(clearX, kRadius, Breakout::kWidth - kRadius);
  if (side * state.velocity.x < 0) bounce(state, {-state.velocity.x, state.velocity.y});
  return state.ball.x == clearX;
}

/// From the nearest point of a brick to the ball's centre.
Point awayFrom(int brick, Point ball) {
  const Point nearest = nearestPoint(brickBox(brick), ball);
  return {ball.x - nearest.x, ball.y - nearest.y};
}

std::optional<int> nearestTouched(Bricks bricks, Point ball) {
  std::optional<int> nearest;
  Milli leastSquare = kRadius * kRadius + 1;
  forEachBrick(bricks, [&](int brick) {
    const Point away = awayFrom(brick, ball);
    const Milli square = away.x * away.x + away.y * away.y;
    if (square >= leastSquare) return;
    leastSquare = square;
    nearest = brick;
  });
  return nearest;
}

/// A corner counts as whichever face the ball meets more squarely. Only a sign of the velocity
/// changes, so a brick can never make the ball fly horizontally.
void breakBrick(Breakout& state, int brick) {
  const Point away = awayFrom(brick, state.ball);
  const bool towardsSide = away.x * state.velocity.x < 0;
  const bool towardsFace = away.y * state.velocity.y < 0;
  const bool side = towardsSide && (!towardsFace || std::abs(away.x) > std::abs(away.y));
  (side ? state.velocity.x : state.velocity.y) *= -1;

  const bool pearl = (state.pearls() & brickBit(brick)) != 0;
  state.bricks &= ~brickBit(brick);
  state.breathTicks = 0;
  state.run.score += pearl ? Breakout::kPearlScore : 1;
  state.run.cue(pearl ? Cue::Pickup : Cue::Score, brickBox(brick).centre());
  state.recent.bounceTick = state.recent.brickTick = state.run.tick;
  state.recent.brick = brick;
}

void fly(Breakout& state) {
  const Bricks near = bricksUnder(boxAround(state.ball, kRadius + Breakout::kTopSpeed + 1));
  for (int slice = 0; slice < kSlices; ++slice) {
    // The slices add up to the whole velocity, with nothing lost to rounding.
    const auto share = [slice](Milli whole) {
      return whole * (slice + 1) / kSlices - whole * slice / kSlices;
    };
    const Point from = state.ball;
    state.ball = {from.x + share(state.velocity.x), from.y + share(state.velocity.y)};
    meetEdges(state);
    meetPaddleTop(state, state.paddle());
    if (const std::optional<int> brick = nearestTouched(near & state.bricks, state.ball)) {
      breakBrick(state, *brick);
      state.ball = from;
    }
  }
}

/// The next wall waits until the ball is out of its way.
void rebuild(Breakout& state) {
  if (state.bricks != 0 || state.ball.y - kRadius <= kWallBottom) return;
  state.wallIndex = std::min(state.wallIndex + 1, kMaxRunTicks);
  state.bricks = wallOf(state.run.seed, state.wallIndex).bricks;
  state.recent.wallTick = state.run.tick;
  state.run.cue(Cue::Boost);
}

}  // namespace

Breakout Breakout::start(Run run) { return {.run = run, .bricks = wallOf(run.seed, 0).bricks}; }

Milli Breakout::speed() const {
  return ramp(kStartSpeed, kTopSpeed, run.tick - kWarmUpTicks, kSpeedUpTicks);
}

Tick Breakout::airTicks() const {
  return static_cast<Tick>(ramp(kFirstAirTicks, 0, run.tick, kAirlessTick));
}

Point Breakout::reboundAt(Milli offset) const {
  // The tangent of half the angle, in thousandths, gives an exact direction with no square root.
  // From 10° to 60° off the vertical: never straight up, which could repeat for ever.
  const std::int64_t tangent = ramp(88, 577, std::abs(offset), kReach);
  const std::int64_t square = tangent * tangent;
  const Milli across = speed() * 2'000 * tangent / (1'000'000 + square);
  return {offset < 0 ? -across : across, -speed() * (1'000'000 - square) / (1'000'000 + square)};
}

void Breakout::step(Controls controls) {
  const Milli previousX = paddleX;
  steer(*this, controls.steering);
  if (serveTicks > 0) {
    if (--serveTicks > 0 && !controls.action) return;
    serve(*this);
  }

  const int side = ball.x < previousX ? -1 : 1;
  Box swept = paddle();
  swept.x = std::min(previousX, paddleX) - kPaddleWidth / 2;
  swept.width += std::abs(paddleX - previousX);
  meetPaddleTop(*this, swept);

  ++breathTicks;
  fly(*this);
  rebuild(*this);
  if (!shoveAside(*this, side) || ball.y - kRadius >= kHeight || breathTicks >= airTicks()) {
    loseLife(*this);
  }
}

Sketch Breakout::sketch() const {
  const auto whole = [](std::int64_t count) { return count * 1000; };
  Sketch sketch{.readings = {{"ball_vx", velocity.x},
                             {"ball_vy", velocity.y},
                             {"lives", whole(lives)},
                             {"level", whole(wallIndex + 1)},
                             {"serve_ticks", whole(serveTicks)},
                             {"air_ticks", whole(std::max(airTicks() - breathTicks, 0))}},
                .things = {{"ball", boxAround(ball, kRadius), 0}, {"paddle", paddle(), 1}}};
  const Bricks precious = pearls();
  forEachBrick(bricks, [&](int brick) {
    sketch.things.push_back(
        {(precious & brickBit(brick)) != 0 ? "pearl" : "brick", brickBox(brick)});
  });
  return sketch;
}

}  // namespace arcade
