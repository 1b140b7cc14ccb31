// What a group's page and a past day's board cost among few players and among many, and after a
// short history and a long one. Prints the tables of docs/contributors/performance.md.

#include "server/store/scores/groups/groups.hpp"

#include <algorithm>
#include <cstdio>
#include <functional>

#include "common/protocol/ids.hpp"
#include "common/sim/dice.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/runs.hpp"
#include "tests/support/temporary_folder.hpp"

namespace {

using namespace arcade;
using namespace arcade::server;
using Clock = std::chrono::steady_clock;

constexpr BoardId kBoard{&Runner::kInfo, Mode::Survival, CourseKind::Daily};
constexpr Day kFirstDay = 20'788;  // The first of a month.
constexpr int kDays = 20;
constexpr int kMembers = 12;
constexpr const char* kGroup = "00000000000000aa";

PlayerId playerAt(int index) { return hexOf(Dice(static_cast<Seed>(index), 1).next()); }

void addRun(Database& database, int player, Day day, Dice& dice,
            const GameInfo* game = kBoard.game) {
  storeRun(database, {{.receipt = {hexOf(dice.next()), playerAt(player)},
                       .name = "Player",
                       .course = {game},
                       .score = dice.between(1, 500),
                       .ticks = 600,
                       .kind = CourseKind::Daily,
                       .day = day},
                      WallTime(std::chrono::days(day))});
}

void join(Database& database, int member) {
  GroupEdit edit{.kind = member == 0 ? GroupEdit::Kind::Create : GroupEdit::Kind::Join,
                 .player = {playerAt(member), "Player"},
                 .group = {kGroup, "Group"}};
  applyGroupEdit(database, edit);
}

/// Everyone has played the first day's course, and the group's members have played every day.
void fill(const std::filesystem::path& folder, int players) {
  Database database(folder);
  // Only to fill it sooner.
  database.run("PRAGMA cache_size = -1000000");
  Dice dice(1, 0);
  auto transaction = database.write();
  for (int player = kMembers; player < players; ++player) addRun(database, player, kFirstDay, dice);
  for (int member = 0; member < kMembers; ++member) {
    for (Day day = kFirstDay; day < kFirstDay + kDays; ++day) addRun(database, member, day, dice);
    join(database, member);
  }
  transaction.commit();
}

/// A full group, in which everyone plays every game's daily course and one cup each day.
void fillBusyGroup(const std::filesystem::path& folder, Day firstDay) {
  constexpr int kBusyMembers = 200;
  constexpr int kCupPlayers = 8;
  Database database(folder);
  database.run("PRAGMA cache_size = -1000000");
  Dice dice(1, 0);
  auto transaction = database.write();
  for (int member = 0; member < kBusyMembers; ++member) join(database, member);
  for (Day day = firstDay; day < kFirstDay + kDays; ++day) {
    DatedCup dated{.endedAt = WallTime(std::chrono::days(day))};
    for (int member = 0; member < kBusyMembers; ++member) {
      for (const GameInfo* game : currentGames()) addRun(database, member, day, dice, game);
      dated.cup.page.table.push_back({{playerAt(member)}});
      if (dated.cup.page.table.size() < kCupPlayers) continue;
      dated.cup.page.id = hexOf(dice.next());
      storeCup(database, dated);
      dated.cup.page.table.clear();
    }
  }
  transaction.commit();
}

/// `read` gives the number of rows. The two databases take turns, so that noise hits both.
void compare(const char* name, std::array<Database*, 2> databases,
             const std::function<std::size_t(Database&)>& read) {
  std::array<std::vector<double>, 2> samplesMs;
  for (std::size_t sample = 0; sample < 1000; ++sample) {
    const auto start = Clock::now();
    if (read(*databases.at(sample % 2)) == 0) throw std::runtime_error("an empty page");
    samplesMs.at(sample % 2)
        .push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  for (auto& samples : samplesMs) std::ranges::sort(samples);
  const double fewMs = samplesMs[0][samplesMs[0].size() / 2];
  const double manyMs = samplesMs[1][samplesMs[1].size() / 2];
  std::printf("| %s | %.2f | %.2f | %.1f |\n", name, fewMs, manyMs, manyMs / fewMs);
}

}  // namespace

int main() try {
  const std::array<test::TemporaryFolder, 4> folders;
  fill(folders[0].path(), 1000);
  fill(folders[1].path(), 1'000'000);
  Database few(folders[0].path());
  Database many(folders[1].path());

  std::puts("| Page | 1,000 players, ms | 1,000,000, ms | Ratio |\n| --- | --- | --- | --- |");
  compare("A group's page", {&few, &many}, [](Database& database) {
    return readGroup(database, kGroup, kFirstDay + kDays).value().month.size();
  });
  compare("A group's rows of a past board", {&few, &many}, [](Database& database) {
    return readBoard(database, {.board = kBoard, .today = kFirstDay, .group = kGroup})
        .entries.size();
  });
  compare("The top 50 of a past board", {&few, &many}, [](Database& database) {
    return readBoard(database, {.board = kBoard, .today = kFirstDay}).entries.size();
  });
  compare("A month's calendar", {&few, &many}, [](Database& database) {
    return readCalendar(database, kBoard, kFirstDay, kFirstDay + kDays).days.size();
  });

  fillBusyGroup(folders[2].path(), kFirstDay);
  fillBusyGroup(folders[3].path(), kFirstDay - 365);
  Database young(folders[2].path());
  Database old(folders[3].path());
  std::puts(
      "\n| Page | This month only, ms | After a year, ms | Ratio |\n| --- | --- | --- | --- |");
  compare("The page of 200 busy members", {&young, &old}, [](Database& database) {
    return readGroup(database, kGroup, kFirstDay + kDays).value().month.size();
  });
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
