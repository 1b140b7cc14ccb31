#pragma once

#include "common/games/rally/top_view.hpp"

namespace arcade {

/// A climb to the surface through walls of coral. Every brick that the player breaks speeds the
/// climb up, and those that are left crumble at a line, so nobody hunts for a last brick.
struct BreakoutRally {
  static constexpr auto kLegend = std::to_array<rally::Tile>({
      {'#', "brick"},
      {'H', "shell"},  // Takes two hits.
      {'*', "bomb"},   // Breaks its neighbours.
      {'-', "eel"},    // Breaks its row.
      {'M', "multi_ball"},
      {'W', "wide_paddle"},
      {'o', "pearl"},
  });
  static constexpr rally::Grid kGrid{.direction = rally::Grid::Direction::Upwards,
                                     .slicesPerSection = 12,
                                     .cellsPerSlice = 8,
                                     .sliceLength = px(26),
                                     .cellWidth = px(50),
                                     .mirrors = true,
                                     .legend = kLegend};
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is `constinit`.
  static const GameInfo kInfo;  ///< The first version.
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is `constinit`.
  static const GameInfo kVersion2;
  static constexpr Milli kRadius = px(8);
  static constexpr Milli kCrumbleY = px(338);
  static constexpr Milli kPaddleY = px(500);  ///< Of its top.
  static constexpr Milli kBottomY = px(rally::kTopViewHeightPx);
  /// The share of each half of the paddle, in percent, that makes a smash.
  static constexpr int kTipPercent = 45;
  static constexpr Milli kBallSpeed = 6400;
  static constexpr int kMaxBalls = 3;
  static constexpr int kSmashBricks = 5;
  static constexpr Tick kWideTicks = 8 * kTicksPerSecond;
  static constexpr Tick kMultiBallTicks = 3 * kTicksPerSecond;
  static constexpr Tick kServeTicks = 50;

  struct Ball {
    Point at;
    Point velocity;
    std::int8_t smashes = 0;  ///< How many more bricks it goes through without bouncing.
  };

  Run run;
  rally::Track track;
  rally::Status status;
  Milli climbed = 0;
  Milli paddleX = rally::kTopViewWidth / 2;
  /// The first is the player's. The others are spares, which stay above the crumble line.
  std::array<Ball, kMaxBalls> slots{};
  std::int8_t ballCount = 0;
  std::int16_t serveTicks = kServeTicks;  ///< While there is no ball.
  std::int16_t wideTicks = 0;
  std::int16_t multiBallTicks = 0;  ///< Until the spare balls pop.
  std::uint8_t returns = 0;  ///< Counts the paddle's hits, and wraps. Bots draw their errors by it.
  rally::HitCells broken;
  rally::HitCells cracked;

  void step(Controls controls);
  Point position() const { return {paddleX, kPaddleY}; }
  Milli progress() const { return climbed; }
  std::uint64_t pose() const {
    return rally::poseOf({paddleX / px(16), slots[0].at.x / px(40), slots[0].at.y / px(40),
                          slots[0].velocity.x / 400});
  }
  Sketch sketch() const;

  std::span<const Ball> balls() const { return std::span(slots).first(ballCount); }
  Milli paddleHalfWidth() const;
  /// The first slice that has not crumbled, and the last that is in view.
  std::array<int, 2> slicesInView() const;
  /// A space if the brick is broken or out of view.
  char brickAt(int slice, int cell) const;
  bool isCracked(int slice, int cell) const {
    return cracked.has(slice, cell, kGrid.sliceAt(climbed));
  }
  Box boxOf(int slice, int cell) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    rally::Status::fields(self.status, wire);
    wire(self.climbed, 0, rally::kFarthest);
    wire(self.paddleX, 0, rally::kTopViewWidth);
    wire(self.ballCount, 0, kMaxBalls);
    for (auto& ball : std::span(self.slots).first(self.ballCount)) {
      wire(ball.at.x, kRadius, rally::kTopViewWidth - kRadius);
      wire(ball.at.y, kRadius, kBottomY);
      wire(ball.velocity.x, -kBallSpeed, kBallSpeed);
      wire(ball.velocity.y, -kBallSpeed, kBallSpeed);
      wire(ball.smashes, 0, kSmashBricks);
    }
    wire(self.serveTicks, 0, rally::Status::kStunTicks);
    wire(self.wideTicks, 0, kWideTicks);
    wire(self.multiBallTicks, 0, kMultiBallTicks);
    wire(self.returns, 0, 0xFF);
    rally::HitCells::fields(self.broken, wire);
    rally::HitCells::fields(self.cracked, wire);
  }
};

Controls autopilot(const BreakoutRally& state, Pilot pilot);

}  // namespace arcade
