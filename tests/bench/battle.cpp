// Prints the tables of battle figures in docs/contributors/play-measurements.md.

#include <cstdio>
#include <string>

#include "tests/support/battle_figures.hpp"
#include "tests/support/perfect_play.hpp"

namespace arcade::test {
namespace {

void printNewcomers(std::span<const GameInfo* const> games, Seed battles) {
  Fighter assisted = kWeakPlayer;
  assisted.assist = Assist::Full;
  const std::array players{kWeakPlayer, assisted, Fighter{.lapsePercent = 100},
                           Fighter{Skill::Medium}, Fighter{Skill::Hard}};
  std::puts(
      "| Game | Bots | Weak player | With the full assist | Doing nothing | Medium pilot | Hard "
      "pilot |");
  std::puts("| --- | --- | --- | --- | --- | --- | --- |");
  for (const GameInfo* game : games) {
    for (const bool gentle : {false, true}) {
      std::printf("| %s | %s |", std::string(game->id).c_str(), gentle ? "gentle" : "usual");
      for (const PlayerFigures& it : measurePlayers({game, Mode::Battle}, battles, gentle, players))
        std::printf(" %.0f s, place %d, %d wins |", it.medianSeconds, it.medianPlace, it.wins);
      std::puts("");
    }
  }
}

void printBattles(std::span<const GameInfo* const> games, Seed battles) {
  std::puts(
      "| Game | Length: median (range) | Easy | Medium | Hard pilot in the top ten | Place: "
      "earning, "
      "not earning | An attack every | Cancelled | Impossible courses |");
  std::puts("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  for (const GameInfo* game : games) {
    const BattleFigures it = measureBattles({game, Mode::Battle}, battles);
    std::printf(
        "| %s | %.0f s (%.0f to %.0f) | %.0f s | %.0f s | %.0f%% | %.1f, %.1f | %.1f s | %.0f%% | "
        "%d |\n",
        std::string(game->id).c_str(), it.medianSeconds, it.shortestSeconds, it.longestSeconds,
        it.easySeconds, it.mediumSeconds, it.hardInTopTenPercent, it.earningPlace,
        it.notEarningPlace, it.secondsPerAttack, it.cancelledPercent,
        countImpossibleCourses(*game, battles));
  }
}

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) try {
  using namespace arcade;
  const bool newcomers = argc > 1 && argv[1] == std::string_view("newcomers");
  const std::vector<std::string> words(argv + (newcomers ? 2 : 1), argv + argc);
  const Seed battles = words.empty() ? 200 : static_cast<Seed>(std::stoul(words[0]));
  std::vector<const GameInfo*> games;
  for (const GameInfo* game : currentGames()) {
    if (words.size() < 2 || game->id == words[1]) games.push_back(findGame(game->id, Mode::Battle));
  }
  (newcomers ? test::printNewcomers : test::printBattles)(games, battles);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "Usage: arcade-bench-battle [newcomers] [BATTLES [GAME]]: %s\n",
               error.what());
  return 1;
}
