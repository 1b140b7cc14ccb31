// Measures the tour's course files, and writes their medals.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "client/net/files.hpp"
#include "common/protocol/course_file.hpp"
#include "common/tour/tour.hpp"
#include "tests/figures/course_figures.hpp"
#include "tests/figures/players.hpp"

namespace arcade::test {
namespace {

namespace fs = std::filesystem;

constexpr Seed kRunsPerPilot = 100;

double secondsIn(Tick ticks) { return ticks / double{kTicksPerSecond}; }

/// Where an autopilot crashes in at least a tenth of its runs.
void printCrashes(const Course& course, const char* name, Pilot pilot) {
  std::map<int, Seed> crashesBySlice;
  for (pilot.seed = 0; pilot.seed < kRunsPerPilot; ++pilot.seed) {
    runBy(Lane(course), pilot, [&](const Lane& lane) {
      if (lane.run().cued(Cue::Crash))
        ++crashesBySlice[course.game->tuning.grid->sliceAt(lane.progress())];
    });
  }
  std::printf("  %s crashes at tile:", name);
  for (const auto& [slice, crashes] : crashesBySlice) {
    if (10 * crashes >= kRunsPerPilot)
      std::printf(" %d (%u%%)", slice + 1, 100 * crashes / kRunsPerPilot);
  }
  std::puts("");
}

/// Returns its line of medals. The file's name begins with its number in the tour.
std::string measureFile(const fs::path& file) {
  std::printf("%s\n", file.c_str());
  const Course course = orThrow(parseCourseFile(orThrow(client::readFile(file, 1U << 20U))));
  const int grade = TourCourse{.number = std::stoi(file.filename())}.grade();
  const auto runs = findMedalRuns(course, grade);
  if (!runs)
    throw std::runtime_error("The solver found no way. Try arcade-replay solve --as-person.");
  const auto [champion, gold, silver, bronze] = runs->times.ticks;
  const CourseFigures figures = measureCourse(course, kRunsPerPilot);
  std::printf("  Champion %.1f s, gold %.1f s, silver %.1f s, bronze %.1f s\n", secondsIn(champion),
              secondsIn(gold), secondsIn(silver), secondsIn(bronze));
  std::printf("  Blind play %.1f s (%s), slowest bot %.1f s, medium pilot's crashes %.2f\n",
              secondsIn(figures.bestBlindTicks), figures.bestBlindScript.c_str(),
              secondsIn(figures.slowestBotTicks), figures.mediumCrashes);
  printCrashes(course, "Hard", {Skill::Hard});
  printCrashes(course, "Medium", {Skill::Medium});
  printCrashes(course, "Careful", pilotFor(Medal::Bronze, 0));
  return encodeMedalLine(course, *runs);
}

void measureFolder(const fs::path& folder) {
  const fs::path medals = folder / "medals.txt";
  std::vector<fs::path> files(fs::directory_iterator(folder), {});
  std::erase(files, medals);
  std::ranges::sort(files);
  std::string lines;
  for (const fs::path& file : files) lines += measureFile(file);
  if (!(std::ofstream(medals) << lines << std::flush))
    throw std::runtime_error("Cannot write " + medals.string() + '.');
}

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("Usage: arcade-tour FILE-OR-FOLDER...");
  for (const std::filesystem::path path : std::span(argv + 1, argc - 1)) {
    if (is_directory(path)) {
      arcade::test::measureFolder(path);
    } else {
      arcade::test::measureFile(path);
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fflush(stdout);
  std::cerr << error.what() << '\n';
  return 1;
}
