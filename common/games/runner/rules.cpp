#include "common/games/runner/rules.hpp"

#include <algorithm>

namespace arcade {
namespace {

using runner::Row;

std::uint32_t coinBit(const Runner& state, const Row& row, bool high) {
  const int bit = 2 * (row.index - state.oldestRow.index) + (high ? 1 : 0);
  return bit < 32 ? 1U << static_cast<unsigned>(bit) : 0;
}

void takeCoin(Runner& state, const Row& row, const std::optional<Point>& coin, bool high) {
  if (!coin || !circleTouches(*coin, runner::kCoinRadius, state.box())) return;
  const int points = high ? Runner::kHighCoinScore : Runner::kLoneCoinScore;
  state.takenCoins |= coinBit(state, row, high);
  state.run.score += points;
  state.run.cue(Cue::Pickup, *coin);
  if (state.run.mode == Mode::Sprint) {
    state.burstTicks =
        std::min(state.burstTicks + points * Runner::kBurstTicksPerPoint, Runner::kMaxBurstTicks);
    state.run.cue(Cue::Boost);
  }
}

void hit(Runner& state) {
  if (state.run.mode == Mode::Survival) {
    state.run.crash(state.box().centre());
    return;
  }
  static_assert(
      Runner::kStumbleTicks * Runner::kStumbleSpeed > runner::kRunnerSize + runner::kObstacleWidth,
      "a stumble must carry the runner past the obstacle");
  state.stumbleTicks = Runner::kStumbleTicks;
  state.burstTicks = 0;
  state.run.cue(Cue::Crash, state.box().centre());
}

void meetRow(Runner& state, const Row& row, Milli previousX) {
  if (row.coinMayTouch(state.box())) {
    const runner::Coins coins = state.coinsLeft(row);
    takeCoin(state, row, coins.lone, false);
    takeCoin(state, row, coins.high, true);
  }

  for (int n = 0; n < row.length; ++n) {
    const Box obstacle = row.obstacle(n);
    const Milli rightEdge = obstacle.x + obstacle.width;
    if (state.stumbleTicks > 0) return;
    if (overlaps(state.box(), obstacle)) {
      hit(state);
      return;
    }
    if (previousX < rightEdge && rightEdge <= state.x) {
      ++state.run.score;
      state.run.cue(Cue::Score, obstacle.centre());
    }
  }
}

}  // namespace

Runner Runner::start(Run run) {
  Runner state{.run = run};
  state.oldestRow = state.nearRow = state.track().first();
  return state;
}

Milli Runner::speed() const {
  if (run.mode == Mode::Survival) return runner::speedAt(x);
  if (stumbleTicks > 0) return kStumbleSpeed;
  return burstTicks > 0 ? runner::kBurstSpeed : runner::kStartSpeed;
}

void Runner::step(Controls controls) {
  if (jumpTick > 0) {
    jumpTick = (jumpTick + 1) % runner::kJumpTicks;
    if (jumpTick == 0) run.cue(Cue::Bounce);
  } else if (controls.action) {
    jumpTick = 1;
    run.cue(Cue::Action);
  }

  const Milli previousX = x;
  x += speed();
  burstTicks = std::max(burstTicks - 1, 0);
  stumbleTicks = std::max(stumbleTicks - 1, 0);

  if (oldestRow.endX() < x - kTrail) {
    oldestRow = track().after(oldestRow);
    takenCoins >>= 2U;
  }
  // A high coin hangs at most this far beyond its row.
  while (nearRow.endX() + px(60) < previousX) nearRow = track().after(nearRow);
  forEachRow(nearRow, x, [&](const Row& row) { meetRow(*this, row, previousX); });
}

runner::Coins Runner::coinsLeft(const Row& row) const {
  runner::Coins coins = track().coins(row);
  if ((takenCoins & coinBit(*this, row, false)) != 0) coins.lone.reset();
  if ((takenCoins & coinBit(*this, row, true)) != 0) coins.high.reset();
  return coins;
}

Sketch Runner::sketch() const {
  Sketch sketch{.readings = {{"speed", speed()}}};
  const Milli rightEdge = x + px(runner::kViewWidthPx - runner::kScreenXPx);
  const auto show = [&](std::string_view kind, const Box& thing) {
    if (thing.x + thing.width > x && thing.x < rightEdge) sketch.things.push_back({kind, thing});
  };
  forEachRow(rightEdge, [&](const Row& row) {
    const runner::Coins coins = coinsLeft(row);
    if (coins.lone) show("coin", boxAround(*coins.lone, runner::kCoinRadius));
    for (int n = 0; n < row.length; ++n) show("obstacle", row.obstacle(n));
    if (coins.high) show("coin", boxAround(*coins.high, runner::kCoinRadius));
  });
  return sketch;
}

}  // namespace arcade
