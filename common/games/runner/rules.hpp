#pragma once

#include <type_traits>

#include "common/games/game.hpp"
#include "common/games/runner/course.hpp"

namespace arcade {

struct Runner {
  static constexpr GameInfo kInfo{.id = "runner",
                                  .viewWidthPx = runner::kViewWidthPx,
                                  .viewHeightPx = runner::kViewHeightPx,
                                  .modeSet = {Mode::Survival, Mode::Sprint},
                                  .finishLinePx = runner::kSprintLengthPx};
  static constexpr int kLoneCoinScore = 1;
  static constexpr int kHighCoinScore = 5;
  static constexpr Tick kBurstTicksPerPoint = 14;
  static constexpr Tick kMaxBurstTicks = 180;
  static constexpr Tick kStumbleTicks = 70;
  static constexpr Milli kStumbleSpeed = px(2);
  /// Rows are remembered until they are this far behind, so that wide windows can draw them.
  static constexpr Milli kTrail = px(700);

  Run run;
  Milli x = 0;        ///< Of the runner's left edge.
  Tick jumpTick = 0;  ///< Which tick of a jump this is, or 0 on the ground.
  Tick burstTicks = 0;
  Tick stumbleTicks = 0;
  runner::Row oldestRow;
  std::uint32_t takenCoins = 0;  ///< Two bits for each row from the oldest on: lone, then high.
  /// Where collision checks start, as every earlier row is behind the runner. It is only a cache,
  /// so it is not in `fields`.
  runner::Row nearRow;

  static Runner start(Run run);
  void step(Controls controls);
  Point position() const { return {x, runner::jumpHeight(jumpTick)}; }
  Sketch sketch() const;

  Box box() const { return {x, position().y, runner::kRunnerSize, runner::kRunnerSize}; }
  Milli speed() const;
  runner::Track track() const { return {run.seed, run.mode}; }
  runner::Coins coinsLeft(const runner::Row& row) const;

  /// Visits the remembered rows in order, through the first that starts beyond `untilX`: its lone
  /// coin may lie before that.
  template <class Visit>
  void forEachRow(Milli untilX, Visit visit) const {
    forEachRow(oldestRow, untilX, visit);
  }
  template <class Visit>
  void forEachRow(runner::Row row, Milli untilX, Visit visit) const {
    for (;; row = track().after(row)) {
      visit(row);
      if (px(row.xPx) > untilX) return;
    }
  }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.x, 0, kMaxRunTicks * runner::kTopSpeed);
    wire(self.jumpTick, 0, runner::kJumpTicks - 1);
    if (self.run.mode == Mode::Sprint) {
      wire(self.burstTicks, 0, kMaxBurstTicks);
      wire(self.stumbleTicks, 0, kStumbleTicks);
    }
    runner::Row::fields(self.oldestRow, wire);
    wire(self.takenCoins, 0, 0xFFFF'FFFF);
    if constexpr (!std::is_const_v<Self>) self.nearRow = self.oldestRow;
  }
};

Controls autopilot(const Runner& state, Pilot pilot);

}  // namespace arcade
