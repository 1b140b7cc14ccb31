#include "common/games/words.hpp"

namespace arcade {

const GameWords& shooterWords() {
  static const GameWords words{
      // Translators: The name of a game.
      .title = tr("Shooter"),
      .pitch = tr("Clear the swarm, and hunt down its queen."),
      .goals = {{Mode::Survival, tr("Shoot the insects, and let none of them touch your plane.")},
                {Mode::Rally, tr("Clear whole formations for speed, then bring down the queen.")},
                {Mode::Battle,
                 tr("Three crashes and you are out. Kills and close calls earn attacks.")}},
      // Translators: The name of an attack in a battle, and what it does.
      .attacks = {{tr("Brambles"), tr("Thorns grow larger")},
                  {tr("Smoke"), tr("Smoke hides the way ahead")},
                  {tr("Jam"), tr("Your gun jams")}}};
  return words;
}

}  // namespace arcade
