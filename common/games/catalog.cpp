#include "common/games/catalog.hpp"

#include <algorithm>

namespace arcade {

std::optional<int> GameInfo::findAttack(std::string_view attackId) const {
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    if (attacks[index].id == attackId) return static_cast<int>(index);
  }
  return std::nullopt;
}

std::vector<Mode> GameInfo::modes() const {
  std::vector<Mode> found;
  for (std::size_t index = 0; index < kModes.size(); ++index) {
    const auto mode = static_cast<Mode>(index);
    if (findGame(id, mode) != nullptr) found.push_back(mode);
  }
  return found;
}

std::vector<Mode> GameInfo::menuModes() const {
  std::vector<Mode> found = modes();
  const auto featured = std::find(found.begin(), found.end(), kFeaturedMode);
  if (featured != found.end()) std::rotate(found.begin(), featured, found.end());
  return found;
}

std::vector<Mode> GameInfo::boardModes() const {
  std::vector<Mode> found = menuModes();
  std::erase_if(found, [](Mode mode) { return !infoOf(mode).hasBoards; });
  return found;
}

Mode GameInfo::modeOrFirst(Mode wanted) const {
  return findGame(id, wanted) != nullptr ? wanted : menuModes().front();
}

const std::string& Course::id() const {
  static const std::string kNone;
  return drawing ? drawing->id : kNone;
}

std::vector<const GameInfo*> currentGames() {
  std::vector<const GameInfo*> games(allGames().begin(), allGames().end());
  std::erase_if(games, [](const GameInfo* game) { return findGame(game->id) != game; });
  return games;
}

const GameInfo* findGame(std::string_view id, Mode mode, std::optional<int> rules) {
  const GameInfo* newest = nullptr;
  for (const GameInfo* game : allGames()) {
    if (game->id == id && game->has(mode) && rules.value_or(game->rules) == game->rules &&
        (newest == nullptr || game->rules > newest->rules))
      newest = game;
  }
  return newest;
}

}  // namespace arcade
