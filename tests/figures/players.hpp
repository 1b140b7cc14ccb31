#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/games/lane.hpp"

// The models that stand in for players when a rally is measured.

namespace arcade::test {

/// Gets the lane after each step.
using Watch = std::function<void(const Lane&)>;

struct Script {
  std::string name;
  std::function<Controls(const Lane&)> decide;
};

Lane runBy(Lane lane, Pilot pilot, const Watch& watch = {});
/// It ends where the server would stop it, if not before.
Lane runBy(Lane lane, const Script& script);

/// The hard pilot on the safe line, with a person's limits. It sees the lane as it was 250 ms ago,
/// and can only imagine what its own inputs have done since. Each input then lands up to 33 ms
/// before or after the tick that it was meant for.
Lane runWithHumanReactions(const Course& course, const Watch& watch = {});

/// Presses at random, about this often, whatever is on the screen. If it `aims`, each press also
/// lands somewhere on the board, as a child's finger does.
Script tapping(Tick everyTicks, bool aims = false);
/// Doing nothing, only boosting, mashing, parking and sweeping.
std::vector<Script> blindScripts(const GameInfo& game);
/// Each looks at one thing, and spends its boost at once.
std::vector<Script> oneRuleScripts(const GameInfo& game);

}  // namespace arcade::test
