#pragma once

#include <optional>
#include <vector>

#include "common/build_off/pieces.hpp"
#include "common/games/place.hpp"
#include "common/protocol/build_off.hpp"
#include "common/protocol/course_file.hpp"

namespace arcade::build_off {

/// Why a piece cannot go somewhere, whether or not it would leave a way through.
struct Misfit {
  Text reason;
  std::optional<int> piece;  ///< The index of the one that is in the way, if one is.
};

/// A build-off's course, and the pieces that stand on it.
class GrowingCourse {
 public:
  struct Columns {
    int first = 0;
    int end = 0;
  };

  /// Short and nearly empty. The game must have pieces.
  GrowingCourse(const GameInfo& game, Seed seed);
  /// As a room tells it, or has saved it. `course` has the pieces' tiles already. A piece of a kind
  /// that its game lacks counts as one tile that does nothing.
  GrowingCourse(Course course, std::vector<PlacedPiece> pieces);

  /// It has a drawing.
  const Course& course() const { return course_; }
  const std::vector<PlacedPiece>& pieces() const { return pieces_; }
  const Piece& kindOf(int piece) const;
  /// Those that are not kept free for the start and the finish.
  Columns buildable() const;
  /// The index of the piece that covers this tile.
  std::optional<int> pieceAt(int x, int y) const;

  /// Empty if it fits. It takes any values, and is cheap enough for every frame.
  std::optional<Misfit> misfitOf(const Placement& placement) const;
  /// Where a piece that is held at this point would land. That is a place where it fits, if one is
  /// near.
  Placement landingOf(const Piece& piece, Place held) const;
  /// The tiles as they would be with one more piece, which must fit. It is far cheaper than `add`.
  rally::Layout layoutWith(const Placement& placement) const;
  /// It must fit. A remover takes away the piece under it, and does not stay.
  void add(PlacedPiece piece);
  /// The course with one piece taken away.
  GrowingCourse without(int piece) const;
  void countCrash(int piece) { ++pieces_.at(piece).crashes; }

 private:
  const rally::Layout& layout() const { return course_.drawing->layout; }
  std::optional<Misfit> obstacleTo(const Piece& piece, int x, int y) const;
  /// Whether it would rest there as its footing asks.
  bool isSeated(const Piece& piece, int x, int y) const;

  Course course_;
  std::vector<PlacedPiece> pieces_;
};

}  // namespace arcade::build_off
