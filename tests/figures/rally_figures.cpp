#include "tests/figures/rally_figures.hpp"

#include <algorithm>
#include <ctime>
#include <limits>
#include <tuple>

#include "common/courses/solver.hpp"
#include "common/games/medals.hpp"
#include "tests/figures/players.hpp"

namespace arcade::test {
namespace {

/// One number for each seed.
class Sample {
 public:
  template <class Measure>
  Sample(const GameInfo& game, Seed seeds, Measure measure) {
    for (Seed seed = 0; seed < seeds; ++seed)
      values_.push_back(measure(Course{&game, Mode::Rally, seed}));
    std::ranges::sort(values_);
  }

  double percentile(std::size_t percent) const {
    return values_.at(std::min(values_.size() * percent / 100, values_.size() - 1));
  }
  double median() const { return percentile(50); }

 private:
  std::vector<double> values_;
};

double secondsOf(const Lane& lane) { return lane.tick() / double{kTicksPerSecond}; }
double percentSaved(double seconds, double overSeconds) {
  return 100 * (1 - seconds / overSeconds);
}

Sample timesOf(const GameInfo& game, Seed seeds, Pilot pilot, Assist assist = Assist::None) {
  return {game, seeds, [&](const Course& course) {
            pilot.seed = ~course.seed;
            return secondsOf(runBy(Lane(course).withAssist(assist), pilot));
          }};
}

/// A lead counts once it is worth a tenth of a second, so that a dead heat is not a string of them.
int leadChangesOfTwoMediumPilots(const Course& course) {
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

}  // namespace

PilotFigures measurePilots(const GameInfo& game, Seed seeds) {
  const Sample hard = timesOf(game, seeds, {Skill::Hard});
  PilotFigures figures{.hardSeconds = hard.median(),
                       .mediumSeconds = timesOf(game, seeds, {Skill::Medium}).median(),
                       .easySeconds = timesOf(game, seeds, {Skill::Easy}).median(),
                       .riskGainPercent = percentSaved(
                           hard.median(), timesOf(game, seeds, {.keepsToSafeLine = true}).median()),
                       .luckPercent = 100 * (hard.percentile(95) / hard.percentile(5) - 1)};
  for (Course course{&game, Mode::Rally}; course.seed < seeds; ++course.seed) {
    if (runWithHumanReactions(course).rallyStatus()->crashes > 0) ++figures.humanRunsWithACrash;
    const Lane idle = runBy(Lane(course), tapping(kTicksPerSecond));
    if (!idle.over()) ++figures.unfinishedIdleRuns;
    figures.slowestIdleSeconds = std::max(figures.slowestIdleSeconds, secondsOf(idle));
    if (leadChangesOfTwoMediumPilots(course) >= 2) figures.closeRacePercent += 100.0 / seeds;
  }
  return figures;
}

ScriptFigures measureScripts(const GameInfo& game, Seed seeds) {
  std::vector<MedalTimes> medals;
  for (Course course{&game, Mode::Rally}; course.seed < seeds; ++course.seed)
    medals.push_back(MedalTrial(course).advance(9 * kMaxRunTicks).value());
  std::vector<bool> tookGold(seeds);
  const auto bestOf = [&](const std::vector<Script>& scripts, Medal medal) {
    std::pair<double, std::string> best{std::numeric_limits<double>::max(), ""};
    for (const Script& script : scripts) {
      const Sample percentsOver(game, seeds, [&](const Course& course) {
        const Tick ticks = runBy(Lane(course), script).tick();
        if (medals[course.seed].medalFor(ticks) == Medal::Gold) tookGold[course.seed] = true;
        return 100.0 * ticks / medals[course.seed].of(medal) - 100;
      });
      best = std::min(best, {percentsOver.median(), script.name});
    }
    return best;
  };
  ScriptFigures figures;
  std::tie(figures.blindOverBronzePercent, figures.bestBlindScript) =
      bestOf(blindScripts(game), Medal::Bronze);
  std::tie(figures.ruleOverGoldPercent, figures.bestRule) =
      bestOf(oneRuleScripts(game), Medal::Gold);
  figures.ruleGolds = static_cast<int>(std::ranges::count(tookGold, true));
  figures.boostGainPercent =
      percentSaved(timesOf(game, seeds, {.boostsAtMeter = rally::Status::kFullMeter}).median(),
                   timesOf(game, seeds, {.boostsAtMeter = rally::Status::kLeastToBoost}).median());
  return figures;
}

AssistFigures measureAssists(const GameInfo& game, Seed seeds) {
  const auto secondsTapping = [&](bool aims) {
    return Sample(game, seeds,
                  [aims](const Course& course) {
                    return secondsOf(runBy(Lane(course).withAssist(Assist::Full),
                                           tapping(kTicksPerSecond / 2, aims)));
                  })
        .median();
  };
  const auto [faster, slower] = std::minmax({secondsTapping(false), secondsTapping(true)});
  const double medium = timesOf(game, seeds, {Skill::Medium}).median();
  const double hard = timesOf(game, seeds, {Skill::Hard}).median();
  return {.tappingOverMedium = slower / medium,
          .tappingOverHard = faster / hard,
          .easyOverMedium = timesOf(game, seeds, {Skill::Easy}, Assist::Light).median() / medium,
          .hardGainPercent =
              percentSaved(std::min(timesOf(game, seeds, {Skill::Hard}, Assist::Light).median(),
                                    timesOf(game, seeds, {Skill::Hard}, Assist::Full).median()),
                           hard)};
}

SolverFigures measureSolver(const GameInfo& game, Seed seeds) {
  SolverFigures figures;
  std::vector<double> cpuSeconds;
  figures.gainPercent =
      Sample(game, seeds, [&](const Course& course) {
        const std::clock_t began = std::clock();
        const solver::Solution solution = solver::solve(Lane(course), {.asPerson = true});
        cpuSeconds.push_back(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC * 30 /
                             secondsOf(solution.end));
        if (!solution.solved) ++figures.unsolved;
        const Lane hard = runBy(Lane(course), Pilot{Skill::Hard, ~course.seed});
        return solution.solved ? percentSaved(secondsOf(solution.end), secondsOf(hard)) : 0;
      }).median();
  std::ranges::sort(cpuSeconds);
  figures.medianCpuSeconds = cpuSeconds.at(seeds / 2);
  figures.worstCpuSeconds = cpuSeconds.back();
  return figures;
}

}  // namespace arcade::test
