#include "common/games/words.hpp"

namespace arcade {

const GameWords& flappyWords() {
  static const GameWords words{
      .title = "Flappy",
      .pitch = "Thread the bamboo, one flap at a time.",
      .goals = {{Mode::Survival, "Flap through the bamboo, and keep off the top and the bottom."},
                {Mode::Rally,
                 "The wide gap is safe, and the ring is fast. Close calls fill your boost."},
                {Mode::Battle,
                 "Three crashes and you are out. Rings and close calls earn attacks."}},
      .attacks = {"Thorns narrow the gaps", "Mist hides the way ahead",
                  "Gusts push you up and down"}};
  return words;
}

}  // namespace arcade
