#include "common/games/words.hpp"

namespace arcade {

const GameWords& breakoutWords() {
  static const GameWords words{
      // Translators: The name of a game.
      .title = tr("Breakout"),
      .pitch = tr("Smash your way up through the coral."),
      .goals =
          {{Mode::Survival, tr("Break the coral with three bubbles. Each brick gives you air.")},
           {Mode::Rally, tr("Aim the ball at green vents for speed, and at treasure for boost.")},
           {Mode::Battle, tr("Three crashes and you are out. Bricks and treasure earn attacks.")}},
      // Translators: The name of an attack in a battle, and what it does.
      .attacks = {{tr("Pinch"), tr("Your paddle shrinks")},
                  {tr("Ink"), tr("Ink hides the wall")},
                  {tr("Riptide"), tr("The ball speeds up")}}};
  return words;
}

}  // namespace arcade
