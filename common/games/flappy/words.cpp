#include "common/games/words.hpp"

namespace arcade {

const GameWords& flappyWords() {
  static const GameWords words{
      // Translators: The name of a game.
      .title = tr("Flappy"),
      .pitch = tr("Thread the bamboo, one flap at a time."),
      .goals =
          {{Mode::Survival, tr("Flap through the bamboo, and keep off the top and the bottom.")},
           {Mode::Rally,
            tr("Rings and tailwinds are fast. Peaches fill your boost, which tears paper doors.")},
           {Mode::Battle,
            tr("Three crashes and you are out. Rings and close calls earn attacks.")}},
      // Translators: The name of an attack in a battle, and what it does.
      .attacks = {{tr("Thorns"), tr("Thorns narrow the gaps")},
                  {tr("Mist"), tr("Mist hides the way ahead")},
                  {tr("Gusts"), tr("Gusts push you up and down")}}};
  return words;
}

}  // namespace arcade
