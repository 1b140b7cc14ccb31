#include "tests/figures/course_figures.hpp"

#include <algorithm>

#include "common/courses/solver.hpp"
#include "tests/figures/players.hpp"

namespace arcade::test {
namespace {

constexpr Seed kMedalTries = 15;
constexpr Tick kTenthTicks = kTicksPerSecond / 10;
/// A first try has a crash or two that no autopilot makes.
constexpr Tick kNewcomerTicks = 3 * kTicksPerSecond;

Tick roundedUp(Tick ticks) { return (ticks + kTenthTicks - 1) / kTenthTicks * kTenthTicks; }

}  // namespace

std::optional<MedalRuns> findMedalRuns(const Course& course, int grade) {
  const solver::Solution champion = solver::solve(Lane(course), {.asPerson = true});
  if (!champion.solved) return std::nullopt;
  MedalRuns runs{.times = {{roundedUp(champion.end.tick())}}, .championInputs = champion.inputs};
  for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
    std::vector<std::pair<Tick, Seed>> tries;
    tries.reserve(kMedalTries);
    for (Seed seed = 0; seed < kMedalTries; ++seed)
      tries.emplace_back(runBy(Lane(course), pilotFor(medal, seed)).tick(), seed);
    std::ranges::sort(tries);
    // Gold is for mastery, so it is a good run of its autopilot, and the others are usual ones.
    const auto [ticks, seed] = tries[medal == Medal::Gold ? kMedalTries / 4 : kMedalTries / 2];
    const auto index = static_cast<std::size_t>(medal);
    const Tick allowance = medal == Medal::Bronze && grade == 1 ? kNewcomerTicks : 0;
    runs.times.ticks.at(index) = roundedUp(ticks + allowance);
    runs.pilotSeeds.at(index - 1) = seed;
  }
  return runs;
}

CourseFigures measureCourse(const Course& course, Seed runs) {
  CourseFigures figures{.bestBlindTicks = kMaxRunTicks};
  for (Seed seed = 0; seed < runs; ++seed) {
    const Lane medium = runBy(Lane(course), Pilot{Skill::Medium, seed});
    figures.mediumCrashes += medium.rallyStatus()->crashes / static_cast<double>(runs);
    const Lane easy = runBy(Lane(course), Pilot{Skill::Easy, seed});
    figures.slowestBotTicks = std::max({figures.slowestBotTicks, medium.tick(), easy.tick()});
  }
  std::vector<Script> scripts = blindScripts(*course.game);
  for (const Tick everyTicks : {10, 15, 20, 30, 45, 60}) {
    for (const bool aims : {false, true}) scripts.push_back(tapping(everyTicks, aims));
  }
  for (const Script& script : scripts) {
    if (const Tick ticks = runBy(Lane(course), script).tick(); ticks < figures.bestBlindTicks) {
      figures.bestBlindTicks = ticks;
      figures.bestBlindScript = script.name;
    }
  }
  return figures;
}

}  // namespace arcade::test
