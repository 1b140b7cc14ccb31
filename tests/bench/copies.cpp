// How often two honest runs on one course share a stretch, and how many copies would be caught.
// Prints the tables of docs/contributors/play-measurements.md. With the argument `tour`, it prints
// only the tour's.

#include <cstdio>
#include <map>
#include <set>

#include "server/records/medal_replays.hpp"
#include "server/records/near_copy.hpp"
#include "server/records/stretches.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/support/tour_runs.hpp"
#include "tests/support/uneven_presses.hpp"

namespace {

using namespace arcade;
using server::Line;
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
        flaggedPairs +=
            std::size_t{&other != &run && server::findNearCopy(Line::Fresh, run, other)};
      }
      if (run.empty() || run.back().tick < kLongRunTicks) continue;
      ++longRuns;
      Inputs copy = test::jittered(run);
      std::ranges::stable_sort(copy, {}, &Input::tick);
      caughtCopies += int{server::findNearCopy(Line::Fresh, run, copy).has_value()};
    }
  }
};

/// One course's runs, checked as the store checks them.
class CourseCheck {
 public:
  /// Remembers the run, unless it is a copy.
  bool flags(const Replay& run) {
    constexpr std::size_t kComparedRuns = 32;
    const std::vector<Stretch> stretches = server::stretchesOn(run.course, run.inputs);
    const auto isTaken = [this](const Stretch& it) { return taken_.contains(it.hash); };
    const auto isOriginal = [&run](const Replay& other) {
      const Line line = server::lineOf(other.course, other.ticks);
      return server::findNearCopy(line, other.inputs, run.inputs).has_value();
    };
    const auto latest = std::span(runs_).last(std::min(runs_.size(), kComparedRuns));
    if (server::medalRunCopiedBy(run.course, run.inputs) != Medal::None ||
        std::ranges::any_of(stretches, isTaken) || std::ranges::any_of(latest, isOriginal))
      return true;
    for (const Stretch& stretch : stretches) taken_.insert(stretch.hash);
    runs_.push_back(run);
    return false;
  }

 private:
  std::set<std::uint64_t> taken_;
  std::vector<Replay> runs_;
};

enum class Flagged : std::uint8_t { None, Some, All };

struct Trial {
  const char* who;
  Flagged expected;
  Seed runsPerCourse;
  Replay (*play)(const TourCourse&, Seed);
};

template <Skill PilotSkill>
Replay piloted(const TourCourse& course, Seed seed) {
  // The medals' own pilots have low seeds.
  return runBy({PilotSkill, 1000 + seed}, course.course);
}
/// The worst case, in which the errors cost no time.
template <int DeviationMs>
Replay learnt(const TourCourse& course, Seed seed) {
  Replay run = server::medalReplay(course, Medal::Champion);
  run.inputs = test::followed(run.inputs, DeviationMs, seed);
  return run;
}
Replay copied(const TourCourse& course, Seed seed) {
  Replay run = server::medalReplay(course, server::kMedalsWithRuns.at(seed % 4));
  run.inputs = test::shifted(run.inputs, static_cast<Tick>(seed / 4));
  return run;
}
Replay nearlyCopied(const TourCourse& course, Seed seed) {
  Replay run = server::medalReplay(course, Medal::Champion);
  run.inputs = test::jittered(run.inputs, seed);
  std::ranges::stable_sort(run.inputs, {}, &Input::tick);
  return run;
}

constexpr std::array kTrials{
    Trial{"Hard autopilots", Flagged::None, 100, piloted<Skill::Hard>},
    Trial{"Medium autopilots", Flagged::None, 100, piloted<Skill::Medium>},
    Trial{"The champion's line, 33 ms off", Flagged::None, 500, learnt<33>},
    Trial{"The champion's line, 24 ms off", Flagged::None, 500, learnt<24>},
    Trial{"The champion's line, 17 ms off", Flagged::None, 500, learnt<17>},
    Trial{"A medal's run, also shifted", Flagged::All, 8, copied},
    Trial{"The champion's run, each input within a tick", Flagged::Some, 1, nearlyCopied}};

/// True if no honest run is flagged, and every exact copy is.
bool tryTour() {
  std::printf("| Flagged on the tour | Runs in each game |");
  for (const GameInfo* game : currentGames()) std::printf(" %s |", std::string(game->id).c_str());
  std::puts("\n| --- | --- | --- | --- | --- | --- | --- |");
  bool fair = true;
  for (const Trial& trial : kTrials) {
    std::map<std::string_view, int> flagged;
    for (const TourCourse& course : tour()) {
      CourseCheck check;
      for (Seed seed = 0; seed < trial.runsPerCourse; ++seed)
        flagged[course.course.game->id] += int{check.flags(trial.play(course, seed))};
    }
    const auto runs = static_cast<int>(trial.runsPerCourse * tour().size() / flagged.size());
    std::printf("| %s | %d |", trial.who, runs);
    for (const GameInfo* game : currentGames()) {
      std::printf(" %d |", flagged[game->id]);
      if (trial.expected != Flagged::Some)
        fair = fair && flagged[game->id] == (trial.expected == Flagged::All ? runs : 0);
    }
    std::puts("");
  }
  std::puts("");
  return fair;
}

}  // namespace

int main(int argc, char** argv) try {
  const bool fairOnTour = tryTour();
  if (argc > 1 && argv[1] == std::string_view("tour")) return fairOnTour ? 0 : 1;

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
  return byLeastInputs.at(Stretch::kLeastInputs).flaggedPairs + nearPairs == 0 && fairOnTour ? 0
                                                                                             : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
