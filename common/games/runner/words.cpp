#include "common/games/words.hpp"

namespace arcade {

const GameWords& runnerWords() {
  static const GameWords words{
      .title = "Runner",
      .pitch = "Jump, slide, and dare the high road.",
      .goals = {{Mode::Survival, "Jump the crates and grab the stars as the pace picks up."},
                {Mode::Sprint, "First to the line wins. Coins and stars give a burst of speed."},
                {Mode::Rally, "Jump, slide, and take the high road. Close calls fill your boost."},
                {Mode::Battle,
                 "Three crashes and you are out. Coins and close calls earn attacks."}},
      .attacks = {"Crates grow spikes", "Dust hides the way ahead", "The wind drives you faster"}};
  return words;
}

}  // namespace arcade
