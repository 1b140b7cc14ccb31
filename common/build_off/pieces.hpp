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

/// A few tiles that are placed as one.
struct Piece {
  enum class Role : std::uint8_t { Trap, Help, Remover };

  std::string_view id;
  Phrase name;
  Role role = Role::Trap;
  int width = 1;
  int height = 1;
  /// Its `width` by `height` tiles, row by row from the top.
  std::string_view tiles;
};

/// Empty for a game that has no build-off.
std::span<const Piece> piecesOf(const GameInfo& game);
/// Null if the game has no such piece.
const Piece* findPiece(const GameInfo& game, std::string_view id);

/// Different kinds, of which at least one is a trap. `round` is from 1.
std::vector<const Piece*> dealHand(const GameInfo& game, int round, Seed seed);

}  // namespace arcade::build_off
