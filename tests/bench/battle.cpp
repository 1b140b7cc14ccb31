// Prints the table of battle figures in docs/contributors/play-measurements.md.

#include <cstdio>
#include <string>

#include "tests/support/battle_figures.hpp"
#include "tests/support/perfect_play.hpp"

int main(int argc, char** argv) try {
  using namespace arcade;
  const Seed battles = argc > 1 ? static_cast<Seed>(std::stoul(argv[1])) : 200;
  std::puts(
      "| Game | Length: median (range) | Easy | Medium | Hard pilot in the top ten | Place: "
      "earning, "
      "not earning | An attack every | Cancelled | Impossible courses |");
  std::puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  for (const GameInfo* game : allGames()) {
    if (!game->has(Mode::Battle) || (argc > 2 && game->id != argv[2])) continue;
    const test::BattleFigures it = test::measureBattles({game, Mode::Battle}, battles);
    std::printf(
        "| %s | %.0f s (%.0f to %.0f) | %.0f s | %.0f s | %.0f%% | %.1f, %.1f | %.1f s | %.0f%% | "
        "%d |\n",
        std::string(game->id).c_str(), it.medianSeconds, it.shortestSeconds, it.longestSeconds,
        it.easySeconds, it.mediumSeconds, it.hardInTopTenPercent, it.earningPlace,
        it.notEarningPlace, it.secondsPerAttack, it.cancelledPercent,
        test::countImpossibleCourses(*game, battles));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "Usage: arcade-bench-battle [BATTLES [GAME]]: %s\n", error.what());
  return 1;
}
