#include "server/room/capabilities.hpp"

#include <algorithm>

namespace arcade::server {
namespace {

std::size_t bitOf(const GameInfo& game, Mode mode) {
  const auto index = std::ranges::find(allGames(), &game) - allGames().begin();
  return index * enumNames(mode).size() + static_cast<std::size_t>(mode);
}

/// What a client has if it lists rules and no games. Nothing is ever added to this.
std::vector<msg::Hello::Game> gamesOfFirstRelease() {
  return {{"runner", {"survival", "sprint"}},
          {"flappy", {"survival"}},
          {"breakout", {"survival"}},
          {"shooter", {"survival"}},
          {"swing", {"survival", "sprint"}}};
}

}  // namespace

Capabilities::Capabilities(const msg::Hello& hello)
    : simulates_(!hello.rules.empty()),
      stateLanes_(hello.stateLanes.value_or(StateLanes::All)),
      stateHz_(hello.stateHz.value_or(kTicksPerSecond / limits::kJsonStateTicks)) {
  if (hello.games || simulates_) {
    for (const msg::Hello::Game& game : hello.games ? *hello.games : gamesOfFirstRelease())
      add(game, game.rules.empty() ? hello.rules : game.rules);
  } else {
    playable_.set();
  }

  const auto enable = [this](Feature feature) { features_.set(static_cast<std::size_t>(feature)); };
  if (hello.compact) enable(Feature::Compact);
  if (!hello.features && !simulates_) enable(Feature::KeepSeat);
  if (!simulates_) {
    enable(Feature::Reactions);
    enable(Feature::Pause);
    enable(Feature::Groups);
  }
  for (const std::string& name : hello.features.value_or(std::vector<std::string>())) {
    if (const auto feature = named<Feature>(name)) enable(*feature);
  }
  // Only binary frames had a bound on seats.
  if (!simulates_ && !has(Feature::Compact)) enable(Feature::LargeRooms);
}

// With no `rules` the client simulates nothing, so any version will do.
void Capabilities::add(const msg::Hello::Game& listed, std::span<const int> rules) {
  for (const GameInfo* game : allGames()) {
    if (game->id != listed.id || (!rules.empty() && std::ranges::count(rules, game->rules) == 0))
      continue;
    for (const std::string& name : listed.modes) {
      if (const auto mode = named<Mode>(name)) playable_.set(bitOf(*game, *mode));
    }
  }
}

bool Capabilities::canPlay(const GameInfo& game, Mode mode) const {
  return game.has(mode) && playable_.test(bitOf(game, mode));
}

bool Capabilities::canPlay(const msg::Room& room) const {
  return std::ranges::any_of(allGames(), [&](const GameInfo* game) {
    return game->id == room.game && game->rules == room.rules && canPlay(*game, room.mode);
  });
}

Expected<const GameInfo*> Capabilities::newestVersion(std::string_view typedGame, Mode mode) const {
  auto newest = resolveGame(typedGame, mode);
  if (!newest) return newest;
  const GameInfo* best = nullptr;
  for (const GameInfo* game : allGames()) {
    if (game->id == (*newest)->id && canPlay(*game, mode) &&
        (best == nullptr || game->rules > best->rules))
      best = game;
  }
  if (best == nullptr) return needsUpgrade("Your", **newest, mode);
  return best;
}

Problem needsLargeRooms(const std::string& owner) {
  return {ErrorCode::RulesMismatch, owner + " version of Arcade cannot play in a room of over " +
                                        std::to_string(limits::kMaxSmallRoomSeats) +
                                        " seats. Upgrade it."};
}

Problem needsUpgrade(const std::string& owner, const GameInfo& game, Mode mode) {
  return {ErrorCode::RulesMismatch, owner + " version of Arcade cannot play " +
                                        std::string(game.id) + ' ' + std::string(nameOf(mode)) +
                                        " (rules " + std::to_string(game.rules) +
                                        "). Upgrade it, or play in a browser."};
}

}  // namespace arcade::server
