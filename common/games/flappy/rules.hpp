#pragma once

#include <array>

#include "common/games/game.hpp"

namespace arcade {

/// x runs along the course from the left edge of the first view, and y points down.
struct Flappy {
  static constexpr GameInfo kInfo{.id = "flappy", .viewWidthPx = 640, .viewHeightPx = 480};
  static constexpr Milli kFloorY = px(kInfo.viewHeightPx);
  static constexpr int kScreenXPx = 150;
  static constexpr Milli kRadius = px(20);
  static constexpr Milli kStartY = px(240);
  static constexpr Milli kFlapVelocity = px(-8);
  static constexpr Milli kGravity = 500;
  static constexpr Tick kHoverTicks = 120;
  static constexpr Tick kPipeTicks = 90;
  static constexpr int kPipeWidthPx = 20;
  static constexpr Milli kGap = px(180);
  static constexpr int kShortestUpperPx = 50;
  static constexpr int kLongestUpperPx = 250;
  /// At most two pipes are in the view. The others are remembered so that wide windows can draw
  /// them.
  static constexpr int kKeptPipes = 4;

  struct Pipe {
    int index = 0;
    Box upper;
    Box lower;

    constexpr Tick entryTick() const { return (index + 1) * kPipeTicks; }
  };

  Run run;
  std::int64_t flownPx = 0;
  Milli y = kStartY;
  Milli velocity = 0;
  bool hovering = true;
  std::array<std::int32_t, kKeptPipes> pipeScreenXPx{};  ///< Of their left edges, newest first.

  static Flappy start(Run run) { return {.run = run}; }
  void step(Controls controls);
  Point position() const { return {px(flownPx + kScreenXPx), y}; }
  Sketch sketch() const;

  static constexpr int speedPxAt(int score) { return 5 + score / 10; }
  int speedPx() const { return speedPxAt(run.score); }

  /// How many of the kept pipes have entered.
  int pipeCount() const { return std::min(run.tick / kPipeTicks, kKeptPipes); }
  /// `age` is 0 for the newest, and below `pipeCount()`.
  Pipe pipe(int age) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    constexpr int kTopSpeedPx = speedPxAt(kMaxRunTicks / kPipeTicks);
    wire(self.flownPx, 0, std::int64_t{kMaxRunTicks} * kTopSpeedPx);
    wire(self.y, 0, kFloorY);
    // A fall from the ceiling to the floor reaches 21 a tick.
    wire(self.velocity, kFlapVelocity, px(22));
    wire(self.hovering, 0, 1);
    // A crash takes back part of its tick's scroll, also for a pipe that has just entered.
    for (auto& xPx : self.pipeScreenXPx) {
      wire(xPx, std::int64_t{-kKeptPipes} * kPipeTicks * kTopSpeedPx,
           kInfo.viewWidthPx + kTopSpeedPx);
    }
  }
};

Controls autopilot(const Flappy& state, Pilot pilot);

}  // namespace arcade
