#include <fstream>

#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/rooms/identity.hpp"
#include "server/store/expiry.hpp"
#include "server/store/players.hpp"
#include "server/store/policy.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

auto failsWith(const char* words) {
  return testing::ThrowsMessage<std::runtime_error>(HasSubstr(words));
}

TEST_F(Scores, RemovingARunPutsTheNextBestInItsPlace) {
  const DatedRun cheat = runOf("a", 99);
  storeAll({runOf("a", 3), runOf("b", 5), cheat, runOf("a", 4)});
  removeRun(*database, idOf(cheat));
  for (const Period period : {Period::All, Period::Week, Period::Day}) {
    EXPECT_THAT(rows({kSurvival, period, dayOf(kMonday)}), ElementsAre("1 b 5", "2 a 4"));
  }
  EXPECT_THAT([&] { removeRun(*database, idOf(cheat)); }, failsWith("No run has the id"));
}

TEST_F(Scores, ABanHidesAPlayerUntilItIsLiftedHoweverLongThatTakes) {
  storeAll({runOf("a", 7), runOf("b", 5)});
  ban(*database, "a");
  store(runOf("a", 8));
  EXPECT_THAT(rows(), ElementsAre("1 b 5"));
  EXPECT_FALSE(readPlayer(*database, "a", 0));
  EXPECT_THAT(bannedPlayers(*database), ElementsAre("a (Name)"));

  for (Sweep sweep(kMonday + 100 * 24h, std::chrono::days(1)); sweep.step(*database);) {
  }
  unban(*database, "a");
  EXPECT_THAT(rows(), ElementsAre("1 a 8", "2 b 5"));
  EXPECT_THAT([&] { unban(*database, "a"); }, failsWith("is not banned"));
}

TEST_F(Scores, ANameThatWasResetDoesNotComeBackWithTheNextRun) {
  const PlayerId id = hexOf(0xABCD);
  store(runOf(id, 1));
  resetName(*database, id);
  store(runOf(id, 2));
  EXPECT_EQ(storedName(*database, id), plainNameOf(id));

  DatedRun renamed = runOf(id, 3);
  renamed.run.name = "Politer";
  store(renamed);
  EXPECT_EQ(storedName(*database, id), "Politer");
}

TEST_F(Scores, ASearchForANameIsForThatTextAndNotAPattern) {
  for (const auto& [player, name] : {std::pair("a", "100% Red"), {"b", "1000 reds"}}) {
    DatedRun dated = runOf(player, 1);
    dated.run.name = name;
    store(dated);
  }
  EXPECT_EQ(findPlayers(*database, "RED").size(), 2U);
  EXPECT_THAT(findPlayers(*database, "0%"), ElementsAre("a  100% Red"));
  EXPECT_THAT(findPlayers(*database, "r_d"), IsEmpty());
}

TEST_F(Scores, VerifyingNamesEachRunWhoseResultIsWrong) {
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

class Backup : public Scores {
 protected:
  const std::filesystem::path file = folder.path() / "backup.sqlite3";
  const std::filesystem::path safetyCopy = folder.path() / "safety.sqlite3";
};

TEST_F(Backup, BringsBackEverythingAndKeepsWhatItReplaces) {
  const DatedRun kept = runOf("a", 7);
  storeAll({kept, runOf("b", 9)});
  ban(*database, "b");
  const Policy before = loadPolicy(*database);
  const std::string replay = encodeReplay(orThrow(loadReplay(*database, idOf(kept))));
  backUp(*database, file);

  removePlayer(*database, "a");
  unban(*database, "b");
  restore(*database, file, safetyCopy);
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
  EXPECT_EQ(encodeReplay(orThrow(loadReplay(*database, idOf(kept)))), replay);
  const Policy after = loadPolicy(*database);
  EXPECT_EQ(after.dailySecret, before.dailySecret);
  EXPECT_THAT(after.sanctions.banned, ElementsAre("b"));
  EXPECT_NE(after.stamp, before.stamp);
}

TEST_F(Backup, TheSafetyCopyUndoesARestore) {
  backUp(*database, file);
  store(runOf("a", 7));
  database.emplace(folder.path());
  restore(*database, file, safetyCopy);
  EXPECT_THAT(rows(), IsEmpty());
  restore(*database, safetyCopy, folder.path() / "second.sqlite3");
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
}

TEST_F(Backup, ReplacesNoFile) {
  std::ofstream(file) << "precious";
  EXPECT_THAT([&] { backUp(*database, file); }, failsWith("already there"));
  EXPECT_EQ(bytesOf(file), "precious");
}

TEST_F(Backup, ABadFileIsRefusedAndChangesNothing) {
  store(runOf("a", 7));
  backUp(*database, file);
  const std::string good = bytesOf(file);
  for (const auto& [bytes, words] : {std::pair(std::string(), "not a backup"),
                                     {std::string(5000, 'x'), "not a database"},
                                     {good.substr(0, good.size() / 2), "malformed"}}) {
    std::ofstream(file, std::ios::binary) << bytes;
    EXPECT_THAT([&] { restore(*database, file, safetyCopy); }, failsWith(words));
  }
  EXPECT_THAT([&] { restore(*database, folder.path() / "none", safetyCopy); },
              failsWith("No such file"));
  EXPECT_THAT(rows(), ElementsAre("1 a 7"));
}

}  // namespace
}  // namespace arcade::server
