// What PostgreSQL takes from several nodes, and what a board's page and a sweep cost. Run it under
// tests/support/with_postgres.js --durable. Prints the tables of docs/contributors/performance.md.

#include <cstdio>
#include <ctime>
#include <future>

#include "common/sim/dice.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/runs.hpp"
#include "tests/support/fresh_postgres.hpp"
#include "tests/support/temporary_folder.hpp"

namespace {

using namespace arcade;
using namespace arcade::server;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr BoardId kBoard{&Runner::kInfo, Mode::Survival};
constexpr int kPlayers = 10'000;
constexpr int kRunsPerTransaction = 100;
constexpr int kPages = 500;

/// One run for each of the players from `first` on.
void storeBatch(Database& database, int first, Dice& dice, WallTime endedAt) {
  std::vector<DatedRun> runs;
  for (int player = first; player < first + kRunsPerTransaction; ++player) {
    runs.push_back({{.receipt = {hexOf(dice.next()), digestOf(std::to_string(player))},
                     .name = "Player",
                     .course = {kBoard.game},
                     .inputLog = std::string(60, '\4'),
                     .score = dice.between(0, 500),
                     .ticks = 600},
                    endedAt});
  }
  auto transaction = database.write();
  storeRuns(database, runs);
  transaction.commit();
}

/// Stores one run of each player, shared among the writers. Returns the runs a second.
double storeRound(const DatabaseLocation& location, int writers, int round,
                  int players = kPlayers) {
  const auto write = [&](int writer) {
    Database database(location, std::chrono::minutes(5));
    Dice dice(static_cast<Seed>(round), writer);
    for (int first = writer * kRunsPerTransaction; first < players;
         first += writers * kRunsPerTransaction)
      storeBatch(database, first, dice, wallClock());
  };
  const auto start = Clock::now();
  std::vector<std::future<void>> running(writers);
  for (int writer = 0; writer < writers; ++writer)
    running[writer] = std::async(std::launch::async, write, writer);
  for (auto& writer : running) writer.get();
  return players / Seconds(Clock::now() - start).count();
}

double sweepCpuMs(Database& database) {
  const std::clock_t start = std::clock();
  for (RetentionSweep sweep(wallClock() + std::chrono::days(40), std::chrono::days(30));
       sweep.step(database);) {
  }
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A run leaves a row on a day's board and one on a week's, and the next sweep deletes both.
void measureSweeps(int players) {
  constexpr int kFewPlayers = 1000;
  const test::TemporaryFolder folder;
  storeRound(folder.path(), 1, 1, players);
  Database database(folder.path());
  const double afterAll = sweepCpuMs(database);
  storeRound(folder.path(), 1, 2, kFewPlayers);
  const double afterFew = sweepCpuMs(database);
  std::printf("| %d | %.1f | %.0f | %.0f |\n", players, sweepCpuMs(database), afterFew, afterAll);
}

double pageMs(const DatabaseLocation& location) {
  Database database(location);
  const auto start = Clock::now();
  for (int player = 0; player < kPages; ++player) {
    if (readBoard(database, {.board = kBoard, .around = digestOf(std::to_string(player))})
            .entries.empty())
      throw std::runtime_error("an empty page");
  }
  return 1000 * Seconds(Clock::now() - start).count() / kPages;
}

void measure(const char* name, const DatabaseLocation& location, int writers) {
  const double first = storeRound(location, writers, 1);
  double fifth = 0;
  for (int round = 2; round <= 5; ++round) fifth = storeRound(location, writers, round);
  std::printf("| %s | %.0f | %.0f | %.2f |\n", name, first, fifth, pageMs(location));
}

}  // namespace

int main() try {
  const test::TemporaryFolder folder;
  std::puts("| Database | First runs a second | Fifth runs a second | A page, ms |");
  std::puts("| --- | --- | --- | --- |");
  measure("SQLite", folder.path(), 1);
  measure("PostgreSQL, 1 writer", {{}, test::freshPostgresUrl()}, 1);
  const DatabaseLocation shared{{}, test::freshPostgresUrl()};
  measure("PostgreSQL, 4 writers", shared, 4);
  std::printf("PostgreSQL holds %d bytes for each run, with its rows on the boards.\n",
              *Database(shared).value<int>(
                  "SELECT pg_database_size(current_database()) / count(*) FROM runs"));
  std::puts("\n| Players | A sweep's ms of CPU, after no run | After 1,000 | After one each |");
  std::puts("| --- | --- | --- | --- |");
  for (const int players : {kPlayers, 10 * kPlayers}) measureSweeps(players);
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
