#include <fstream>

#include "common/protocol/binary.hpp"
#include "common/tour/tour.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/records/identity.hpp"
#include "server/store/base/system.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/sql/schema.hpp"
#include "tests/support/fresh_postgres.hpp"
#include "tests/support/tour_runs.hpp"
#include "tests/support/uneven_presses.hpp"
#include "tests/unit/store/published_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

auto failsWith(const char* words) {
  return testing::ThrowsMessage<std::runtime_error>(HasSubstr(words));
}

TEST_P(Scores, RemovingARunPutsTheNextBestInItsPlace) {
  const DatedRun cheat = runOf("a", 99);
  storeAll({runOf("a", 3), runOf("b", 5), cheat, runOf("a", 4)});
  removeRun(*database, idOf(cheat));
  for (const Period period : {Period::All, Period::Week, Period::Day}) {
    EXPECT_THAT(rows({kSurvival, period, dayOf(kMonday)}), ElementsAre("1 b 5", "2 a 4"));
  }
  EXPECT_THAT([&] { removeRun(*database, idOf(cheat)); }, failsWith("No run has the id"));
}

TEST_P(Scores, ABanHidesAPlayerUntilItIsLiftedHoweverLongThatTakes) {
  storeAll({runOf("a", 7), runOf("b", 5)});
  ban(*database, "a");
  store(runOf("a", 8));
  EXPECT_THAT(rows(), ElementsAre("1 b 5"));
  EXPECT_FALSE(readPlayer(*database, "a", 0));
  EXPECT_THAT(bannedPlayers(*database), ElementsAre("a (Name)"));

  for (RetentionSweep sweep(kMonday + 100 * 24h, std::chrono::days(1)); sweep.step(*database);) {
  }
  unban(*database, "a");
  EXPECT_THAT(rows(), ElementsAre("1 a 8", "2 b 5"));
  EXPECT_THAT([&] { unban(*database, "a"); }, failsWith("is not banned"));
}

TEST_P(Scores, ANameThatWasResetDoesNotComeBackWithTheNextRun) {
  const PlayerId id = hexOf(0xABCD);
  store(runOf(id, 1));
  resetName(*database, id);
  store(runOf(id, 2, wallClock() + 1s));
  EXPECT_EQ(storedName(*database, id), plainNameOf(id));

  DatedRun renamed = runOf(id, 3, wallClock() + 2s);
  renamed.run.name = "Politer";
  store(renamed);
  EXPECT_EQ(storedName(*database, id), "Politer");
}

TEST_P(Scores, ASearchForANameIsForThatTextAndNotAPattern) {
  for (const auto& [player, name] :
       {std::pair("a", "100% Red"), {"b", "1000 reds"}, {"c", "Émile"}}) {
    DatedRun dated = runOf(player, 1);
    dated.run.name = name;
    store(dated);
  }
  EXPECT_EQ(findPlayers(*database, "RED").size(), 2U);
  EXPECT_THAT(findPlayers(*database, "0%"), ElementsAre("a  100% Red"));
  EXPECT_THAT(findPlayers(*database, "éMILE"), ElementsAre("c  Émile"));
  EXPECT_THAT(findPlayers(*database, "r_d"), IsEmpty());
}

TEST_P(Scores, VerifyingNamesEachRunWhoseResultIsWrong) {
  Lane idle({kSurvival.game});
  while (!idle.over()) idle.step({});
  const arcade::Run& end = idle.run();
  std::vector<DatedRun> runs;
  for (int index = 0; index < 450; ++index) {
    runs.push_back(runOf("a", end.score + (index == 300 ? 1 : 0)));
    runs.back().run.ticks = end.tick;
  }
  storeAll(runs);

  std::vector<std::string> faulty;
  std::int64_t lastDone = 0;
  const VerifyReport report{
      .progress = [&](std::int64_t done, std::int64_t /*total*/) { lastDone = done; },
      .faulty = [&](const std::string& id, const Problem& /*fault*/) { faulty.push_back(id); }};
  EXPECT_EQ(verifyRuns(*database, report), 450);
  EXPECT_EQ(lastDone, 450);
  EXPECT_THAT(faulty, ElementsAre(idOf(runs[300])));
}

std::multiset<std::vector<Cell>> contentsOf(Database& database, const Table& table) {
  std::multiset<std::vector<Cell>> contents;
  const auto snapshot = database.read();
  database.scan("SELECT " + std::string(table.columns) + " FROM " + std::string(table.name),
                std::vector<Cell>(std::ranges::count(table.columns, ',') + 1, std::string()),
                [&](std::span<const Cell> row) { contents.emplace(row.begin(), row.end()); });
  return contents;
}

class Backup : public Scores {
 protected:
  const std::filesystem::path file = folder.path() / "backup.sqlite3";
  const std::filesystem::path safetyCopy = folder.path() / "safety.sqlite3";
};
INSTANTIATE_TEST_SUITE_P(, Backup, bothEngines(), engineName);

TEST_P(Backup, BringsBackEverythingAndKeepsWhatItReplaces) {
  const DatedRun kept = runOf("a", 7);
  storeAll({kept, runOf("b", 9)});
  ban(*database, "b");
  const Policy before = loadPolicy(*database);
  const std::string replay = encodeReplay(orThrow(loadReplay(*database, idOf(kept))));
  backUp(location, file);

  removePlayer(*database, "a");
  unban(*database, "b");
  restore(location, file, safetyCopy);
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
  EXPECT_EQ(encodeReplay(orThrow(loadReplay(*database, idOf(kept)))), replay);
  const Policy after = loadPolicy(*database);
  EXPECT_EQ(after.dailySecret, before.dailySecret);
  EXPECT_THAT(after.sanctions.banned, ElementsAre("b"));
  EXPECT_NE(after.stamp, before.stamp);
}

