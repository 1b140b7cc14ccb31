#pragma once

#include <vector>

#include "common/games/lane.hpp"

// Measures each section of a rally, for those who design them.

namespace arcade::test {

/// What the solver finds when it plays one section for time, and then for the meter.
struct Ways {
  bool solved = false;
  Tick quickGainTicks = 0;  ///< How much sooner the quick way is through, with its dash counted.
  int richGainCharge = 0;   ///< How much more the rich way earns.

  /// Each way is better than the other at something, by enough to notice.
  bool forks() const { return solved && quickGainTicks >= 8 && richGainCharge >= 25; }
};
Ways waysThrough(const GameInfo& game, const rally::Section& section);

/// Means, over the times that a section came up.
struct SectionFigures {
  int visits = 0;
  double hardTicks = 0;
  double hardCharge = 0;
  double hardCrashes = 0;
  double easyCrashes = 0;
  double humanCrashes = 0;  ///< On the safe line, with a person's reactions.
};
/// In the order of the game's sections.
std::vector<SectionFigures> measureSections(const GameInfo& game, Seed seeds);

}  // namespace arcade::test
