#include <array>

#include "common/games/game_list.hpp"

namespace arcade {

// The linker takes this in place of the list in game_list.cpp. A room plays the newest rules, and a
// recorded race gives its result only under the rules that it was played by.
std::span<const GameInfo* const> allGames() {
  static constexpr std::array kReleased{
      &Runner::kInfo,   &RunnerRally::kInfo,   &Flappy::kInfo,  &FlappyRally::kInfo,
      &Breakout::kInfo, &BreakoutRally::kInfo, &Shooter::kInfo, &ShooterRally::kInfo,
      &Swing::kInfo,    &SwingRally::kInfo};
  return kReleased;
}

}  // namespace arcade
