#pragma once

#include "client/core/building.hpp"
#include "client/core/race_view.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/screens/build_off/site_view.hpp"
#include "common/build_off/growing_course.hpp"

namespace arcade::client {

/// A room's growing course, ready to be drawn and built on.
class BuildSite {
 public:
  /// How long a piece that was placed or refused is pointed out.
  static constexpr Micros kNewsLife = std::chrono::seconds(5);

  /// Call first on every frame, with a room that has a build-off. If it returns false, this client
  /// cannot read the course, and nothing else may be called.
  bool follow(const msg::Room& room);

  const build_off::GrowingCourse& growing() const { return *growing_; }
  const Course& course() const { return growing_->course(); }
  /// Up to the finish line.
  float columns() const { return static_cast<float>(course().drawing->layout.slices.size()); }
  /// In the order of the pieces.
  const std::vector<PieceMark>& marks() const { return marks_; }
  /// Where the way goes, in tiles, on each of its ticks.
  const std::vector<Vec>& wayLine() const { return wayLine_; }

  /// The course, with each piece in its owner's colour. Nothing is drawn outside the stretch.
  void draw(Surface& surface, const SiteView& stretch) const;
  void drawWay(Canvas& canvas, const SiteView& stretch) const;
  /// A piece of a hand, with its name.
  void drawCard(Surface& surface, Rect card, const build_off::Piece& piece, bool chosen) const;
  /// Only its tiles, with its lower left corner on `corner`, and tiles of the side `tile`.
  void drawPiece(Surface& surface, const build_off::Piece& piece, int row, Vec corner,
                 float tile) const;
  /// A piece that is not on the course. One that is `refused` is crossed out.
  void drawGhost(Surface& surface, const SiteView& stretch, const msg::Room& room,
                 const PlayerId& owner, const Placement& at, bool refused) const;
  /// What others hold, what has just landed, and what was just refused, tied to its rival.
  void drawNews(Page& page, const SiteView& stretch, const Session& session) const;

 private:
  std::string text_;
  std::vector<Input> way_;
  std::optional<build_off::GrowingCourse> growing_;
  std::vector<PieceMark> marks_;
  std::vector<Vec> wayLine_;
};

/// What someone has placed in this round. Null also if that was a remover.
const PlacedPiece* pieceOfRound(const LiveBuildOff& buildOff, const PlayerId& owner);
/// Why a player has no cards, in a room that has a build-off.
Text noHandText(const Session& session);
/// What happened to a piece, as in "Mint's Crate would leave no way through."
Text answerText(const msg::Room& room, const PieceNews& answer);

}  // namespace arcade::client
