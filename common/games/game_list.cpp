#include "common/games/game_list.hpp"

namespace arcade {

std::span<const GameInfo* const> allGames() {
  static constexpr std::array kVersions{
      &Runner::kInfo,   &RunnerRally::kInfo,   &RunnerRally::kVersion2,
      &Flappy::kInfo,   &FlappyRally::kInfo,   &FlappyRally::kVersion2,
      &Breakout::kInfo, &BreakoutRally::kInfo, &BreakoutRally::kVersion2,
      &Shooter::kInfo,  &ShooterRally::kInfo,  &ShooterRally::kVersion2,
      &Swing::kInfo,    &SwingRally::kInfo,    &SwingRally::kVersion2};
  return kVersions;
}

}  // namespace arcade
