#pragma once

#include "client/view/games/stage.hpp"

namespace arcade::client {

/// Where the things that are drawn over a game go, so that they cover neither each other nor the
/// part of the game that is being played.
struct HudLayout {
  /// `touch` makes room for a menu button.
  HudLayout(const GameInfo& game, Rect area, Form form, bool touch, float captionHeight,
            bool swapsPads = false);

  /// Beside or above the player, who is at `figure`, and as near to the middle as that allows.
  Rect countdown(Rect figure, float height) const;
  /// For someone who is not racing: the place of a rally's pads, or else a part of `status`.
  Rect takeReactions(Form form);
  /// In a rally on a touch screen: a part of `progress` under the menu button, far from any pad.
  Rect takeRetry(Form form);

  Rect menu;
  Rect score;
  Rect caption;  ///< The standings, or whatever stands in for them.
  Rect place;    ///< Only in a rally. On a phone it is the same as `caption`.
  Rect progress;
  Rect timeLeft;  ///< A rally has none, and shows that with its clock.
  Rect status;    ///< For a notice, or else for what a spectator is told.

 private:
  Rect area_;
  Rect reactions_;
  Rect between_;  ///< What the others leave free.
  bool board_;
};

/// Where the player of this lane is on the screen, with a margin.
Rect figureOf(const LaneView& lane, const GameArt& art, const Stage& stage);

}  // namespace arcade::client
