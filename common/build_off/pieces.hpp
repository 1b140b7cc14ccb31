#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/games/catalog.hpp"
#include "common/text/text.hpp"

namespace arcade::build_off {

inline constexpr int kDefaultRounds = 5;
inline constexpr int kMostRounds = 9;
/// In a larger room everyone races, and they take turns to build.
inline constexpr int kMostBuilders = 12;
inline constexpr int kHandSize = 3;
inline constexpr int kMostPieceWidth = 4;

/// A few tiles that are placed as one.
struct Piece {
  enum class Role : std::uint8_t { Trap, Help, Remover };
  /// Where it goes when it is let go.
  enum class Footing : std::uint8_t { Floats, Stands, Hangs, InGround };

  std::string_view id;
  Phrase name;
  Role role = Role::Trap;
  int width = 1;
  int height = 1;
  /// Its `width` by `height` tiles, row by row from the top.
  std::string_view tiles;
  Footing footing = Footing::Floats;
  /// Of one that throws or hurries a racer: a crash within so many tiles after it is its doing.
  /// Zero for one that does not.
  int carriesTiles = 0;
  int firstRound = 1;  ///< The nastier kinds are dealt only later.

  /// Both count from its lower left corner.
  constexpr char tileAt(int column, int row) const {
    return tiles[(height - 1 - row) * width + column];
  }
  /// Whether to touch it is to crash.
  constexpr bool hurts() const { return role == Role::Trap && carriesTiles == 0; }
};

/// Every game that has pieces has this one.
inline constexpr Piece kRemover{"eraser", translatable("Eraser"), Piece::Role::Remover, 1, 1, " "};

/// Empty for a game that has no build-off.
std::span<const Piece> piecesOf(const GameInfo& game);
/// Null if the game has no such piece.
const Piece* findPiece(const GameInfo& game, std::string_view id);

/// Different kinds, of which at least one is a trap that hurts. `round` is from 1.
std::vector<const Piece*> dealHand(const GameInfo& game, int round, Seed seed);

}  // namespace arcade::build_off
