#pragma once

// Shows that an attacked course can be beaten, by finding a run on it without a single crash.

#include <functional>
#include <vector>

#include "server/room/race/referee.hpp"

namespace arcade::test {

/// A lane that gets every speed-up at once, and then an attack as often as the cap allows.
inline LaneTimeline worstBattle(const Course& course) {
  using server::Referee;
  LaneTimeline timeline{Lane(course)};
  timeline.add({1, InputKind::SpeedUp, battle::Status::kTopLevel});
  Dice dice(course.seed, 0);
  const auto kinds = static_cast<int>(course.game->attacks.size());
  for (Tick earned = dice.between(1, Referee::kSpacingTicks);
       earned < infoOf(course.mode).limitTicks; earned += Referee::kSpacingTicks) {
    const battle::Attack attack{earned + Referee::kFlightTicks, dice.between(0, kinds - 1), earned};
    timeline.add(attack.asInput());
  }
  return timeline;
}

/// Boosting is a choice, and only makes a course harder.
inline std::vector<Input> withoutBoost(const Lane& lane, std::vector<Input> inputs) {
  // In the games that are steered with a pointer, the action boosts.
  if (lane.steering().aiming) std::erase_if(inputs, std::mem_fn(&Input::isPress));
  for (Input& input : inputs) {
    if (input.kind == InputKind::Move && input.value > 0) input.value = 0;
  }
  return inputs;
}

/// How far the search got, which is the battle's time limit if it found a whole run. After a crash
/// it goes back a random way, and lets a pilot with other mistakes go on.
inline Tick ticksWithoutACrash(const Course& course, const LaneTimeline& attacked) {
  constexpr Tick kStepTicks = 10;
  constexpr int kMostTries = 20'000;
  const Tick limit = infoOf(course.mode).limitTicks.value();
  std::vector<Lane> path{attacked.settled()};
  Dice dice(course.seed, 1);
  Pilot pilot;
  Tick furthest = 0;
  for (int tries = 0; furthest < limit && tries < kMostTries;) {
    Lane lane = path.back();
    for (Tick step = 0; step < kStepTicks; ++step) {
      std::vector<Input> inputs = withoutBoost(lane, lane.inputsBy(pilot));
      std::ranges::copy(
          std::ranges::equal_range(attacked.pending(), lane.tick() + 1, {}, &Input::tick),
          std::back_inserter(inputs));
      lane.step(inputs);
    }
    if (lane.rallyStatus()->crashes == 0) {
      path.push_back(lane);
      if (lane.tick() > furthest) tries = 0;
      furthest = std::max(furthest, lane.tick());
      continue;
    }
    const auto back = dice.between(0, 8 + ++tries / 200);
    path.erase(path.end() - std::min<std::ptrdiff_t>(back, std::ssize(path) - 1), path.end());
    pilot = {Skill::Hard, static_cast<Seed>(dice.next()), dice.chance(50)};
  }
  return furthest;
}

/// Among the worst battles on the first `seeds` seeds.
inline int countImpossibleCourses(const GameInfo& game, Seed seeds) {
  int count = 0;
  for (Course course{&game, Mode::Battle}; course.seed < seeds; ++course.seed)
    count += int{ticksWithoutACrash(course, worstBattle(course)) < infoOf(course.mode).limitTicks};
  return count;
}

}  // namespace arcade::test
