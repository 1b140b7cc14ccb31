#include "common/games/breakout/rally/rules.hpp"

namespace arcade {
namespace {

using Ball = BreakoutRally::Ball;

constexpr const rally::Grid& kGrid = BreakoutRally::kGrid;
constexpr Milli kRadius = BreakoutRally::kRadius;
constexpr Milli kPaddleSpeed = px(14);
constexpr Milli kPaddleDepth = px(16);
constexpr int kBoostedBallPercent = 125;

constexpr Tick kBrickDashTicks = 3;
constexpr int kBrickCharge = 1;
constexpr int kUrchinCharge = 25;
constexpr int kHaulDragPercent = 30;
/// Keys move the paddle faster than this, and no ball does.
constexpr Milli kSpinSpeed = px(9);
constexpr int kSpinCharge = 30;
/// How fast the full assist draws the paddle to a ball that it would miss.
constexpr Milli kAssistSpeed = px(5);

void addBall(BreakoutRally& state, Point at, Angle angle) {
  if (state.ballCount == BreakoutRally::kMaxBalls) return;
  at = {std::clamp(at.x, kRadius, rally::kTopViewWidth - kRadius), std::max(at.y, kRadius)};
  state.slots.at(state.ballCount++) = {at, BreakoutRally::upwardsAt(angle)};
}

void payFor(BreakoutRally& state, char brick) {
  const rally::Tuning& tuning = state.run.tuning();
  state.status.dash(brick == '^' ? tuning.dashTicks : kBrickDashTicks);
  state.status.earn(state.run, brick == '$'                   ? tuning.prizeCharge
                               : brick == 'o' || brick == 'R' ? tuning.coinCharge
                                                              : kBrickCharge);
}

Cue cueOf(char brick) {
  if (brick == '^') return Cue::Dash;
  if (brick == '*' || brick == '-' || brick == 'R') return Cue::Blast;
  return brick == '#' || brick == 'H' || brick == 'x' ? Cue::Score : Cue::Pickup;
}

/// Bombs and eels break other bricks, which may be bombs too. Each brick breaks only once.
void breakBrick(BreakoutRally& state, int slice, int cell) {
  const char brick = state.brickAt(slice, cell);
  if (brick == ' ') return;
  const Point middle = state.boxOf(slice, cell).centre();
  const auto blast = [&state](int otherSlice, int otherCell) {
    if (state.brickAt(otherSlice, otherCell) != 'R') breakBrick(state, otherSlice, otherCell);
  };
  state.broken.add(slice, cell);
  payFor(state, brick);
  if (brick == '*') {
    for (int other = 0; other < 9; ++other) blast(slice + other / 3 - 1, cell + other % 3 - 1);
  } else if (brick == '-') {
    for (int other = 0; other < kGrid.cellsPerSlice; ++other) blast(slice, other);
  } else if (brick == 'M') {
    for (const int side : {-1, 1}) addBall(state, middle, side * BreakoutRally::kGreatestAngle);
    state.multiBallTicks = BreakoutRally::kMultiBallTicks;
  } else if (brick == 'W') {
    state.wideTicks = BreakoutRally::kWideTicks;
  } else if (brick == '$') {
    state.haulTicks = BreakoutRally::kHaulTicks;
  }
  state.run.cue(cueOf(brick), middle);
}

/// What the player's ball does to a vent, a treasure or an urchin.
void strike(BreakoutRally& state, int slice, int cell) {
  const bool urchin = state.brickAt(slice, cell) == 'x';
  if (urchin && state.stingTicks == 0) {
    state.broken.add(slice, cell);
    state.status.drain(kUrchinCharge);
    state.stingTicks = BreakoutRally::kStingTicks;
    state.run.cue(Cue::Bounce);
  } else {
    breakBrick(state, slice, cell);
  }
  if (state.spinning && !urchin) {
    state.status.earn(state.run, kSpinCharge);
    state.run.cue(Cue::Blast);
  }
  state.spinning = false;
}

int sliceAtY(const BreakoutRally& state, Milli y) {
  return kGrid.sliceAt(state.climbed + BreakoutRally::kCrumbleY - y);
}

/// Hits whatever brick is at `point`. True if the ball bounces off it.
bool hit(BreakoutRally& state, Ball& ball, Point point) {
  const int slice = sliceAtY(state, point.y);
  const int cell = kGrid.cellAt(point.x);
  const char brick = state.brickAt(slice, cell);
  if (brick == ' ') return false;
  if (brick == 'R' && !state.status.boosting) {
    // Rock can slide down over a ball, which must then be let out.
    if (state.brickAt(sliceAtY(state, ball.at.y), kGrid.cellAt(ball.at.x)) == 'R') return false;
    state.run.cue(Cue::Bounce);
    return true;
  }
  if (BreakoutRally::sendsBack(brick)) {
    // Nobody aims a spare ball, so it is never stung.
    if (&ball == state.slots.data()) {
      strike(state, slice, cell);
    } else {
      breakBrick(state, slice, cell);
    }
    ball.velocity.y = std::abs(ball.velocity.y);
    return false;
  }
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

void meetPaddle(BreakoutRally& state, Ball& ball, Milli paddleMove) {
  const Milli offset = ball.at.x - state.paddleX;
  const Milli depth = ball.at.y + kRadius - BreakoutRally::kPaddleY;
  if (ball.velocity.y <= 0 || depth < 0 || depth > kPaddleDepth + kRadius ||
      std::abs(offset) > state.reach())
    return;

  ball.velocity = BreakoutRally::returnFrom(offset, state.reach());
  ++state.returns;
  state.spinning = !state.hasFirstRules() && std::abs(paddleMove) >= kSpinSpeed;
  ball.smashes = state.isTip(offset) ? BreakoutRally::kSmashBricks : 0;
  if (ball.smashes == 0) return state.run.cue(Cue::Action);
  if (!state.hasFirstRules()) return state.run.cue(Cue::CloseCall, ball.at);
  state.status.dash(state.run.tuning().dashTicks);
  state.status.closeCall(state.run, ball.at);
}

void move(BreakoutRally& state, Ball& ball) {
  const int percent = state.ballPercent();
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

void moveBalls(BreakoutRally& state, Milli paddleMove) {
  if (state.multiBallTicks == 1) state.ballCount = 1;
  if (state.multiBallTicks > 0) --state.multiBallTicks;
  // By index, since a brick may add balls on the way.
  for (int index = 0; index < state.ballCount; ++index) {
    Ball& ball = state.slots.at(index);
    if (index > 0 && ball.at.y > BreakoutRally::kCrumbleY)
      ball.velocity.y = -std::abs(ball.velocity.y);
    move(state, ball);
  }
  Ball& own = state.slots[0];
  if (own.at.y < BreakoutRally::kBottomY) return meetPaddle(state, own, paddleMove);
  state.status.crash(state.run, own.at);
  state.spinning = false;
  if (state.hasFirstRules() || state.run.cued(Cue::Crash)) {
    state.ballCount = 0;
    state.serveTicks = static_cast<std::int16_t>(rally::stunTicksOf(state.run));
  } else {
    // A shield or the full assist has saved it.
    own = {{own.at.x, BreakoutRally::kBottomY - kRadius}, {own.velocity.x, -own.velocity.y}};
  }
}

/// Where the full assist puts a paddle that the player would move to `wantedX`. It leaves every
/// catch as it is, so the player still chooses where the ball goes.
Milli assisted(const BreakoutRally& state, Milli wantedX) {
  const auto landing = state.landing();
  if (!landing || state.slots[0].at.y < BreakoutRally::kCrumbleY) return wantedX;
  const Milli leeway = state.reach() - px(2);
  return std::clamp(wantedX, std::min(landing->x - leeway, state.paddleX + kAssistSpeed),
                    std::max(landing->x + leeway, state.paddleX - kAssistSpeed));
}

}  // namespace

int BreakoutRally::ballPercent() const {
  return (status.boosting ? kBoostedBallPercent : 100) * status.battle.tempoPercent / 100;
}

std::optional<BreakoutRally::Landing> BreakoutRally::landing() const {
  const Ball& ball = slots[0];
  const Milli fall = ball.velocity.y * ballPercent() / 100;
  if (ballCount == 0 || fall <= 0) return std::nullopt;
  const Milli ticks = std::max<Milli>((kPaddleY - kRadius - ball.at.y + fall - 1) / fall, 1);
  return Landing{betweenSides(ball.at.x + ball.velocity.x * ballPercent() / 100 * ticks),
                 static_cast<Tick>(ticks)};
}

std::uint64_t BreakoutRally::pose() const {
  // Of the paddle, all that matters is where on it the ball would land.
  const auto next = landing();
  const Milli offset = next ? next->x - paddleX : 0;
  const Milli step = std::abs(offset) > reach() ? reach() : px(8);
  const Ball& ball = slots[0];
  return rally::poseOf({floorDiv(offset, step), step, ball.at.x / px(40), ball.at.y / px(40),
                        ball.velocity.x / 400, int{next.has_value()}, int{spinning}});
}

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
  status.advance(run, controls.action, haulTicks > 0 ? kHaulDragPercent : 0);
  if (wideTicks > 0) --wideTicks;
  if (haulTicks > 0) --haulTicks;
  if (stingTicks > 0) --stingTicks;
  const Milli fromX = paddleX;
  const Milli wantedX = rally::steered(paddleX, controls.steering, kPaddleSpeed, 0);
  paddleX = run.assist == Assist::Full ? assisted(*this, wantedX) : wantedX;

  const int fromSlice = kGrid.sliceAt(climbed);
  climbed += status.paced(run.tuning().speed);
  broken.follow(fromSlice, kGrid.sliceAt(climbed));
  cracked.follow(fromSlice, kGrid.sliceAt(climbed));

  if (ballCount > 0) {
    moveBalls(*this, paddleX - fromX);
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
  if (!hasFirstRules()) {
    sketch.readings.push_back({"haul_ticks", px(haulTicks)});
    sketch.readings.push_back({"spinning", px(int{spinning})});
  }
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
