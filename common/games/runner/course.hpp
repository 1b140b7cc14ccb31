#pragma once

#include <cstdint>
#include <optional>

#include "common/games/catalog.hpp"
#include "common/sim/geometry.hpp"

// The runner's course. x runs along it from the start line, and y is the height above the ground.

namespace arcade::runner {

inline constexpr int kViewWidthPx = 1024;
inline constexpr int kViewHeightPx = 440;
inline constexpr int kGroundPx = 50;    ///< From the bottom of the view.
inline constexpr int kScreenXPx = 300;  ///< Leaves room for ghosts behind the runner.

inline constexpr Milli kRunnerSize = px(65);
inline constexpr Milli kObstacleWidth = px(50);
inline constexpr Milli kObstacleHeight = px(49);
inline constexpr Milli kCoinRadius = px(14);
inline constexpr Tick kJumpTicks = 45;
/// The ticks of a jump on which the runner is above an obstacle.
inline constexpr Tick kFirstClearTick = 3;
inline constexpr Tick kLastClearTick = 42;

inline constexpr Milli kStartSpeed = px(5);
inline constexpr Milli kTopSpeed = px(13);
inline constexpr Milli kBurstSpeed = px(8);
inline constexpr int kMinGapPx = 180;
inline constexpr int kMaxGapPx = 540;
inline constexpr int kMaxRowLength = 8;

inline constexpr int kSprintRows = 44;
inline constexpr int kSprintLengthPx = 22'000;

constexpr Milli jumpHeight(Tick n) { return n * (px(18) - 400 * Milli{n}); }

/// The survival speed, which depends only on how far the runner has come.
Milli speedAt(Milli x);

/// Obstacles that stand close enough together to take one jump, and the coins that go with them.
struct Row {
  std::int32_t index = 0;
  std::int32_t xPx = 0;
  std::int32_t length = 1;
  std::int32_t gapPx = 0;  ///< How far it is from the last obstacle of the row before.
  /// How far past `xPx` a runner lands who has been a little late on every jump so far.
  std::int32_t landingPx = 0;

  Box obstacle(int n) const;
  Milli endX() const { return obstacle(length - 1).x + kObstacleWidth; }
  /// False if no throw of the dice puts one of this row's coins within reach of `runner`.
  bool coinMayTouch(const Box& runner) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.index, 0, 10'000);
    wire(self.xPx, 0, 2'000'000);
    wire(self.length, 1, kMaxRowLength);
    wire(self.gapPx, 0, 2'000);
    wire(self.landingPx, 0, 2'000);
  }
};

struct Coins {
  std::optional<Point> lone;  ///< In the gap before the row.
  std::optional<Point> high;  ///< Above the row.
};

/// The range of x from which a jump clears a row, at any speed from `slow` to `fast`.
struct TakeOff {
  Milli earliest = 0;
  Milli latest = 0;
};
TakeOff takeOffFor(const Row& row, Milli slow, Milli fast);

struct Track {
  Seed seed = 0;
  Mode mode = Mode::Survival;

  Row first() const;
  Row after(const Row& row) const;
  Coins coins(const Row& row) const;

  /// The row that the dice propose, before `after` moves it far enough away to be passable.
  Row proposedAfter(const Row& row) const;
};

}  // namespace arcade::runner
