#pragma once

#include "client/view/screens/build_off/cursor.hpp"
#include "client/view/screens/build_off/run_show.hpp"

namespace arcade::client {

/// Where a player places their piece: a map of the whole course, a close view of one stretch, and
/// their cards. One drag goes from a card to anywhere, since the map and the view's edges scroll.
class Placer {
 public:
  void show(Page& page, const BuildSite& site, const InputFrame& input, Rect area, Rect cards);

  /// Asks for the held piece to be placed, if it fits.
  void place(Page& page, const BuildSite& site);
  void putBack(Page& page);
  void toggleWay(const Session& session, const BuildSite& site);

  bool holding() const { return cursor_.holding; }
  bool dragging() const { return cursor_.holding && grip_; }
  bool showsWay() const { return way_.has_value(); }
  /// Why the held piece does not fit. Empty if it does.
  const Text& misfit() const { return misfit_; }
  /// Null unless the piece is held where the server has just refused it.
  const PieceNews* refused() const { return refused_ ? &*refused_ : nullptr; }

 private:
  /// A finger or a mouse button that is down.
  struct Grip {
    Vec from;
    bool wasOnCourse = false;
  };

  void showCards(Page& page, const BuildSite& site, const InputFrame& input, Rect cards);
  void showSlider(Page& page, const BuildSite& site, const InputFrame& input, Rect area);
  void followKeys(Page& page, const BuildSite& site, int move);
  void followPointer(Page& page, const BuildSite& site, const InputFrame& input);
  void scrollWith(Page& page, const BuildSite& site, Vec pointer);
  void drawHeldPiece(Page& page, const BuildSite& site);
  void drawMap(Page& page, const BuildSite& site) const;
  void centreOn(float column) { view_.firstColumn = column - view_.columns() / 2; }

  Rect map_;
  SiteView view_;
  Cursor cursor_;
  bool hadHand_ = false;
  std::optional<Grip> grip_;
  Vec pointer_;  ///< In the last frame.
  std::optional<RunShow> way_;
  Text misfit_;
  std::optional<PieceNews> refused_;
};

}  // namespace arcade::client
