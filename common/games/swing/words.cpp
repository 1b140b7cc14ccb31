#include "common/games/words.hpp"

namespace arcade {

const GameWords& swingWords() {
  static const GameWords words{
      // Translators: The name of a game.
      .title = tr("Swing"),
      .pitch = tr("Let go at the right moment, and fly."),
      .goals = {{Mode::Survival, tr("Swing far and clear the hills. Each rope costs energy.")},
                {Mode::Sprint, tr("First to the line wins. Hitting a hill costs time.")},
                {Mode::Rally, tr("Grab a lantern, and let go in the gold for a burst of speed.")},
                {Mode::Battle,
                 tr("Three crashes and you are out. Perfect releases earn attacks.")}},
      // Translators: The name of an attack in a battle, and what it does.
      .attacks = {{tr("Bats"), tr("Coins turn into bats")},
                  {tr("Blackout"), tr("The lights go out")},
                  {tr("Whirlwind"), tr("The wind drives you faster")}}};
  return words;
}

}  // namespace arcade
