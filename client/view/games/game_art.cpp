#include "client/view/games/game_art.hpp"

#include <stdexcept>

namespace arcade::client {

const GameArt* findArt(std::string_view id) {
  // The client's one list of games.
  for (const auto art : {runnerArt, flappyArt, breakoutArt, shooterArt, swingArt}) {
    if (art().id == id) return &art();
  }
  return nullptr;
}

const GameArt& artOf(const GameInfo& game) {
  const GameArt* art = findArt(game.id);
  if (art == nullptr) throw std::logic_error("a game of the catalog has no painter");
  return *art;
}

}  // namespace arcade::client
