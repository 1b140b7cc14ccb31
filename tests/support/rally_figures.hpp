#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "common/games/lane.hpp"

// Measures how a rally plays. A test holds these figures to their targets, and
// arcade-bench-rally prints them for docs/contributors/play-measurements.md.

namespace arcade::test {

inline Lane runBy(const Course& course, Pilot pilot) {
  Lane lane(course);
  while (!lane.over()) lane.step(lane.inputsBy(pilot));
  return lane;
}

/// The hard pilot on the safe line, with a person's limits. It sees the lane as it was 250 ms ago,
/// and can only imagine what its own inputs have done since. Each input then lands up to 33 ms
/// before or after the tick that it was meant for. `watch` gets the lane after each step.
template <class Watch>
Lane runWithHumanReactions(const Course& course, Watch watch) {
  constexpr Tick kReactionTicks = 15;
  constexpr Tick kJitterTicks = 2;
  const Pilot pilot{Skill::Hard, ~course.seed, true};
  Dice dice(course.seed, 0);

  struct Attempt {
    Input meant;
    Tick madeTick = 0;
  };
  std::deque<Attempt> attempts;  // Those that the pilot has not yet seen land.
  const auto stepWith = [&attempts](Lane& lane, auto isDue) {
    std::vector<Input> inputs;
    for (const Attempt& attempt : attempts) {
      if (isDue(attempt, lane.tick() + 1)) inputs.push_back(attempt.meant);
    }
    lane.step(inputs);
  };

  Lane real(course);
  for (std::deque<Lane> past{real}; !real.over(); past.push_back(real)) {
    if (std::ssize(past) > kReactionTicks) past.pop_front();
    const Tick seenTick = past.front().tick();
    while (!attempts.empty() && attempts.front().madeTick <= seenTick) attempts.pop_front();

    // It decides far enough ahead that an input can also come early.
    Lane imagined = past.front();
    while (!imagined.over() && imagined.tick() < real.tick() + kJitterTicks) {
      stepWith(imagined, [seenTick](const Attempt& attempt, Tick tick) {
        return std::max(attempt.meant.tick, seenTick + 1) == tick;
      });
    }
    const Tick earliest = attempts.empty() ? 0 : attempts.back().madeTick;
    const Tick jitter = dice.between(-kJitterTicks, kJitterTicks);
    for (const Input& input : imagined.inputsBy(pilot))
      attempts.push_back({input, std::max(input.tick + jitter, earliest)});

    stepWith(real, [](const Attempt& attempt, Tick tick) { return attempt.madeTick == tick; });
    watch(real);
  }
  return real;
}

/// Presses `action` about once a second, whatever is on the screen, until the server would stop it.
inline Lane runPressingNowAndThen(const Course& course) {
  Lane lane(course);
  while (!lane.over() && lane.tick() < rally::kLimitTicks) {
    std::vector<Input> inputs;
    if (Dice(course.seed, lane.tick()).between(1, kTicksPerSecond) == 1)
      inputs.push_back({lane.tick() + 1, InputKind::Press});
    lane.step(inputs);
  }
  return lane;
}

/// A lead counts once it is worth a tenth of a second, so that a dead heat is not a string of them.
inline int leadChangesOfTwoMediumPilots(const Course& course) {
  const Milli margin = Lane(course).finishLine() / 700;
  Lane first(course);
  Lane second(course);
  int changes = 0;
  Milli lastLead = 0;
  while (!first.over() && !second.over()) {
    first.step(first.inputsBy({Skill::Medium, 2 * course.seed}));
    second.step(second.inputsBy({Skill::Medium, 2 * course.seed + 1}));
    const Milli lead = first.progress() - second.progress();
    if (std::abs(lead) < margin) continue;
    if (lead * lastLead < 0) ++changes;
    lastLead = lead;
  }
  return changes;
}

struct RallyFigures {
  int humanRunsWithACrash = 0;
  // Medians.
  double hardSeconds = 0;
  double mediumSeconds = 0;
  double easySeconds = 0;
  double safeLineSeconds = 0;  ///< Of the hard pilot.
  double luckPercent = 0;      ///< From the 5th to the 95th percentile of the hard pilot's times.
  int unfinishedIdleRuns = 0;
  double slowestIdleSeconds = 0;
  double closeRacePercent = 0;  ///< Those in which the lead changes twice or more.

  double riskGainPercent() const { return 100 * (1 - hardSeconds / safeLineSeconds); }
};

inline RallyFigures measureRally(Course course, Seed seeds) {
  const auto secondsOf = [](const Lane& lane) { return lane.tick() / double{kTicksPerSecond}; };
  const auto sortedTimes = [&](Skill skill, bool safeLine) {
    std::vector<double> times;
    for (course.seed = 0; course.seed < seeds; ++course.seed)
      times.push_back(secondsOf(runBy(course, {skill, ~course.seed, safeLine})));
    std::ranges::sort(times);
    return times;
  };
  const std::vector<double> hard = sortedTimes(Skill::Hard, false);
  RallyFigures figures{.hardSeconds = hard[seeds / 2],
                       .mediumSeconds = sortedTimes(Skill::Medium, false)[seeds / 2],
                       .easySeconds = sortedTimes(Skill::Easy, false)[seeds / 2],
                       .safeLineSeconds = sortedTimes(Skill::Hard, true)[seeds / 2],
                       .luckPercent = 100 * (hard[seeds * 95 / 100] / hard[seeds * 5 / 100] - 1)};
  for (course.seed = 0; course.seed < seeds; ++course.seed) {
    const Lane human = runWithHumanReactions(course, [](const Lane& /*lane*/) {});
    if (human.rallyStatus()->crashes > 0) ++figures.humanRunsWithACrash;
    const Lane idle = runPressingNowAndThen(course);
    if (!idle.over()) ++figures.unfinishedIdleRuns;
    figures.slowestIdleSeconds = std::max(figures.slowestIdleSeconds, secondsOf(idle));
    if (leadChangesOfTwoMediumPilots(course) >= 2) figures.closeRacePercent += 100.0 / seeds;
  }
  return figures;
}

}  // namespace arcade::test
