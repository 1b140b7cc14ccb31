#include "common/games/game_list.hpp"

namespace arcade {

std::span<const GameInfo* const> allGames() {
  static constexpr std::array kVersions{
      &Runner::kInfo,   &RunnerRally::kInfo,   &Flappy::kInfo,  &FlappyRally::kInfo,
      &Breakout::kInfo, &BreakoutRally::kInfo, &Shooter::kInfo, &ShooterRally::kInfo,
      &Swing::kInfo,    &SwingRally::kInfo};
  return kVersions;
}

}  // namespace arcade
