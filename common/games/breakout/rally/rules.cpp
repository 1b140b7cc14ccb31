#include "common/games/breakout/rally/rules.hpp"

#include "common/sim/trig.hpp"

namespace arcade {
namespace {

using Ball = BreakoutRally::Ball;

constexpr const rally::Grid& kGrid = BreakoutRally::kGrid;
constexpr Milli kRadius = BreakoutRally::kRadius;
constexpr Milli kPaddleSpeed = px(14);
constexpr Milli kPaddleDepth = px(16);
constexpr int kBoostedBallPercent = 125;

// From the vertical.
constexpr Angle kLeastAngle = 140'000;
constexpr Angle kGreatestAngle = 800'000;

constexpr Tick kBrickDashTicks = 3;
constexpr int kBrickCharge = 1;

Point upwardsAt(Angle angle) {
  return {BreakoutRally::kBallSpeed * sine(angle) / kTrigOne,
          -BreakoutRally::kBallSpeed * cosine(angle) / kTrigOne};
}

void addBall(BreakoutRally& state, Point at, Angle angle) {
  if (state.ballCount == BreakoutRally::kMaxBalls) return;
  at = {std::clamp(at.x, kRadius, rally::kTopViewWidth - kRadius), std::max(at.y, kRadius)};
  state.slots.at(state.ballCount++) = {at, upwardsAt(angle)};
}

/// Bombs and eels break other bricks, which may be bombs too. Each brick breaks only once.
void breakBrick(BreakoutRally& state, int slice, int cell) {
  const char brick = state.brickAt(slice, cell);
  if (brick == ' ') return;
  const Point middle = state.boxOf(slice, cell).centre();
  state.broken.add(slice, cell);
  state.status.dash(kBrickDashTicks);
  state.status.earn(state.run, brick == 'o' ? state.run.tuning().coinCharge : kBrickCharge);
  if (brick == '*') {
    for (int other = 0; other < 9; ++other)
      breakBrick(state, slice + other / 3 - 1, cell + other % 3 - 1);
  } else if (brick == '-') {
    for (int other = 0; other < kGrid.cellsPerSlice; ++other) breakBrick(state, slice, other);
  } else if (brick == 'M') {
    for (const Angle angle : {-kGreatestAngle, kGreatestAngle}) addBall(state, middle, angle);
    state.multiBallTicks = BreakoutRally::kMultiBallTicks;
  } else if (brick == 'W') {
    state.wideTicks = BreakoutRally::kWideTicks;
  }
  const bool plain = brick == '#' || brick == 'H';
  state.run.cue(brick == '*' || brick == '-' ? Cue::Blast
                : plain                      ? Cue::Score
                                             : Cue::Pickup,
                middle);
}

/// Hits whatever brick is at `point`. True if the ball bounces off it.
bool hit(BreakoutRally& state, Ball& ball, Point point) {
  const int slice = kGrid.sliceAt(state.climbed + BreakoutRally::kCrumbleY - point.y);
  const int cell = kGrid.cellAt(point.x);
  const char brick = state.brickAt(slice, cell);
  if (brick == ' ') return false;
  const bool pierces = state.status.boosting || ball.smashes > 0;
  if (brick == 'H' && !pierces && !state.isCracked(slice, cell)) {
    state.cracked.add(slice, cell);
    state.run.cue(Cue::Bounce);
    return true;
  }
  if (ball.smashes > 0) --ball.smashes;
  breakBrick(state, slice, cell);
  return !pierces;
}

void meetPaddle(BreakoutRally& state, Ball& ball) {
  const Milli reach = state.paddleHalfWidth() + kRadius;
  const Milli offset = ball.at.x - state.paddleX;
  const Milli depth = ball.at.y + kRadius - BreakoutRally::kPaddleY;
  const Milli fromMiddle = std::abs(offset);
  if (ball.velocity.y <= 0 || depth < 0 || depth > kPaddleDepth + kRadius || fromMiddle > reach)
    return;

  const Angle angle = ramp(kLeastAngle, kGreatestAngle, fromMiddle, reach);
  ball.velocity = upwardsAt(offset < 0 ? -angle : angle);
  ++state.returns;
  const bool tip = fromMiddle * 100 >= state.paddleHalfWidth() * (100 - BreakoutRally::kTipPercent);
  ball.smashes = tip ? BreakoutRally::kSmashBricks : 0;
  if (tip) {
    state.status.dash(state.run.tuning().dashTicks);
    state.status.closeCall(state.run, ball.at);
  } else {
    state.run.cue(Cue::Action);
  }
}

void move(BreakoutRally& state, Ball& ball) {
  const int percent =
      (state.status.boosting ? kBoostedBallPercent : 100) * state.status.battle.tempoPercent / 100;
  const auto leading = [](Milli speed) { return speed < 0 ? -kRadius : kRadius; };

  const Milli x = ball.at.x + ball.velocity.x * percent / 100;
  if (x < kRadius || x > rally::kTopViewWidth - kRadius ||
      hit(state, ball, {x + leading(ball.velocity.x), ball.at.y})) {
    ball.velocity.x = -ball.velocity.x;
  } else {
    ball.at.x = x;
  }
  const Milli y = ball.at.y + ball.velocity.y * percent / 100;
  if (y < kRadius || hit(state, ball, {ball.at.x, y + leading(ball.velocity.y)})) {
    ball.velocity.y = -ball.velocity.y;
  } else {
    ball.at.y = y;
  }
}

void moveBalls(BreakoutRally& state) {
  if (state.multiBallTicks == 1) state.ballCount = 1;
  if (state.multiBallTicks > 0) --state.multiBallTicks;
  // By index, since a brick may add balls on the way.
  for (int index = 0; index < state.ballCount; ++index) {
    Ball& ball = state.slots.at(index);
    if (index > 0 && ball.at.y > BreakoutRally::kCrumbleY)
      ball.velocity.y = -std::abs(ball.velocity.y);
    move(state, ball);
  }
  const Point at = state.slots[0].at;
  if (at.y < BreakoutRally::kBottomY) return meetPaddle(state, state.slots[0]);
  state.status.crash(state.run, at);
  state.ballCount = 0;
  state.serveTicks = static_cast<std::int16_t>(rally::stunTicksOf(state.run));
}

}  // namespace

Milli BreakoutRally::paddleHalfWidth() const {
  const Milli usual = wideTicks > 0 ? px(62) : px(44);
  if (!track.endless()) return usual;
  // A battle starts with a wider paddle, since three lost balls would end a newcomer's at once.
  const Milli whole = usual + ramp(px(34), -px(8), run.tick, 100 * Milli{kTicksPerSecond});
  return status.battle.suffers(battle::Hindrance::Handling) ? whole * 65 / 100 : whole;
}

std::array<int, 2> BreakoutRally::slicesInView() const {
  return {kGrid.sliceAt(climbed + kGrid.sliceLength / 2), kGrid.sliceAt(climbed + kCrumbleY)};
}

char BreakoutRally::brickAt(int slice, int cell) const {
  const auto [first, last] = slicesInView();
  if (slice < first || slice > last) return ' ';
  const char brick = track[slice][cell];
  return brick == ' ' || broken.has(slice, cell, kGrid.sliceAt(climbed)) ? ' ' : brick;
}

Box BreakoutRally::boxOf(int slice, int cell) const {
  return {cell * kGrid.cellWidth, climbed + kCrumbleY - (slice + 1) * kGrid.sliceLength,
          kGrid.cellWidth, kGrid.sliceLength};
}

void BreakoutRally::step(Controls controls) {
  status.advance(run, controls.action);
  if (wideTicks > 0) --wideTicks;
  paddleX = rally::steered(paddleX, controls.steering, kPaddleSpeed, 0);

  const int fromSlice = kGrid.sliceAt(climbed);
  climbed += status.paced(run.tuning().speed);
  broken.follow(fromSlice, kGrid.sliceAt(climbed));
  cracked.follow(fromSlice, kGrid.sliceAt(climbed));

  if (ballCount > 0) {
    moveBalls(*this);
  } else if (serveTicks > 0) {
    --serveTicks;
  } else {
    const bool leftwards = paddleX > rally::kTopViewWidth / 2;
    addBall(*this, {paddleX, kPaddleY - kRadius}, (leftwards ? -2 : 2) * kLeastAngle);
    run.cue(Cue::Action);
  }
  status.enterAct(run, track.actAt(climbed));
}

Sketch BreakoutRally::sketch() const {
  Sketch sketch = status.sketch(progress());
  sketch.things.push_back(
      {"paddle", {paddleX - paddleHalfWidth(), kPaddleY, 2 * paddleHalfWidth(), kPaddleDepth}, -1});
  for (const Ball& ball : balls())
    sketch.things.push_back({"ball", boxAround(ball.at, kRadius), -2 - (&ball - slots.data())});
  const auto [first, last] = slicesInView();
  for (int slice = first; slice <= last; ++slice) {
    for (int cell = 0; cell < kGrid.cellsPerSlice; ++cell) {
      if (const char brick = brickAt(slice, cell); brick != ' ')
        sketch.things.push_back({rally::kindOf(kGrid, brick), boxOf(slice, cell),
                                 rally::Cell{brick, slice, cell}.key()});
    }
  }
  return sketch;
}

}  // namespace arcade
