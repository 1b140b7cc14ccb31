#pragma once

#include "client/view/games/stage.hpp"

namespace arcade::client {

/// Where a rally's view, readings and thumb pads go. None covers another. A rectangle without a
/// width is one that the game or the screen does not have.
struct RallyLayout {
  /// `game` is a `Course::info()`. Without `touch` the score takes the menu button's place too, and
  /// the boost meter that of the pad for ducking.
  RallyLayout(const GameInfo& game, Rect area, Form form, bool touch = true,
              float captionHeight = 0, bool swapsPads = false);

  Stage stage;
  Rect played;  ///< The part of the view in which anything matters.
  Vec remarks;  ///< The middle of their top: above the play, where a phone has room.

  Rect menu;
  Rect score;
  Rect place;
  Rect progress;
  Rect caption;  ///< For the standings. A phone has no room for both, so there it is `place`.
  Rect status;

  Rect duckPad;
  Rect boostPad;
  Rect actionPad;  ///< Only a hint: a tap anywhere else does the same.
  Rect reactions;  ///< Where the pads are, for someone who is not racing.

 private:
  /// These return the room that is left for the view.
  Rect layOutUpright(Rect area, bool steers, bool ducks, float viewAspect);
  Rect layOutInColumn(Rect area, Form form, bool ducks, float captionHeight);
  void swapPads(Rect area, Form form);
};

}  // namespace arcade::client
