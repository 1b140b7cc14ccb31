// Prints what the coach finds in the autopilots' runs, and what it costs. It also builds as
// WebAssembly, for node.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "common/courses/coach/analysis.hpp"

namespace arcade::test {
namespace {

using Clock = std::chrono::steady_clock;

/// Each slice is timed this often, and the least counts, so that a busy machine matters less.
constexpr int kTimings = 3;

struct Recording {
  Lane end;
  std::vector<Input> inputs;
};

Recording playedOn(const Lane& start, Pilot pilot) {
  Recording run{start};
  while (!run.end.over()) {
    const std::vector<Input> inputs = run.end.inputsBy(pilot);
    run.inputs.insert(run.inputs.end(), inputs.begin(), inputs.end());
    run.end.step(inputs);
  }
  return run;
}

/// When the hard pilot finishes, if it takes over where these inputs reach `point`.
Tick finishAfter(Lane lane, const std::vector<Input>& inputs, Milli point, Seed seed) {
  LaneTimeline timeline(lane);
  for (const Input& input : inputs) timeline.add(input);
  while (lane.progress() < point) timeline.advance(lane, lane.tick() + 1);
  return playedOn(lane, {Skill::Hard, seed}).end.tick();
}

struct Totals {
  int advised = 0;
  int advice = 0;
  int crashedRuns = 0;
  int crashesNamed = 0;  ///< The runs in which one is.
  int crashAdvice = 0;
  int tweaks = 0;
  int savedTicks = 0;
  int savedAtFinishTicks = 0;
  int mostSteps = 0;
  std::vector<double> sliceMs;
};

coach::Analysis timedAnalysis(const Lane& start, const Recording& run, Totals& totals) {
  const std::size_t firstSlice = totals.sliceMs.size();
  for (int timing = 1;; ++timing) {
    coach::Analysis analysis(start, run.inputs, run.end.tick());
    for (std::size_t slice = firstSlice; !analysis.done(); ++slice) {
      const Clock::time_point began = Clock::now();
      analysis.advance();
      const double ms = std::chrono::duration<double, std::milli>(Clock::now() - began).count();
      if (timing == 1) totals.sliceMs.push_back(ms);
      totals.sliceMs[slice] = std::min(totals.sliceMs[slice], ms);
    }
    if (timing == kTimings) return analysis;
  }
}

void measureRun(const Lane& start, Pilot pilot, Totals& totals) {
  const Recording run = playedOn(start, pilot);
  const coach::Analysis analysis = timedAnalysis(start, run, totals);
  const int crashAdviceBefore = totals.crashAdvice;
  for (const coach::Advice& advice : analysis.advice()) {
    ++totals.advice;
    totals.crashAdvice += int{advice.tip.isAboutCrash()};
    totals.tweaks += int{advice.tip.isOneChange()};
    totals.savedTicks += advice.savedTicks;
    totals.savedAtFinishTicks += finishAfter(advice.start, run.inputs, advice.point, pilot.seed) -
                                 finishAfter(advice.start, advice.inputs, advice.point, pilot.seed);
  }
  totals.advised += int{!analysis.advice().empty()};
  totals.crashedRuns += int{run.end.rallyStatus()->crashes > 0};
  totals.crashesNamed += int{totals.crashAdvice > crashAdviceBefore};
  totals.mostSteps = std::max(totals.mostSteps, analysis.steps());
}

void printRow(const GameInfo& game, Skill skill, Seed seeds) {
  Totals it;
  for (Seed seed = 1; seed <= seeds; ++seed)
    measureRun(Lane({&game, Mode::Rally, seed}), {skill, seed}, it);
  std::sort(it.sliceMs.begin(), it.sliceMs.end());
  const double ticksPerMeanSecond = std::max(it.advice, 1) * kTicksPerSecond;
  std::printf(
      "| %s | %s | %d of %u | %d of %d | %d of %d | %.2f s | %.2f s | %d | %.1f ms (%.1f ms) |\n",
      std::string(game.id).c_str(),
      std::string(enumNames(skill).at(static_cast<std::size_t>(skill))).c_str(), it.advised, seeds,
      it.crashesNamed, it.crashedRuns, it.tweaks, it.crashAdvice,
      it.savedTicks / ticksPerMeanSecond, it.savedAtFinishTicks / ticksPerMeanSecond, it.mostSteps,
      it.sliceMs[it.sliceMs.size() / 2], it.sliceMs.back());
}

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) {
  using namespace arcade;
  const auto seeds = static_cast<Seed>(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 100);
  if (seeds == 0) {
    std::fputs("Usage: arcade-bench-coach [SEEDS [GAME]]\n", stderr);
    return 1;
  }
  std::puts(
      "| Game | Pilot | Runs with advice | Crashed runs with advice on a crash | Crashes cleared "
      "by "
      "one change | Mean time promised | Mean time saved at the finish | Most steps | Median slice "
      "(worst) |");
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, Mode::Rally);
    if (game == nullptr || (argc > 2 && game->id != argv[2])) continue;
    for (const Skill skill : {Skill::Easy, Skill::Medium, Skill::Hard})
      test::printRow(*game, skill, seeds);
  }
  return 0;
}
