#include "common/games/words.hpp"

namespace arcade {

const GameWords& shooterWords() {
  static const GameWords words{
      .title = "Shooter",
      .pitch = "Clear the swarm, and hunt down its queen.",
      .goals = {{Mode::Survival, "Shoot the insects, and let none of them touch your plane."},
                {Mode::Rally, "Clear whole formations for speed, then bring down the queen."},
                {Mode::Battle,
                 "Three crashes and you are out. Kills and close calls earn attacks."}},
      .attacks = {"Thorns grow larger", "Smoke hides the way ahead", "Your gun jams"}};
  return words;
}

}  // namespace arcade
