#include "common/games/words.hpp"

namespace arcade {

const GameWords& breakoutWords() {
  static const GameWords words{
      .title = "Breakout",
      .pitch = "Smash your way up through the coral.",
      .goals = {{Mode::Survival, "Break the coral with three bubbles. Each brick gives you air."},
                {Mode::Rally, "Every brick speeds you up. Hit with the paddle's tip to smash."},
                {Mode::Battle, "Three crashes and you are out. Bricks and smashes earn attacks."}},
      .attacks = {"Your paddle shrinks", "Ink hides the wall", "The ball speeds up"}};
  return words;
}

}  // namespace arcade
