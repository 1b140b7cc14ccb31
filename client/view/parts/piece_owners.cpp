#include "client/view/parts/piece_owners.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

bool hasBuildOff(std::string_view game) {
  const GameInfo* rules = findGame(game, Mode::Rally);
  return rules != nullptr && !build_off::piecesOf(*rules).empty();
}

const msg::Room* roomBuildingOn(AppState& app, const Course& course) {
  const Session* session = app.session();
  const bool raced = session != nullptr && session->room() && session->room()->buildOff &&
                     session->race() && session->race()->course() == course;
  return raced ? &*session->room() : nullptr;
}

Racer builderIn(const msg::Room& room, const PlayerId& id) {
  if (const msg::Room::Player* seat = seatOf(room, id)) return seat->racer;
  const CupRow* row = room.buildOff->tables.rowOf(id);
  return row != nullptr ? row->racer : Racer{id, std::string(kGuestName)};
}

const build_off::Piece* pieceIn(const msg::Room& room, const std::string& kind) {
  const GameInfo* game = findGame(room.buildOff->game, Mode::Rally);
  return game != nullptr ? build_off::findPiece(*game, kind) : nullptr;
}

PieceMark markOf(const msg::Room& room, const PlayerId& owner, const Placement& at) {
  const Racer racer = builderIn(room, owner);
  PieceMark mark{{static_cast<float>(at.x), static_cast<float>(at.y), 1, 1},
                 colorOf(racer),
                 distinctName(racer, room.players)};
  if (const build_off::Piece* piece = pieceIn(room, at.piece)) {
    mark.tiles.w = static_cast<float>(piece->width);
    mark.tiles.h = static_cast<float>(piece->height);
  }
  return mark;
}

std::vector<PieceMark> marksIn(const msg::Room& room) {
  std::vector<PieceMark> marks;
  if (!room.buildOff) return marks;
  marks.reserve(room.buildOff->pieces.size());
  for (const PlacedPiece& piece : room.buildOff->pieces)
    marks.push_back(markOf(room, piece.owner, piece.at));
  return marks;
}

Text ownedPieceText(const msg::Room& room, const PlayerId& owner, const std::string& kind) {
  const build_off::Piece* piece = pieceIn(room, kind);
  Text name = distinctName(builderIn(room, owner), room.players);
  if (piece == nullptr) return name;
  // Translators: A player's piece in a build-off, as in "Mint's Crate". It goes into sentences.
  return tr("{name}'s {piece}", {{"name", name}, {"piece", piece->name}});
}

Text crashText(const msg::Room& room, const PlayerId& racer, const PlacedPiece& piece) {
  // Translators: {piece} is as in "Mint's Crate".
  return tr("{name} crashed on {piece}!",
            {{"name", distinctName(builderIn(room, racer), room.players)},
             {"piece", ownedPieceText(room, piece.owner, piece.at.piece)}});
}

}  // namespace arcade::client
