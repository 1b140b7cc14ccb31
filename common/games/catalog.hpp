#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "common/games/battle/attack.hpp"
#include "common/games/mode.hpp"

namespace arcade {

class ModeSet {
 public:
  constexpr ModeSet(std::initializer_list<Mode> modes) {
    for (const Mode mode : modes) bits_ |= bitOf(mode);
  }
  constexpr bool contains(Mode mode) const { return (bits_ & bitOf(mode)) != 0; }

 private:
  static constexpr unsigned bitOf(Mode mode) { return 1U << static_cast<unsigned>(mode); }

  unsigned bits_ = 0;
};

/// One version of one game's rules. Each has static storage, so a pointer to it is its identity.
struct GameInfo {
  std::string_view id;  ///< Also the name of the game's folder.
  int rules = 1;        ///< Released rules never change: a change is a new version beside the old.
  int viewWidthPx = 0;
  int viewHeightPx = 0;
  bool steers = false;  ///< Whether `move` and `aim` mean anything.
  ModeSet modeSet{kDefaultMode};
  int finishLinePx = 0;  ///< Where the course ends, in a mode that has a finish line.
  std::span<const battle::AttackKind> attacks;
  /// The game's rally, which is a struct of its own, with its own view and controls. A battle is
  /// played with it too.
  const GameInfo* rally = nullptr;

  constexpr bool isRally() const { return modeSet.contains(Mode::Rally); }
  constexpr bool has(Mode mode) const { return in(mode).modeSet.contains(mode); }
  /// The view, controls and finish line that apply in `mode`.
  constexpr const GameInfo& in(Mode mode) const {
    return rally != nullptr && rally->modeSet.contains(mode) ? *rally : *this;
  }
  /// An index into `attacks`.
  std::optional<int> findAttack(std::string_view attackId) const;
  /// In the order of `kModes`.
  std::vector<Mode> modes() const;
  /// The same, with the featured mode and those after it first.
  std::vector<Mode> menuModes() const;
  /// Those of its menu modes that have boards.
  std::vector<Mode> boardModes() const;
  /// `wanted` if the game has it, or else its first in a menu. A menu uses it when the game
  /// changes.
  Mode modeOrFirst(Mode wanted) const;
};

/// A course and a player's inputs together decide a run.
struct Course {
  const GameInfo* game = nullptr;
  Mode mode = kDefaultMode;
  Seed seed = 0;

  const GameInfo& info() const { return game->in(mode); }
  bool isBattle() const { return infoOf(mode).isBattle(); }
  bool operator==(const Course&) const = default;
};

/// The newest version of each game, in menu order.
std::span<const GameInfo* const> currentGames();

/// Every version of every game.
std::span<const GameInfo* const> allGames();

/// Every rules version that this build can play.
std::span<const int> knownRules();

/// The newest version of a game among `rules`, or null.
const GameInfo* findGame(std::string_view id, std::span<const int> rules = knownRules());

}  // namespace arcade
