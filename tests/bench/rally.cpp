// Prints the table of rally figures in docs/contributors/play-measurements.md.

#include <cstdio>
#include <string>

#include "tests/support/rally_figures.hpp"

int main(int argc, char** argv) try {
  using namespace arcade;
  const Seed seeds = argc > 1 ? static_cast<Seed>(std::stoul(argv[1])) : 1000;
  std::puts(
      "| Game | Crashed runs at a person's reaction time | Hard | Medium | Easy | Easy against "
      "hard | Slowest idle run | Gain from risks | Luck | Lead changes twice |");
  std::puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  for (const GameInfo* game : allGames()) {
    if (!game->has(Mode::Rally) || (argc > 2 && game->id != argv[2])) continue;
    const test::RallyFigures it = test::measureRally({game, Mode::Rally}, seeds);
    std::printf(
        "| %s | %d | %.1f s | %.1f s | %.1f s | %.2f | %.0f s (%d unfinished) | %.1f%% | %.1f%% | "
        "%.0f%% |\n",
        std::string(game->id).c_str(), it.humanRunsWithACrash, it.hardSeconds, it.mediumSeconds,
        it.easySeconds, it.easySeconds / it.hardSeconds, it.slowestIdleSeconds,
        it.unfinishedIdleRuns, it.riskGainPercent(), it.luckPercent, it.closeRacePercent);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "Usage: arcade-bench-rally [SEEDS [GAME]]: %s\n", error.what());
  return 1;
}
