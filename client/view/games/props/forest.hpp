#pragma once

#include "client/view/games/game_art.hpp"

// What the shooter's classic view and its rally share.

namespace arcade::client::forest {

inline constexpr Color kAccent = rgb(0xFFD75E);

struct Colors {
  Paint ground{rgb(0x123A4A), rgb(0x0F2C3F)};
  Color bank = rgb(0x1D5260);
  Color river = rgb(0x1D4F86);
  Paint leaves{rgb(0x175552), rgb(0x24664A)};  ///< Each tree has a colour between the two.
};

struct Flight {
  Vec at;
  float bank = 0;  ///< From -1 to 1.
  bool dizzy = false;
};

void drawForest(Canvas& canvas, Rect visible, float flown, const Colors& colors);
/// It faces down, and is about 40 pixels wide.
void drawInsect(Canvas& canvas, Vec centre, shooter::Breed breed, float phase);
void drawPlane(Canvas& canvas, const LaneView& lane, const Flight& flight, float seconds);
void drawBullet(Canvas& canvas, Rect shot);

}  // namespace arcade::client::forest
