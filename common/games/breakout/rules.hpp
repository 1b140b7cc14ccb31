#pragma once

#include "common/games/breakout/wall.hpp"
#include "common/games/game.hpp"

namespace arcade {

/// Positions are in the view, with y pointing down.
struct Breakout {
  static constexpr GameInfo kInfo{
      .id = "breakout", .viewWidthPx = 480, .viewHeightPx = 320, .steers = true};
  static constexpr Milli kWidth = px(kInfo.viewWidthPx);
  static constexpr Milli kHeight = px(kInfo.viewHeightPx);
  static constexpr Milli kRadius = px(10);
  static constexpr Point kServeFrom{px(240), px(290)};
  static constexpr Milli kPaddleWidth = px(75);
  static constexpr Milli kPaddleHeight = px(10);
  static constexpr Milli kKeySpeed = px(7);
  /// The ball's y when it lies on the paddle.
  static constexpr Milli kLandingY = kHeight - kPaddleHeight - kRadius;
  /// The greatest distance between the centres of ball and paddle at which they touch.
  static constexpr Milli kReach = kPaddleWidth / 2 + kRadius;
  static constexpr Milli kStartSpeed = 2'829;  ///< The length of (2, -2).
  static constexpr Milli kTopSpeed = px(9);
  static constexpr int kLives = 3;
  static constexpr int kPearlScore = 3;
  static constexpr Tick kServeTicks = 90;
  static constexpr Tick kFirstAirTicks = 40 * kTicksPerSecond;
  static constexpr Tick kAirlessTick = 20 * 60 * kTicksPerSecond;

  /// For animation. Like cues, these are not in `fields` and the rules never read them.
  struct Recent {
    Tick bounceTick = -kTicksPerSecond;
    Tick wallTick = -kTicksPerSecond;
    Tick brickTick = -kTicksPerSecond;
    std::int32_t brick = 0;
  };

  Run run;
  Point ball = kServeFrom;  ///< Its centre.
  Point velocity;
  Milli paddleX = kWidth / 2;  ///< Its centre.
  std::int32_t wallIndex = 0;
  breakout::Bricks bricks = 0;
  std::int32_t lives = kLives;
  Tick serveTicks = kServeTicks;  ///< Until the ball serves itself, or 0 while it is in play.
  Tick breathTicks = 0;           ///< Since the last brick or serve.
  Recent recent;

  static Breakout start(Run run);
  void step(Controls controls);
  Point position() const { return paddle().centre(); }
  Sketch sketch() const;

  Box paddle() const {
    return {paddleX - kPaddleWidth / 2, kHeight - kPaddleHeight, kPaddleWidth, kPaddleHeight};
  }
  breakout::Bricks pearls() const { return breakout::wallOf(run.seed, wallIndex).pearls; }
  /// The speed that a serve or the paddle gives the ball now.
  Milli speed() const;
  /// How long the ball may now go without breaking a brick. It runs down to nothing, which ends
  /// even the run of a player who never misses.
  Tick airTicks() const;
  /// The velocity of a ball that lands `offset` to the right of the paddle's centre.
  Point reboundAt(Milli offset) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    wire(self.paddleX, kPaddleWidth / 2, kWidth - kPaddleWidth / 2);
    wire(self.ball.x, kRadius, kWidth - kRadius);
    wire(self.ball.y, kRadius, kHeight + kRadius + kTopSpeed);
    wire(self.velocity.x, -kTopSpeed, kTopSpeed);
    wire(self.velocity.y, -kTopSpeed, kTopSpeed);
    wire(self.wallIndex, 0, kMaxRunTicks);
    wire(self.bricks, 0, breakout::fullRows(breakout::kMaxRows));
    wire(self.lives, 0, kLives);
    wire(self.serveTicks, 0, kServeTicks);
    wire(self.breathTicks, 0, kFirstAirTicks);
  }
};

Controls autopilot(const Breakout& state, Pilot pilot);

}  // namespace arcade
