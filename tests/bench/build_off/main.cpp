// Plays whole build-offs with pilots. docs/contributors/play-measurements.md explains its tables.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <numeric>
#include <set>

#include "tests/bench/build_off/played_game.hpp"

namespace arcade::test {
namespace {

/// The players of successive games. Large tables take long, so they are fewer.
constexpr auto kTableSizes = std::to_array({4, 2, 4, 12, 4, 2, 4, 8, 2, 4});

double percentileOf(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values.at((values.size() - 1) * percent / 100);
}

/// Some games of one kind, as one row of each table.
struct Row {
  std::string name;
  std::vector<PlayedGame> games;

  template <class Reading>
  std::vector<double> each(Reading reading) const {
    std::vector<double> values;
    values.reserve(games.size());
    for (const PlayedGame& game : games)
      values.push_back(static_cast<double>(std::invoke(reading, game)));
    return values;
  }
  template <class Reading>
  double sum(Reading reading) const {
    const std::vector<double> values = each(reading);
    return std::accumulate(values.begin(), values.end(), 0.0);
  }
  template <class Reading>
  double mean(Reading reading) const {
    return sum(reading) / static_cast<double>(games.size());
  }
};

/// Returns whether it reaches them all. Chance decides too much of the wins in a row of few games.
bool printTargets(const Row& row) {
  const std::vector<double> seconds = row.each(&PlayedGame::seconds);
  const double shortest = std::ranges::min(seconds);
  const double longest = std::ranges::max(seconds);
  const double runs = row.sum(&PlayedGame::players);
  const double first = row.sum([](const PlayedGame& it) { return it.crashes.front(); }) / runs;
  const double last = row.sum([](const PlayedGame& it) { return it.crashes.back(); }) / runs;
  const double won = row.mean(&PlayedGame::wonByPlacingWell);
  // Of a 95% interval, if placing made no difference.
  const double luck = 0.98 / std::sqrt(static_cast<double>(row.games.size()));
  const double withoutWay = row.sum(&PlayedGame::coursesWithoutWay);
  std::printf(
      "| %s | %zu | %.0f of %.0f | %.0f s (%.0f to %.0f) | %.2f, %.2f: %.1f times | %.0f%% "
      "(%.0f%%) |\n",
      row.name.c_str(), row.games.size(), withoutWay, row.sum(&PlayedGame::courses),
      percentileOf(seconds, 50), shortest, longest, first, last, last / first, 100 * won,
      std::min(100 * (0.5 + luck), 100.0));
  return withoutWay == 0 && shortest >= 240 && longest <= 360 && last >= 3 * first &&
         won > 0.5 + luck;
}

void printDetails(const Row& row) {
  std::vector<double> answers;
  for (const PlayedGame& game : row.games)
    answers.insert(answers.end(), game.answerMilliseconds.begin(), game.answerMilliseconds.end());
  const double points = row.sum([](const PlayedGame& it) { return it.points.total(); });
  const double crashes = row.sum([](const PlayedGame& it) {
    return std::accumulate(it.crashes.begin(), it.crashes.end(), 0);
  });
  std::printf(
      "| %s | %.0f s, %.0f s | %.0f%% | %.1f%% | %.0f ms (%.0f ms) | %.0f%% | %.0f%% | %.0f%% |\n",
      row.name.c_str(), row.mean([](const PlayedGame& it) { return it.raceSeconds.front(); }),
      row.mean([](const PlayedGame& it) { return it.raceSeconds.back(); }),
      100 * row.sum(&PlayedGame::refusals) / static_cast<double>(answers.size()),
      100 * row.sum(&PlayedGame::turnsWithoutPiece) / row.sum(&PlayedGame::players) /
          build_off::kDefaultRounds,
      percentileOf(answers, 50), percentileOf(answers, 95),
      100 * row.sum(&PlayedGame::blamedCrashes) / crashes,
      100 * row.sum([](const PlayedGame& it) { return it.points.forPieces; }) / points,
      100 * row.mean(&PlayedGame::leadChangedInLastRound));
}

/// All of a game's first, and then those of each size.
std::vector<Row> playRows(const GameInfo& game, int count, Seed firstSeed) {
  std::vector<Row> rows{{std::string(game.id)}};
  for (int index = 0; index < count; ++index) {
    const int players = kTableSizes.at(index % kTableSizes.size());
    rows[0].games.push_back(playGame(game, players, firstSeed + static_cast<Seed>(index)));
  }
  for (const int players : std::set(kTableSizes.begin(), kTableSizes.end())) {
    Row row{rows[0].name + ", " + std::to_string(players) + " players"};
    std::ranges::copy_if(rows[0].games, std::back_inserter(row.games),
                         [players](const PlayedGame& it) { return it.players == players; });
    if (!row.games.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

/// Returns whether each game, with all sizes of table together, reaches the targets.
bool measure(const GameInfo& game, int count, Seed firstSeed) {
  const std::vector<Row> rows = playRows(game, count, firstSeed);
  std::puts(
      "| Game | Games | No clean way | Length | Crashes in a run: first round, last | Won by "
      "placing well (by luck) |");
  const bool reached = printTargets(rows[0]);
  std::for_each(rows.begin() + 1, rows.end(), printTargets);
  std::puts(
      "| Game | Race: first, last | Refused | No piece placed | Proof (95%) | Crashes with a "
      "culprit | Points from pieces | New leader in the last round |");
  std::ranges::for_each(rows, printDetails);
  std::printf("Scoring a last round takes %.1f ms for 12 racers, and %.1f ms for 100.\n\n",
              millisecondsToScore(game, 12, firstSeed), millisecondsToScore(game, 100, firstSeed));
  std::fflush(stdout);
  return reached;
}

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) try {
  using namespace arcade;
  const int count = argc > 1 ? std::stoi(argv[1]) : 200;
  const Seed firstSeed = argc > 2 ? static_cast<Seed>(std::stoul(argv[2])) : 50'000;
  std::vector<const GameInfo*> games;
  for (const GameInfo* classic : currentGames()) {
    const GameInfo* game = findGame(classic->id, Mode::Rally);
    if (!build_off::piecesOf(*game).empty() && (argc <= 3 || game->id == argv[3]))
      games.push_back(game);
  }
  if (count < 1) throw std::invalid_argument("COUNT must be 1 or more");
  if (games.empty()) throw std::invalid_argument("that game has no build-off");
  bool reached = true;
  for (const GameInfo* game : games) reached = test::measure(*game, count, firstSeed) && reached;
  std::puts(reached ? "Every target is reached." : "A target is missed.");
  return reached ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "Usage: arcade-bench-build-off [COUNT [FIRST_SEED [GAME]]]: %s\n",
               error.what());
  return 2;
}
