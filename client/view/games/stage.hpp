#pragma once

#include "client/view/games/effects.hpp"
#include "client/view/games/piece_mark.hpp"
#include "client/view/ui/form.hpp"

namespace arcade::client {

/// Where a game's view lies on the screen.
struct Stage {
  Rect area;  ///< All of this is painted.
  Vec origin;
  float scale = 1;
  bool calm = false;                  ///< Asks for no motion that the game does not need.
  std::span<const PieceMark> pieces;  ///< Of a build-off.
  bool solid = false;                 ///< As a `Scene`'s.

  /// The whole view, as large as fits, laid out as the art asks. `game` is a `Course::info()`.
  static Stage fit(const GameInfo& game, Rect area, Form form);
  /// `part` of the view, in the middle and as large as fits.
  static Stage showing(Rect part, Rect area);

  Vec toScreen(Vec view) const { return origin + view * scale; }
  Vec toView(Vec screen) const { return (screen - origin) * (1 / scale); }

  void draw(Canvas& canvas, const GameArt& art, const LaneView& focus,
            std::span<const LaneView* const> ghosts, float seconds,
            const Effects* effects = nullptr) const;
};

}  // namespace arcade::client
