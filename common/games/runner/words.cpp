#include "common/games/words.hpp"

namespace arcade {

const GameWords& runnerWords() {
  static const GameWords words{
      // Translators: The name of a game.
      .title = tr("Runner"),
      .pitch = tr("Jump, slide, and dare the high road."),
      .goals = {{Mode::Survival, tr("Jump the crates and grab the stars as the pace picks up.")},
                {Mode::Sprint,
                 tr("First to the line wins. Coins and stars give a burst of speed.")},
                {Mode::Rally,
                 tr("Jump, slide, and take the high road. Close calls fill your boost.")},
                {Mode::Battle,
                 tr("Three crashes and you are out. Coins and close calls earn attacks.")}},
      // Translators: The name of an attack in a battle, and what it does.
      .attacks = {{tr("Spikes"), tr("Crates grow spikes")},
                  {tr("Sandstorm"), tr("Dust hides the way ahead")},
                  {tr("Gale"), tr("The wind drives you faster")}}};
  return words;
}

}  // namespace arcade
