// What a board's pages cost as it grows, and what storing costs a tick. Prints the tables of
// docs/contributors/performance.md. With the argument `tour`, it prints only the tour's.

#include "server/store/scores/boards.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>

#include "common/sim/dice.hpp"
#include "server/records/identity.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/tour_bests.hpp"
#include "server/store/scores/tour_ranking.hpp"
#include "server/store/store.hpp"
#include "tests/support/run_save.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/support/tour_runs.hpp"
#include "tests/support/uneven_presses.hpp"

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

void addPlayers(Database& database, int from, int to, Dice& dice,
                decltype(&runOf) makeRun = runOf) {
  const int batch = std::min(50'000, to - from);
  for (int first = from; first < to; first += batch) {
    std::vector<DatedRun> runs;
    for (int index = first; index < first + batch; ++index)
      runs.push_back({makeRun(playerAt(index), dice), wallClock()});
    auto transaction = database.write();
    storeRuns(database, runs);
    transaction.commit();
    std::fprintf(stderr, "%d of %d players\n", first + batch, to);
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
               [](const auto&, const auto&) {},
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

constexpr int kFewTourPlayers = 1000;
constexpr int kClubs = 10;
constexpr int kClubMembers = 12;

/// With a time between the champion's and the bronze medal's.
FinishedRun tourRunOf(const TourCourse& course, const PlayerId& player, Dice& dice,
                      std::span<const Input> inputs = {}) {
  const MedalTimes& times = course.medals.times;
  const Tick ticks = dice.between(times.of(Medal::Champion), times.of(Medal::Bronze));
  return test::finishOn(course.course, player, dice.next(), ticks, inputs);
}

/// Everyone has a medal on the first course. The first players are in clubs, and have one on all.
void fillTour(const std::filesystem::path& folder, int players) {
  Database database(folder);
  database.run("PRAGMA cache_size = -500000");
  Dice dice(3, 0);
  addPlayers(database, 0, players, dice, [](const PlayerId& player, Dice& from) {
    const auto seed = static_cast<Seed>(from.next());
    // Some can be copied, so that the check has stretches to look through.
    return tourRunOf(tour().front(), player, from,
                     seed % 100 == 0 ? test::unevenPresses(seed, 25) : std::vector<Input>());
  });
  auto transaction = database.write();
  std::vector<DatedRun> runs;
  for (int index = 0; index < kClubs * kClubMembers; ++index) {
    for (const TourCourse& course : tour().subspan(1))
      runs.push_back({tourRunOf(course, playerAt(index), dice), wallClock()});
  }
  storeRuns(database, runs);
  for (int index = 0; index < kClubs * kClubMembers; ++index) {
    GroupEdit edit{.kind = index < kClubs ? GroupEdit::Kind::Create : GroupEdit::Kind::Join,
                   .player = {playerAt(index), "Name"},
                   .group = {hexOf(index % kClubs), "Club"}};
    applyGroupEdit(database, edit);
  }
  transaction.commit();
}

/// The time that this thread has spent working, which other programs hardly change.
Millis cpuTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

using Samples = std::map<std::string, std::vector<double>>;

void sampleTour(Database& database, int players, Dice& dice, Samples& samplesMs) {
  const auto time = [&](const char* name, const auto& read) {
    const Millis start = cpuTime();
    if (read().empty()) throw std::runtime_error("an empty page");
    samplesMs[name].push_back((cpuTime() - start).count());
  };
  const auto anyone = [&] { return playerAt(dice.next() % players); };
  const BoardId board = tour().front().board();
  time("A course's top", [&] { return readBoard(database, {board}).entries; });
  time("A course, around a player",
       [&] { return readBoard(database, {.board = board, .around = anyone()}).entries; });
  time("A course, in a group", [&] {
    return readBoard(database, {.board = board, .group = hexOf(dice.next() % kClubs)}).entries;
  });
  time("The ranking's top", [&] { return readTourRanking(database, {}).entries; });
  time("The ranking, around a player",
       [&] { return readTourRanking(database, {.around = anyone()}).entries; });
  time("The map", [&] {
    const auto snapshot = database.read();
    return tourMapOf(database, playerAt(dice.next() % (std::uint64_t{kClubs} * kClubMembers)));
  });
  const auto inputs = test::unevenPresses(static_cast<Seed>(dice.next()), 25);
  const DatedRun run{tourRunOf(tour().front(), hexOf(dice.next()), dice, inputs), wallClock()};
  const auto uncommitted = database.write();
  time("Checking and ranking a run", [&] { return storeRun(database, run); });
}

/// The two databases take turns, so that whatever else the machine does slows both alike.
bool measureTour() {
  const test::TemporaryFolder fewFolder;
  const test::TemporaryFolder manyFolder;
  fillTour(fewFolder.path(), kFewTourPlayers);
  fillTour(manyFolder.path(), kManyPlayers);
  Database few(fewFolder.path());
  Database many(manyFolder.path());
  Samples fewMs;
  Samples manyMs;
  Dice dice(4, 0);
  for (int sample = 0; sample < kSamples; ++sample) {
    sampleTour(few, kFewTourPlayers, dice, fewMs);
    sampleTour(many, kManyPlayers, dice, manyMs);
  }
  bool onTarget = true;
  std::puts("| The tour | 1,000 players, ms | 1,000,000, ms | Ratio |");
  std::puts("| --- | --- | --- | --- |");
  for (const auto& [name, samples] : manyMs) {
    const double before = spreadOf(fewMs.at(name)).medianMs;
    const double after = spreadOf(samples).medianMs;
    std::printf("| %s | %.2f | %.2f | %.1f |\n", name.c_str(), before, after, after / before);
    onTarget = onTarget && after <= 2 * before;
  }
  std::puts("");
  return onTarget;
}

}  // namespace

int main(int argc, char** argv) try {
  bool onTarget = measureTour();
  if (argc > 1 && argv[1] == std::string_view("tour")) return onTarget ? 0 : 1;

  const test::TemporaryFolder folder;
  Database database(folder.path());
  // Only to fill it sooner.
  database.run("PRAGMA cache_size = -500000");
  Dice dice(1, 0);
  addPlayers(database, 0, kFewPlayers, dice);
  const auto few = measurePages(folder.path(), kFewPlayers);
  addPlayers(database, kFewPlayers, kManyPlayers, dice);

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
