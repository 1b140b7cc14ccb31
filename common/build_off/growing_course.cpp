#include "common/build_off/growing_course.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "common/build_off/starting_course.hpp"
#include "common/games/rally/crowding.hpp"

namespace arcade::build_off {
namespace {

/// A racer sees the first piece coming for well over a second.
constexpr int kFreeAtStart = 12;
constexpr int kFreeAtFinish = 3;
/// How far along the course a held piece looks for a place.
constexpr int kSnapColumns = 4;

constexpr Piece kUnknownPiece{"", {}, Piece::Role::Help, 1, 1, " "};

/// A piece takes the place of a coin or the like.
bool givesWay(char tile) { return std::string_view(" o*FO").find(tile) != std::string_view::npos; }

int lowestRowOf(const Piece& piece, const rally::Grid& grid) {
  const bool reachesGround =
      piece.footing == Piece::Footing::InGround || piece.role == Piece::Role::Remover;
  return int{grid.groundTile != 0 && !reachesGround};
}

int highestRowOf(const Piece& piece, const rally::Grid& grid) {
  return piece.footing == Piece::Footing::InGround ? 0 : grid.cellsPerSlice - piece.height;
}

/// How far a piece has to go from where it is held. To fall or rise to its footing costs little.
std::int64_t effortOf(const Piece& piece, std::int64_t along, std::int64_t upwards) {
  const bool drawnThere = piece.footing == Piece::Footing::Stands
                              ? upwards < 0
                              : piece.footing != Piece::Footing::Floats;
  return std::abs(along) + std::abs(upwards) / (drawnThere ? 16 : 1);
}

}  // namespace

GrowingCourse::GrowingCourse(const GameInfo& game, Seed seed)
    : course_(*courseOf(startingDraft(game, seed))) {}

GrowingCourse::GrowingCourse(Course course, std::vector<PlacedPiece> pieces)
    : course_(std::move(course)), pieces_(std::move(pieces)) {}

const Piece& GrowingCourse::kindOf(int piece) const {
  const Piece* kind = findPiece(*course_.game, pieces_.at(piece).at.piece);
  return kind != nullptr ? *kind : kUnknownPiece;
}

GrowingCourse::Columns GrowingCourse::buildable() const {
  return {kFreeAtStart, static_cast<int>(layout().slices.size()) - kFreeAtFinish};
}

std::optional<int> GrowingCourse::pieceAt(int x, int y) const {
  for (int index = 0; index < std::ssize(pieces_); ++index) {
    const std::int64_t column = std::int64_t{x} - pieces_[index].at.x;
    const std::int64_t row = std::int64_t{y} - pieces_[index].at.y;
    if (column < 0 || column >= kMostPieceWidth || row < 0) continue;
    if (const Piece& kind = kindOf(index); column < kind.width && row < kind.height) return index;
  }
  return std::nullopt;
}

std::optional<Misfit> GrowingCourse::misfitOf(const Placement& placement) const {
  const Piece* piece = findPiece(*course_.game, placement.piece);
  if (piece == nullptr) return Misfit{tr("That piece is not in your hand.")};
  const int left = buildable().first;
  const int right = buildable().end - piece->width;
  const int low = lowestRowOf(*piece, *layout().grid);
  const int high = highestRowOf(*piece, *layout().grid);
  if (placement.x < left || placement.x > right || placement.y < low || placement.y > high) {
    return Misfit{tr("This piece goes in columns {left} to {right}, and rows {low} to {high}.",
                     {{"left", left}, {"right", right}, {"low", low}, {"high", high}})};
  }
  if (piece->role == Piece::Role::Remover) {
    if (pieceAt(placement.x, placement.y)) return std::nullopt;
    return Misfit{tr("There is no piece to remove there.")};
  }
  if (auto obstacle = obstacleTo(*piece, placement.x, placement.y)) return obstacle;
  if (const auto crowding = rally::findCrowding(*course_.game, layoutWith(placement).slices))
    return Misfit{crowding->message()};
  return std::nullopt;
}

std::optional<Misfit> GrowingCourse::obstacleTo(const Piece& piece, int x, int y) const {
  std::optional<Misfit> obstacle;
  for (int column = x; column < x + piece.width; ++column) {
    for (int row = y; row < y + piece.height; ++row) {
      const std::optional<int> other = pieceAt(column, row);
      const bool digs = piece.footing == Piece::Footing::InGround;
      if (!other && (digs || givesWay(layout().slices[column][row]))) continue;
      obstacle = Misfit{tr("Something is already there."), other};
      if (other) return obstacle;
    }
  }
  return obstacle;
}

bool GrowingCourse::isSeated(const Piece& piece, int x, int y) const {
  const rally::Grid& grid = *layout().grid;
  if (piece.footing == Piece::Footing::Hangs) return y == highestRowOf(piece, grid);
  for (int column = x; column < x + piece.width; ++column) {
    const rally::Layout::Tiles& tiles = layout().slices[column];
    if (piece.footing == Piece::Footing::InGround && !givesWay(tiles[1])) return false;
    if (piece.footing != Piece::Footing::Stands || y == 0) continue;
    // The runner's road, and flappy's rock
    const char under = tiles[y - 1];
    if (under != grid.groundTile && under != '=' && under != 'R') return false;
  }
  return true;
}

Placement GrowingCourse::landingOf(const Piece& piece, Place held) const {
  constexpr std::int64_t kTile = Place::kTile;
  const int left = buildable().first;
  const int right = buildable().end - piece.width;
  const int low = lowestRowOf(piece, *layout().grid);
  const int high = highestRowOf(piece, *layout().grid);
  // The piece is held by its middle.
  const Place corner{std::clamp(held.along - piece.width * kTile / 2, left * kTile, right * kTile),
                     std::clamp(held.across - piece.height * kTile / 2, low * kTile, high * kTile)};
  const Place nearest{corner.along + kTile / 2, corner.across + kTile / 2};

  Placement best{std::string(piece.id), nearest.slice(), nearest.cell()};
  Placement tried = best;
  std::int64_t leastEffort = std::numeric_limits<std::int64_t>::max();
  // Nearer columns come first, so that few places need the whole check.
  for (int step = 0; step <= 2 * kSnapColumns; ++step) {
    tried.x = nearest.slice() + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
    if (tried.x < left || tried.x > right) continue;
    for (tried.y = low; tried.y <= high; ++tried.y) {
      const std::int64_t effort =
          effortOf(piece, tried.x * kTile - corner.along, tried.y * kTile - corner.across);
      if (effort >= leastEffort || !isSeated(piece, tried.x, tried.y) || misfitOf(tried)) continue;
      best = tried;
      leastEffort = effort;
    }
  }
  return best;
}

rally::Layout GrowingCourse::layoutWith(const Placement& placement) const {
  const Piece* piece = findPiece(*course_.game, placement.piece);
  const Placement* at = &placement;
  const bool removes = piece->role == Piece::Role::Remover;
  if (removes) {
    const int removed = pieceAt(placement.x, placement.y).value();
    piece = &kindOf(removed);
    at = &pieces_[removed].at;
  }
  rally::Layout changed = layout();
  const char bare = piece->footing == Piece::Footing::InGround ? changed.grid->groundTile : ' ';
  for (int column = 0; column < piece->width; ++column) {
    for (int row = 0; row < piece->height; ++row)
      changed.slices.at(at->x + column).at(at->y + row) =
          removes ? bare : piece->tileAt(column, row);
  }
  return changed;
}

void GrowingCourse::add(PlacedPiece piece) {
  CourseDraft draft = CourseDraft::of(course_);
  draft.slices = layoutWith(piece.at).slices;
  course_ = *courseOf(draft);
  // Only a remover fits on another piece.
  if (const auto removed = pieceAt(piece.at.x, piece.at.y)) {
    pieces_.erase(pieces_.begin() + *removed);
  } else {
    pieces_.push_back(std::move(piece));
  }
}

GrowingCourse GrowingCourse::without(int piece) const {
  const Placement& at = pieces_.at(piece).at;
  GrowingCourse smaller = *this;
  smaller.add({{std::string(kRemover.id), at.x, at.y}});
  return smaller;
}

}  // namespace arcade::build_off
