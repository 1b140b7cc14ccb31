#include "common/games/runner/course.hpp"

#include <algorithm>

#include "common/sim/dice.hpp"

namespace arcade::runner {
namespace {

constexpr int kFirstRowPx = 1100;
constexpr int kRowPitchPx = 56;
constexpr Milli kWarmUp = px(3'000);  ///< Ten seconds before the course gets any harder.
constexpr Milli kSpeedUp = px(90'000);
constexpr Milli kTightening = px(150'000);

constexpr int kSprintSlotPx = 460;
constexpr int kSprintShiftPx = 80;
constexpr std::int64_t kCoinDice = 1'000'000;
constexpr Milli kHighCoinY = px(272);
constexpr Milli kLoneCoinY = px(32);
constexpr int kLoneCoinShiftPx = 40;
static_assert(px(kSprintSlotPx - kSprintShiftPx) >= (kJumpTicks + 1) * kBurstSpeed,
              "at any sprint speed, one jump must be over before the next is due");
static_assert(kSprintSlotPx + kSprintShiftPx <= kMaxGapPx);
static_assert(kFirstRowPx + kSprintRows * kSprintSlotPx < kSprintLengthPx);

/// How many ticks late a player may be on every jump and still get through.
Tick spareTicksAt(Milli x) { return static_cast<Tick>(ramp(7, 1, x, kTightening)); }

/// The longest row that leaves a player a fair choice of ticks to jump on.
int longestRowAt(Milli x) {
  const std::int64_t choiceTicks = ramp(20, 4, x, kTightening);
  const Milli span = (kLastClearTick - kFirstClearTick - choiceTicks) * speedAt(x - px(1000));
  const Milli length = 1 + (span - kRunnerSize - kObstacleWidth) / px(kRowPitchPx);
  return static_cast<int>(std::clamp<Milli>(length, 1, kMaxRowLength));
}

/// This is why every course can be beaten. It imagines a runner who always jumps the spare ticks
/// after the earliest moment, and moves the row further on until that runner lands in time for it.
Row makePassable(Row row, Milli readyX) {
  const Milli slow = speedAt(px(row.xPx - 1000));
  const Milli fast = speedAt(px(row.xPx + 2000));
  const Milli spare = spareTicksAt(px(row.xPx)) * fast;

  const Milli shortfall = readyX + spare - takeOffFor(row, slow, fast).latest;
  const auto movePx = static_cast<std::int32_t>(std::max<Milli>(shortfall + 999, 0) / 1000);
  row.xPx += movePx;
  row.gapPx += movePx;

  const Milli jumpX = std::max(readyX, takeOffFor(row, slow, fast).earliest) + spare;
  row.landingPx = static_cast<std::int32_t>((jumpX + kJumpTicks * fast + 999) / 1000 - row.xPx);
  return row;
}

/// Each sprint row has a fixed stretch of the course, so every seed has the same number of rows.
Row sprintRow(Seed seed, int index, int previousXPx) {
  const int pastFinishPx = index < kSprintRows ? 0 : kSprintLengthPx;
  const int xPx = kFirstRowPx + pastFinishPx + index * kSprintSlotPx +
                  Dice(seed, index).between(0, kSprintShiftPx);
  return {.index = index, .xPx = xPx, .gapPx = std::min(xPx - previousXPx, kMaxGapPx)};
}

}  // namespace

Milli speedAt(Milli x) { return ramp(kStartSpeed, kTopSpeed, x - kWarmUp, kSpeedUp); }

Box Row::obstacle(int n) const {
  return {px(xPx + n * kRowPitchPx), 0, kObstacleWidth, kObstacleHeight};
}

bool Row::coinMayTouch(const Box& runner) const {
  const Milli loneX = px(xPx - gapPx / 2);
  return runner.y + runner.height >= kHighCoinY - kCoinRadius ||
         (runner.x + runner.width >= loneX - kCoinRadius &&
          runner.x <= loneX + px(kLoneCoinShiftPx) + kCoinRadius);
}

TakeOff takeOffFor(const Row& row, Milli slow, Milli fast) {
  return {.earliest = row.endX() - (kLastClearTick + 1) * slow,
          .latest = px(row.xPx) - kRunnerSize - (kFirstClearTick - 1) * fast};
}

Row Track::first() const {
  if (mode == Mode::Sprint) return sprintRow(seed, 0, 0);
  return makePassable({.xPx = kFirstRowPx, .gapPx = kMaxGapPx}, 0);
}

Row Track::proposedAfter(const Row& row) const {
  if (mode == Mode::Sprint) return sprintRow(seed, row.index + 1, row.xPx);
  const Milli lastX = row.obstacle(row.length - 1).x;
  // Gaps widen more slowly than the speed rises, so rows come sooner and sooner.
  const auto stretchPx = static_cast<int>((speedAt(lastX) - kStartSpeed) / 40);
  Dice dice(seed, row.index + 1);
  const int gapPx = dice.between(kMinGapPx, kMaxGapPx) + stretchPx;
  return {.index = row.index + 1,
          .xPx = static_cast<int>(lastX / 1000) + gapPx,
          .length = dice.between(1, longestRowAt(lastX)),
          .gapPx = gapPx};
}

Row Track::after(const Row& row) const {
  const Row proposed = proposedAfter(row);
  return mode == Mode::Sprint ? proposed : makePassable(proposed, px(row.xPx + row.landingPx));
}

Coins Track::coins(const Row& row) const {
  Dice dice(seed, kCoinDice + row.index);
  // Of each pair of rows, exactly one has a high coin, so all seeds offer the same points.
  const bool hasHigh = Dice(seed, -1 - row.index / 2).between(0, 1) == row.index % 2;
  Coins coins;
  if (hasHigh) {
    const Milli middle = (px(row.xPx) + row.endX()) / 2;
    // Near the top of a jump, and off centre: only a well-timed jump reaches it.
    const int side = dice.chance(50) ? 1 : -1;
    coins.high = Point{middle + side * px(dice.between(40, 70)), kHighCoinY};
  }
  if (mode == Mode::Sprint ? !hasHigh : row.gapPx >= 400) {
    coins.lone = Point{px(row.xPx - row.gapPx / 2 + dice.between(0, kLoneCoinShiftPx)), kLoneCoinY};
  }
  return coins;
}

}  // namespace arcade::runner