TEST_P(Backup, ARestoreSaysWhichBansAndDeletionsItUndoes) {
  const DatedRun cheated = runOf("c", 99);
  storeAll({runOf("a", 1), runOf("b", 2), runOf("c", 3), cheated, runOf("d", 4), runOf("e", 5)});
  ban(*database, "d");
  backUp(location, file);
  EXPECT_THAT(restore(location, file, safetyCopy).undone, IsEmpty());

  ban(*database, "a");
  removePlayer(*database, "b");
  removeRun(*database, idOf(cheated));
  unban(*database, "d");
  resetName(*database, "e");
  using testing::MatchesRegex;
  EXPECT_THAT(
      restore(location, file, folder.path() / "second.sqlite3").undone,
      ElementsAre(MatchesRegex("a .* is no longer banned."), MatchesRegex("d .* is banned again."),
                  MatchesRegex("e .* may use a name again that was reset."),
                  MatchesRegex("b .* was deleted, and is back .*"),
                  MatchesRegex("The run " + idOf(cheated) + " of c .* is back on a board.")));
}

TEST_P(Backup, TheSafetyCopyUndoesARestore) {
  backUp(location, file);
  store(runOf("a", 7));
  database.emplace(location);
  restore(location, file, safetyCopy);
  EXPECT_THAT(rows(), IsEmpty());
  restore(location, safetyCopy, folder.path() / "second.sqlite3");
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
}

TEST_P(Backup, AMoveTakesEveryRowAndReplacesNoScores) {
  std::vector<DatedRun> runs;
  // More than one fetch from a cursor.
  runs.reserve(1100);
  for (int index = 0; index < 1100; ++index) runs.push_back(runOf(hexOf(index), index % 7));
  runs.front().run.name = "한글 'x' \\ :é";
  runs.front().run.course.seed = std::numeric_limits<Seed>::max();
  InputLog log;
  for (const Input& press : test::unevenPresses(1, 40)) log.append(press);
  runs.back().run.inputLog = log.bytes();
  runs.back().run.kind = CourseKind::Daily;
  runs.push_back(runOf(hexOf(3), 99));
  runs.push_back({test::finishOn(tour().front().course, hexOf(5), 5, 600), kMonday});
  const Course own = Published::numbered(1);
  orThrow(publishCourse(*database, Published::clearedBy(hexOf(3), own), kMonday));
  orThrow(
      publishCourse(*database, Published::clearedBy(hexOf(3), Published::numbered(2)), kMonday));
  deleteCourse(*database, Published::numbered(2).id());
  runs.push_back({test::finishOn(own, hexOf(5), 6, 600), kMonday});
  runs.push_back({test::finishOn(Published::numbered(3), hexOf(5), 7, 600), kMonday});
  runs.back().run.buildOffId = hexOf(2);
  runs.push_back({test::finishOn(Published::numbered(3), hexOf(5), 8, 600), kMonday});
  runs.back().run.buildOffId = hexOf(3);
  storeAll(runs);
  deleteBuildOff(*database, hexOf(3));
  const CupRace::Standing winner{.racer = {hexOf(0)}, .replay = idOf(runs.front())};
  const CupTables cup{
      hexOf(1), {{.game = "runner", .standings = {{winner}}}}, {{winner.racer}, {{hexOf(3)}}}};
  auto transaction = database->write();
  storeCup(*database, {{.page = {cup}}, kMonday});
  using Change = GroupEdit::Kind;
  for (const auto& [kind, player] : {std::pair(Change::Create, 3),
                                     {Change::Join, 0},
                                     {Change::Join, 4},
                                     {Change::Remove, 3},
                                     {Change::Unshelve, 3}}) {
    GroupEdit edit{.kind = kind,
                   .player = {hexOf(player)},
                   .group = {"id", "Club"},
                   .removed = kind == Change::Remove ? hexOf(4) : own.id()};
    applyGroupEdit(*database, edit);
  }
  transaction.commit();
  ban(*database, hexOf(1));
  resetName(*database, hexOf(2));
  const std::string secret = loadPolicy(*database).dailySecret;

  Database target({{}, test::freshPostgresUrl()});
  loadPolicy(target);
  moveScores(*database, target);
  for (const Table& table : tables()) {
    if (table.name == "settings") continue;
    EXPECT_THAT(contentsOf(target, table), testing::Not(IsEmpty())) << table.name;
    EXPECT_EQ(contentsOf(target, table), contentsOf(*database, table)) << table.name;
  }
  EXPECT_EQ(loadPolicy(target).dailySecret, secret);
  EXPECT_THAT([&] { moveScores(*database, target); }, failsWith("already has some"));
}

TEST_P(Backup, ReplacesNoFile) {
  std::ofstream(file) << "precious";
  EXPECT_THAT([&] { backUp(location, file); }, failsWith("already there"));
  EXPECT_EQ(bytesOf(file), "precious");
}

TEST_P(Backup, ABadFileIsRefusedAndChangesNothing) {
  store(runOf("a", 7));
  backUp(location, file);
  const std::string good = bytesOf(file);
  for (const auto& [bytes, words] : {std::pair(std::string(), "not a backup"),
                                     {std::string(5000, 'x'), "not a database"},
                                     {good.substr(0, good.size() / 2), "malformed"}}) {
    std::ofstream(file, std::ios::binary) << bytes;
    EXPECT_THAT([&] { restore(location, file, safetyCopy); }, failsWith(words));
  }
  EXPECT_THAT([&] { restore(location, folder.path() / "none", safetyCopy); },
              failsWith("No such file"));
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
}

}  // namespace
}  // namespace arcade::server
