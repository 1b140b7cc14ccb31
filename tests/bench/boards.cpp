// What a board's pages cost as it grows, and what storing costs a tick. Prints the tables of
// docs/contributors/performance.md.

#include "server/store/scores/boards.hpp"

#include <algorithm>
#include <cstdio>
#include <map>

#include "common/sim/dice.hpp"
#include "server/records/identity.hpp"
#include "server/store/store.hpp"
#include "tests/support/run_save.hpp"
#include "tests/support/temporary_folder.hpp"

namespace {

using namespace arcade;
using namespace arcade::server;
using Clock = std::chrono::steady_clock;
using Millis = std::chrono::duration<double, std::milli>;

constexpr BoardId kBoard{&Runner::kInfo, Mode::Survival};
constexpr int kFewPlayers = 100'000;
constexpr int kManyPlayers = 1'000'000;
constexpr int kSamples = 1000;
constexpr int kStoringSeconds = 30;
constexpr int kRunsPerSecond = 1000;

struct Spread {
  double medianMs = 0;
  double p99Ms = 0;
  double worstMs = 0;
};

Spread spreadOf(std::vector<double> samplesMs) {
  std::ranges::sort(samplesMs);
  const std::size_t count = samplesMs.size();
  return {samplesMs[count / 2], samplesMs[count * 99 / 100], samplesMs.back()};
}

PlayerId playerAt(std::uint64_t index) { return hexOf(Dice(static_cast<Seed>(index), 1).next()); }

/// Half of all runs share one score, as those of players who never jump do.
FinishedRun runOf(const PlayerId& player, Dice& dice) {
  return {.receipt = {hexOf(dice.next()), player},
          .name = "Player",
          .course = {kBoard.game},
          .inputLog = std::string(60, '\4'),
          .score = dice.next() % 2 == 0 ? 1 : static_cast<int>(dice.next() % 500),
          .ticks = 600};
}

void addPlayers(Database& database, int from, int to, Dice& dice) {
  constexpr int kBatch = 50'000;
  for (int first = from; first < to; first += kBatch) {
    std::vector<DatedRun> runs;
    for (int index = first; index < first + kBatch; ++index)
      runs.push_back({runOf(playerAt(index), dice), wallClock()});
    auto transaction = database.write();
    storeRuns(database, runs);
    transaction.commit();
    std::fprintf(stderr, "%d of %d players\n", first + kBatch, kManyPlayers);
  }
}

/// On a new connection with the server's settings, so with nothing in SQLite's own cache.
std::map<std::string, Spread> measurePages(const std::filesystem::path& folder, int players) {
  Database database(folder);
  const Ranking ranking = findRanking(database, kBoard, Period::All, 0).value();
  Dice dice(2, 0);
  std::map<std::string, std::vector<double>> samplesMs;
  const auto time = [&](const char* name, const BoardQuery& query) {
    const auto start = Clock::now();
    if (readBoard(database, query).entries.empty()) throw std::runtime_error("an empty page");
    samplesMs[name].push_back(Millis(Clock::now() - start).count());
  };
  for (int sample = 0; sample < kSamples; ++sample) {
    time("The top", {kBoard});
    time("Around a player", {.board = kBoard, .around = playerAt(dice.next() % players)});
    const Cursor row = ranking.rowOf(playerAt(dice.next() % players)).value();
    time("From a cursor", {.board = kBoard, .after = ranking.stepBack(row, 0)});
  }
  std::map<std::string, Spread> spreads;
  for (auto& [name, samples] : samplesMs) spreads[name] = spreadOf(std::move(samples));
  return spreads;
}

/// A tick's thread that does nothing but hand runs to the store. True if no tick was a tick late.
bool measureTicks(const std::filesystem::path& folder, int runsPerSecond, Dice& dice) {
  std::atomic<std::size_t> stored = 0;
  Store store({folder, std::chrono::days(30), 20'000},
              {[&stored](const auto& jobs) { stored += jobs.size(); },
               [](auto, const auto&) {},
               [](const auto&) {},
               {},
               [](const auto&) {}});
  std::vector<double> lateMs;
  std::size_t worstBacklog = 0;
  int saved = 0;
  const auto start = Clock::now();
  for (Tick tick = 1; tick <= kStoringSeconds * kTicksPerSecond; ++tick) {
    const auto due = start + timeOfTick(tick);
    std::this_thread::sleep_until(due);
    for (; saved < tick * runsPerSecond / kTicksPerSecond; ++saved) {
      store.save(
          test::saveOf(runOf(playerAt(dice.next() % (kManyPlayers + kManyPlayers / 4)), dice)));
    }
    lateMs.push_back(Millis(Clock::now() - due).count());
    worstBacklog = std::max(worstBacklog, store.backlog());
  }
  const Spread late = spreadOf(lateMs);
  std::printf("| %d | %zu | %zu | %.2f | %.2f | %.2f |\n", runsPerSecond, stored / kStoringSeconds,
              worstBacklog, late.medianMs, late.p99Ms, late.worstMs);
  return late.worstMs < Millis(timeOfTick(1)).count() && worstBacklog / 2 < kRunsPerSecond;
}

}  // namespace

int main() try {
  const test::TemporaryFolder folder;
  Database database(folder.path());
  // Only to fill it sooner.
  database.run("PRAGMA cache_size = -500000");
  Dice dice(1, 0);
  addPlayers(database, 0, kFewPlayers, dice);
  const auto few = measurePages(folder.path(), kFewPlayers);
  addPlayers(database, kFewPlayers, kManyPlayers, dice);

  bool onTarget = true;
  std::puts("| 50 rows | 100,000 players, ms | 1,000,000, ms | Ratio | 99th percentile, ms |");
  std::puts("| --- | --- | --- | --- | --- |");
  for (const auto& [name, many] : measurePages(folder.path(), kManyPlayers)) {
    const double ratio = many.medianMs / few.at(name).medianMs;
    std::printf("| %s | %.2f | %.2f | %.1f | %.2f |\n", name.c_str(), few.at(name).medianMs,
                many.medianMs, ratio, many.p99Ms);
    onTarget = onTarget && ratio <= 3 && many.p99Ms < 10;
  }

  std::puts("\n| Runs a second | Stored | Most waiting | A tick ends after, ms | 99% | Worst |");
  std::puts("| --- | --- | --- | --- | --- | --- |");
  measureTicks(folder.path(), 0, dice);
  return measureTicks(folder.path(), kRunsPerSecond, dice) && onTarget ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
