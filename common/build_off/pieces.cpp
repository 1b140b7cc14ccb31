#include "common/build_off/pieces.hpp"

namespace arcade::build_off {

const Piece* findPiece(const GameInfo& game, std::string_view id) {
  for (const Piece& piece : piecesOf(game)) {
    if (piece.id == id) return &piece;
  }
  return nullptr;
}

}  // namespace arcade::build_off
