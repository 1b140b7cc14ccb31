#include "common/games/catalog.hpp"

#include <algorithm>
#include <set>
#include <type_traits>
#include <vector>

#include "common/games/game_list.hpp"

namespace arcade {
namespace {

template <class... Games>
constexpr auto infosOf(std::type_identity<std::variant<Games...>> /*list*/) {
  return std::array{&Games::kInfo...};
}

constexpr auto kAllVersions = infosOf(std::type_identity<AnyGame>{});

}  // namespace

std::optional<int> GameInfo::findAttack(std::string_view attackId) const {
  for (std::size_t index = 0; index < attacks.size(); ++index) {
    if (attacks[index].id == attackId) return static_cast<int>(index);
  }
  return std::nullopt;
}

std::vector<Mode> GameInfo::modes() const {
  std::vector<Mode> found;
  for (std::size_t index = 0; index < kModes.size(); ++index) {
    if (const auto mode = static_cast<Mode>(index); has(mode)) found.push_back(mode);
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

Mode GameInfo::modeOrFirst(Mode wanted) const { return has(wanted) ? wanted : menuModes().front(); }

std::span<const GameInfo* const> currentGames() {
  static const auto games = [] {
    std::vector<const GameInfo*> newest;
    for (const GameInfo* game : kAllVersions) {
      if (findGame(game->id) == game) newest.push_back(game);
    }
    return newest;
  }();
  return games;
}

std::span<const GameInfo* const> allGames() { return kAllVersions; }

std::span<const int> knownRules() {
  static const auto versions = [] {
    std::set<int> unique;
    for (const GameInfo* game : kAllVersions) unique.insert(game->rules);
    return std::vector<int>(unique.begin(), unique.end());
  }();
  return versions;
}

const GameInfo* findGame(std::string_view id, std::span<const int> rules) {
  const GameInfo* newest = nullptr;
  for (const GameInfo* game : kAllVersions) {
    const bool listed = std::find(rules.begin(), rules.end(), game->rules) != rules.end();
    if (game->id == id && listed && (newest == nullptr || game->rules > newest->rules)) {
      newest = game;
    }
  }
  return newest;
}

}  // namespace arcade
