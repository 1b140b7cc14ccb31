#include "common/games/words.hpp"

namespace arcade {

const GameWords& swingWords() {
  static const GameWords words{
      .title = "Swing",
      .pitch = "Let go at the right moment, and fly.",
      .goals = {{Mode::Survival, "Swing far and clear the hills. Each rope costs energy."},
                {Mode::Sprint, "First to the line wins. Hitting a hill costs time."},
                {Mode::Rally, "Grab a lantern, and let go in the gold for a burst of speed."},
                {Mode::Battle, "Three crashes and you are out. Perfect releases earn attacks."}},
      .attacks = {"Coins turn into bats", "The lights go out", "The wind drives you faster"}};
  return words;
}

}  // namespace arcade
