// Prints the tables of rally figures in docs/contributors/play-measurements.md.

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "tests/figures/rally_figures.hpp"
#include "tests/figures/section_figures.hpp"

namespace arcade::test {
namespace {

void printPilots(const GameInfo& game, Seed seeds) {
  const PilotFigures it = measurePilots(game, seeds);
  std::printf(
      "%d | %.1f s | %.1f s | %.1f s | %.2f | %.0f s (%d unfinished) | %.1f%% | %.1f%% | %.0f%% "
      "|\n",
      it.humanRunsWithACrash, it.hardSeconds, it.mediumSeconds, it.easySeconds,
      it.easySeconds / it.hardSeconds, it.slowestIdleSeconds, it.unfinishedIdleRuns,
      it.riskGainPercent, it.luckPercent, it.closeRacePercent);
}

void printScripts(const GameInfo& game, Seed seeds) {
  const ScriptFigures it = measureScripts(game, seeds);
  std::printf("%.0f%% (%s) | %.0f%% (%s) | %d | %.1f%% |\n", it.blindOverBronzePercent,
              it.bestBlindScript.c_str(), it.ruleOverGoldPercent, it.bestRule.c_str(), it.ruleGolds,
              it.boostGainPercent);
}

void printAssists(const GameInfo& game, Seed seeds) {
  const AssistFigures it = measureAssists(game, seeds);
  std::printf("%.2f | %.2f | %.2f | %.1f%% |\n", it.tappingOverMedium, it.tappingOverHard,
              it.easyOverMedium, it.hardGainPercent);
}

void printSolver(const GameInfo& game, Seed seeds) {
  const SolverFigures it = measureSolver(game, seeds);
  std::printf("%d | %.1f%% | %.2f s (%.2f s) |\n", it.unsolved, it.gainPercent, it.medianCpuSeconds,
              it.worstCpuSeconds);
}

void printSections(const GameInfo& game, Seed seeds) {
  const std::vector<SectionFigures> figures = measureSections(game, seeds);
  std::puts("");
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const rally::Section& section = game.tuning.sections[index];
    const SectionFigures& it = figures[index];
    const Ways ways = waysThrough(game, section);
    std::printf("| %d %s | %.0f | %.0f | %.2f | %.2f | %.2f | %d, %d%s%s |\n", section.act,
                std::string(section.name).c_str(), it.hardTicks, it.hardCharge, it.hardCrashes,
                it.easyCrashes, it.humanCrashes, ways.quickGainTicks, ways.richGainCharge,
                ways.forks() ? " fork" : "", ways.solved ? "" : " UNSOLVED");
  }
}

struct Table {
  std::string_view name;
  const char* heading;
  void (*print)(const GameInfo& game, Seed seeds);
};
constexpr auto kTables = std::to_array<Table>({
    {"pilots",
     "Crashed runs at a person's reaction time | Hard | Medium | Easy | Easy against hard | "
     "Slowest idle run | Gain from risks | Luck | Lead changes twice",
     printPilots},
    {"scripts", "Blind play over bronze | One rule over gold | Golds | Gain from saving boost",
     printScripts},
    {"assists",
     "Tapping against medium | Tapping against hard | Easy against medium | Gain for hard",
     printAssists},
    {"solver", "Unsolved | Gain over hard | Processor time for 30 s (worst)", printSolver},
    {"sections",
     "Hard ticks | Hard charge | Hard crashes | Easy crashes | Crashes at a person's reaction time "
     "| "
     "Ticks that the quick way gains, charge that the rich way gains",
     printSections},
});

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) try {
  using namespace arcade;
  const auto* table = std::ranges::find(test::kTables, argc > 1 ? argv[1] : "", &test::Table::name);
  if (table == test::kTables.end()) throw std::invalid_argument("no such table");
  const Seed seeds = argc > 2 ? static_cast<Seed>(std::stoul(argv[2])) : 1000;
  std::printf("| Game | %s |\n", table->heading);
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, Mode::Rally);
    if (game == nullptr || (argc > 3 && game->id != argv[3])) continue;
    std::printf("| %s | ", std::string(game->id).c_str());
    table->print(*game, seeds);
    std::fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(
      stderr,
      "Usage: arcade-bench-rally pilots|scripts|assists|solver|sections [SEEDS [GAME]]: %s\n",
      error.what());
  return 1;
}
