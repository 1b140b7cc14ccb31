#include "client/view/parts/piece_owners.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {
namespace {

constexpr std::string_view kGate = "gate";

/// A bot goes without its skill, since a piece has little room for a name.
Text builderName(const msg::Room& room, const PlayerId& id) {
  const Racer racer = builderIn(room, id);
  if (racer.bot) return nameText(racer.name.substr(0, racer.name.rfind(" (")));
  return distinctName(racer, room.players);
}

}  // namespace

Rect looksOf(const build_off::Piece& piece) {
  // A vulture flies high enough to slide under, and a gate's one tile is the middle of its gap.
  if (piece.id == "vulture") return {0, 0.5F, 1, 1};
  if (piece.id == kGate) return {0, -3.5F, 1, 8};
  return {0, 0, static_cast<float>(piece.width), static_cast<float>(piece.height)};
}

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
  return row != nullptr ? row->racer : Racer{id, "Former player"};
}

const build_off::Piece* pieceIn(const msg::Room& room, const std::string& kind) {
  const GameInfo* game = findGame(room.buildOff->game, Mode::Rally);
  return game != nullptr ? build_off::findPiece(*game, kind) : nullptr;
}

PieceMark markOf(const msg::Room& room, const PlayerId& owner, const Placement& at) {
  const build_off::Piece* piece = pieceIn(room, at.piece);
  Rect tiles = (piece != nullptr ? looksOf(*piece) : Rect{0, 0, 1, 1})
                   .moved({static_cast<float>(at.x), static_cast<float>(at.y)});
  // Around its gap a frame would look like a wall, so it goes on the longer pole.
  if (at.piece == kGate) tiles = {tiles.x, at.y > 6 ? 0.0F : 11.0F, 1, 2};
  // Someone who was removed has no seat, and so no colour.
  return {tiles, owner.empty() ? palette::kMuted : colorOf(builderIn(room, owner)),
          builderName(room, owner)};
}

std::vector<PieceMark> marksIn(const msg::Room& room) {
  std::vector<PieceMark> marks;
  if (!room.buildOff) return marks;
  marks.reserve(room.buildOff->pieces.size());
  for (const PlacedPiece& piece : room.buildOff->pieces)
    marks.push_back(markOf(room, piece.owner, piece.at));
  // The older of two names gives way.
  for (PieceMark& mark : marks) {
    for (const PieceMark& other : marks) {
      const bool named = &other > &mark && other.nameTiles().overlaps(mark.nameTiles());
      if (named || other.tiles.overlaps(mark.nameTiles())) mark.name = {};
    }
  }
  return marks;
}

Text ownedPieceText(const msg::Room& room, const PlayerId& owner, const std::string& kind) {
  const build_off::Piece* piece = pieceIn(room, kind);
  Text name = builderName(room, owner);
  if (piece == nullptr) return name;
  // Translators: A player's piece in a build-off, as in "Mint's Crate". It goes into sentences.
  return tr("{name}'s {piece}", {{"name", name}, {"piece", piece->name}});
}

Text crashText(const msg::Room& room, const PlayerId& racer, const PlacedPiece& piece) {
  const Text::Value name{"name", builderName(room, racer)};
  if (racer == piece.owner) return tr("{name} fell into their own trap!", {name});
  // Translators: {piece} is as in "Mint's Crate".
  return tr("{name} crashed on {piece}!",
            {name, {"piece", ownedPieceText(room, piece.owner, piece.at.piece)}});
}

}  // namespace arcade::client
