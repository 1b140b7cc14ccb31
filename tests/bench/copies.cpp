// How often two honest runs on one course share a stretch, and how many copies would be caught.
// Prints the tables of docs/contributors/play-measurements.md.

#include <cstdio>
#include <map>
#include <set>

#include "server/records/near_copy.hpp"
#include "server/records/stretches.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/support/uneven_presses.hpp"

namespace {

using namespace arcade;
using server::Stretch;

constexpr int kRunsPerCourse = 130;
constexpr Tick kLongestRunTicks = 180 * kTicksPerSecond;
constexpr Tick kLongRunTicks = 45 * kTicksPerSecond;

using Inputs = std::vector<Input>;

/// Besides making its own mistakes, the pilot is a tick late on average, with a deviation of 24 ms.
Inputs jitteredRun(const Course& course, Pilot pilot) {
  Inputs all;
  Dice dice(pilot.seed, -1);
  for (Lane lane(course); !lane.over() && lane.tick() < kLongestRunTicks;) {
    const Inputs inputs = dice.next() % 2 == 0 ? lane.inputsBy(pilot) : Inputs();
    all.insert(all.end(), inputs.begin(), inputs.end());
    lane.step(inputs);
  }
  return all;
}

struct Tally {
  std::size_t pairs = 0;
  std::size_t flaggedPairs = 0;
  int longRuns = 0;
  int longRunsWithStretch = 0;

  void add(const std::vector<Inputs>& runs, int leastInputs) {
    std::map<std::uint64_t, std::set<std::size_t>> owners;
    std::set<std::pair<std::size_t, std::size_t>> flagged;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      const std::vector<Stretch> stretches = server::stretchesOf(runs[run], leastInputs);
      for (const Stretch& stretch : stretches) {
        for (const std::size_t other : owners[stretch.hash]) {
          if (other != run) flagged.emplace(other, run);
        }
        owners[stretch.hash].insert(run);
      }
      if (runs[run].empty() || runs[run].back().tick < kLongRunTicks) continue;
      ++longRuns;
      longRunsWithStretch += int{!stretches.empty()};
    }
    pairs += runs.size() * (runs.size() - 1) / 2;
    flaggedPairs += flagged.size();
  }
};

/// The same for the direct comparison, which finds copies whose inputs are each moved a little.
struct NearTally {
  std::size_t pairs = 0;
  std::size_t flaggedPairs = 0;
  int longRuns = 0;
  int caughtCopies = 0;

  explicit NearTally(const std::vector<Inputs>& runs) {
    for (const Inputs& run : runs) {
      for (const Inputs& other : runs) {
        pairs += std::size_t{&other != &run};
        flaggedPairs += std::size_t{&other != &run && server::findNearCopy(run, other)};
      }
      if (run.empty() || run.back().tick < kLongRunTicks) continue;
      ++longRuns;
      Inputs copy = test::jittered(run);
      std::ranges::stable_sort(copy, {}, &Input::tick);
      caughtCopies += int{server::findNearCopy(run, copy).has_value()};
    }
  }
};

}  // namespace

int main() try {
  std::map<int, Tally> byLeastInputs{{3, {}}, {6, {}}, {12, {}}, {Stretch::kLeastInputs, {}}};
  std::size_t nearPairs = 0;
  std::puts("| Course | Pairs | Flagged | Runs over 45 s | Near copies caught |");
  std::puts("| --- | --- | --- | --- | --- |");
  for (Course course : test::everyCourse()) {
    if (!infoOf(course.mode).hasBoards) continue;
    course.seed = 7;
    std::vector<Inputs> runs;
    runs.reserve(kRunsPerCourse);
    for (Seed seed = 0; seed < kRunsPerCourse; ++seed)
      runs.push_back(jitteredRun(course, {seed % 4 == 0 ? Skill::Medium : Skill::Hard, seed}));
    for (auto& [leastInputs, tally] : byLeastInputs) tally.add(runs, leastInputs);
    const NearTally near(runs);
    nearPairs += near.flaggedPairs;
    std::printf("| %s | %zu | %zu | %d | %d |\n", test::labelOf(course).c_str(), near.pairs,
                near.flaggedPairs, near.longRuns, near.caughtCopies);
  }
  std::puts("\n| Least inputs | Pairs | Flagged | Runs over 45 s | With a stretch |");
  std::puts("| --- | --- | --- | --- | --- |");
  for (const auto& [leastInputs, tally] : byLeastInputs) {
    std::printf("| %d | %zu | %zu | %d | %d |\n", leastInputs, tally.pairs, tally.flaggedPairs,
                tally.longRuns, tally.longRunsWithStretch);
  }
  return byLeastInputs.at(Stretch::kLeastInputs).flaggedPairs + nearPairs == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
