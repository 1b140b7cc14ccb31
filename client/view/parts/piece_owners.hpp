#pragma once

#include "client/view/games/piece_mark.hpp"
#include "common/build_off/pieces.hpp"
#include "common/protocol/messages.hpp"

namespace arcade::client {

class AppState;

bool hasBuildOff(std::string_view game);
/// The tiles that a piece looks as if it took, from its lower left corner and with y pointing up.
Rect looksOf(const build_off::Piece& piece);
/// The player's room, if this is the course of its build-off's race. Otherwise null.
const msg::Room* roomBuildingOn(AppState& app, const Course& course);

// Whose a build-off's pieces are. Unless it says otherwise, each of these needs a room that has
// one.

/// Also someone who has left.
Racer builderIn(const msg::Room& room, const PlayerId& id);
/// Null for a kind that this client does not know.
const build_off::Piece* pieceIn(const msg::Room& room, const std::string& kind);
PieceMark markOf(const msg::Room& room, const PlayerId& owner, const Placement& at);
/// In the order of the pieces. None in a room that has no build-off. One has no name where that
/// would hide another.
std::vector<PieceMark> marksIn(const msg::Room& room);
/// As in "Mint's Crate".
Text ownedPieceText(const msg::Room& room, const PlayerId& owner, const std::string& kind);
/// As in "Ann crashed on Mint's Crate!"
Text crashText(const msg::Room& room, const PlayerId& racer, const PlacedPiece& piece);

}  // namespace arcade::client
