#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "common/games/battle/attack.hpp"
#include "common/games/battle/status.hpp"
#include "common/games/mode.hpp"
#include "common/games/rally/drawing.hpp"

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

/// One version of the rules of a game's classic modes, or of its rally and battle. It is a constant
/// table that the game's struct reads, and a pointer to it is its identity.
struct GameInfo {
  std::string_view id;  ///< Also the name of the game's folder.
  int rules = 1;        ///< Released rules never change: a change is a new version beside the old.
  int viewWidthPx = 0;
  int viewHeightPx = 0;
  bool steers = false;  ///< Whether `move` and `aim` mean anything.
  ModeSet modeSet{kDefaultMode};
  int finishLinePx = 0;  ///< Of a sprint. A rally's is in its layout.

  // Only of a rally and its battle
  rally::Tuning tuning;
  std::span<const battle::AttackKind> attacks;
  battle::Tuning battle;

  constexpr bool has(Mode mode) const { return modeSet.contains(mode); }
  constexpr bool isRally() const { return has(Mode::Rally); }
  constexpr bool hasAssists() const { return isRally() && rules > 1; }
  /// An index into `attacks`.
  std::optional<int> findAttack(std::string_view attackId) const;

  /// All that the game has, under these rules or others, in the order of `kModes`.
  std::vector<Mode> modes() const;
  /// The same, with the featured mode and those after it first.
  std::vector<Mode> menuModes() const;
  /// Those of its menu modes that have boards.
  std::vector<Mode> boardModes() const;
  /// `wanted` if the game has it, or else its first in a menu.
  Mode modeOrFirst(Mode wanted) const;
};

/// A course and a player's inputs together decide a run.
struct Course {
  const GameInfo* game = nullptr;  ///< The rules, which must have the mode.
  Mode mode = kDefaultMode;
  Seed seed = 0;
  std::shared_ptr<const rally::Drawing> drawing;  ///< A rally may have one in place of a seed.

  /// Its drawing's, or else empty.
  const std::string& id() const;
  bool isBattle() const { return infoOf(mode).isBattle(); }
  bool operator==(const Course& other) const {
    return game == other.game && mode == other.mode && seed == other.seed && id() == other.id();
  }
};

/// Every version of every game's rules, with the games in menu order.
std::span<const GameInfo* const> allGames();
/// Each game once, by the newest rules of its classic modes.
std::vector<const GameInfo*> currentGames();
/// The rules of a game in one mode: that version, or else the newest. Null if there are none.
const GameInfo* findGame(std::string_view id, Mode mode = kDefaultMode,
                         std::optional<int> rules = std::nullopt);

}  // namespace arcade
