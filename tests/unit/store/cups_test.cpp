#include "server/store/scores/cups/cups.hpp"

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "server/admin/moderation.hpp"
#include "server/records/name_digest.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/players.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A stored cup of one race, which Red won ahead of Blue and a bot.
class StoredCup : public Scores {
 protected:
  StoredCup() {
    CupPage& page = cup.cup.page;
    page = {{.id = hexOf(7),
             .races = {{.game = "runner", .courseId = hexOf(9)}},
             .awards = {{Award::RaceWinner, red}}}};
    auto& standings = page.races[0].standings.emplace();
    for (const Racer& racer :
         {Racer{red, "Red"}, Racer{blue, "Blue", 1}, Racer{"bot-1", "Cog", 2, true}}) {
      // A better run, so that the one in the cup is on no board.
      if (!racer.bot) store(runOf(racer.id, 50));
      DatedRun run = runOf(racer.id, 1);
      run.run.name = racer.name;
      run.run.bot = run.run.drivenByServer = racer.bot;
      store(run);
      const int place = racer.seat + 1;
      page.table.push_back({racer, 10 - place, place});
      standings.push_back({.racer = racer, .place = place, .replay = idOf(run)});
    }
    storeIt();
  }

  void storeIt() {
    auto transaction = database->write();
    storeCup(*database, cup);
    transaction.commit();
  }
  CupBody page() { return readCup(*database, hexOf(7)).value(); }
  void sweepAfter(std::chrono::days age) {
    for (RetentionSweep sweep(kMonday + age, std::chrono::days(1)); sweep.step(*database);) {
    }
  }
  void expectNoTraceOfRed() {
    EXPECT_THAT(encodeCupPage(page()),
                AllOf(Not(HasSubstr(red)), Not(HasSubstr("Red")), HasSubstr("Former player")));
    EXPECT_FALSE(page().races[0].standings->at(0).replay);
    EXPECT_EQ(page().table[1], cup.cup.page.table[1]);
  }

  const PlayerId red = hexOf(0xAAAA'AAAA);
  const PlayerId blue = hexOf(0xBBBB'BBBB);
  DatedCup cup{.endedAt = kMonday};
};

INSTANTIATE_TEST_SUITE_P(, StoredCup, bothEngines(), engineName);

CupTables tablesOf(const CupTables& tables) { return tables; }

TEST_P(StoredCup, IsReadBackWholeAndListedOnItsPlayersPages) {
  storeIt();
  EXPECT_EQ(tablesOf(page()), tablesOf(cup.cup.page));
  EXPECT_EQ(page().endedAtMs, millisOf(kMonday));
  EXPECT_FALSE(readCup(*database, hexOf(8)));
  const auto listed = cupsOf(*database, blue, true);
  EXPECT_THAT(readPlayer(*database, blue, 0)->cups, IsEmpty()) << "its course is not the tour's";
  ASSERT_EQ(listed.size(), 1U);
  EXPECT_EQ(std::tuple(listed[0].id, listed[0].place, listed[0].players),
            std::tuple(hexOf(7), 2, 3));
  EXPECT_THAT(rows(), Not(testing::Contains(HasSubstr("bot"))));
}

TEST_P(StoredCup, ShowsARenameEverywhere) {
  resetName(*database, red);
  EXPECT_EQ(page().table[0].racer.name, plainNameOf(red));
  EXPECT_THAT(encodeCupPage(page()), Not(HasSubstr("Red")));
}

TEST_P(StoredCup, HidesABannedPlayerUntilTheBanIsLifted) {
  ban(*database, red);
  expectNoTraceOfRed();
  unban(*database, red);
  EXPECT_EQ(tablesOf(page()), tablesOf(cup.cup.page));
}

TEST_P(StoredCup, KeepsNothingOfAPlayerWhoIsDeleted) {
  removePlayer(*database, red);
  store(runOf(red, 1));
  expectNoTraceOfRed();
  EXPECT_THAT(cupsOf(*database, red, true), IsEmpty());
  EXPECT_THAT(database->value<std::string>("SELECT page FROM cups").value(),
              AllOf(Not(HasSubstr(red)), Not(HasSubstr("Red"))));
}

TEST_P(StoredCup, WhereRunsExpireKeepsItsRunsForAYearAndThenGoesWithThem) {
  sweepAfter(limits::kLeastCupKeep - std::chrono::days(1));
  EXPECT_EQ(tablesOf(page()), tablesOf(cup.cup.page));
  sweepAfter(limits::kLeastCupKeep + std::chrono::days(1));
  EXPECT_FALSE(readCup(*database, hexOf(7)));
  for (const CupRace::Standing& standing : *cup.cup.page.races[0].standings)
    EXPECT_FALSE(loadReplay(*database, *standing.replay));
}

TEST_P(StoredCup, StaysForEverByDefaultAndSoDoRunsThatAreOnNoBoard) {
  DatedRun lesser = runOf(red, 2);
  lesser.run.name = "Red";
  store(lesser);
  for (RetentionSweep sweep(kMonday + 24h * 36'500, std::nullopt); sweep.step(*database);) {
  }
  EXPECT_EQ(tablesOf(page()), tablesOf(cup.cup.page));
  EXPECT_TRUE(holds(lesser));
}

TEST_P(StoredCup, HidesANameThatTheHostResetAfterwardsUntilItsPlayerHasAnother) {
  cup.cup.page.table[0].racer.name = plainNameOf(red);
  cup.cup.resetNames[red] = nameDigestOf(red, "Red");
  storeIt();
  EXPECT_THAT(encodeCupPage(page()), Not(HasSubstr("Red")));
  renamePlayer(*database, red, "Polite", kMonday);
  EXPECT_EQ(page().table[0].racer.name, "Polite");
  renamePlayer(*database, red, "Red", kMonday);
  EXPECT_THAT(encodeCupPage(page()), Not(HasSubstr("Red")));
}

TEST_P(StoredCup, IsNotReplacedByAnotherNodesEnding) {
  cup.cup.ending = "2";
  storeIt();
  const CupBody shown = page();
  cup.cup.ending = "1";
  cup.cup.page.table[0].points = 99;
  storeIt();
  EXPECT_EQ(tablesOf(page()), tablesOf(shown));
  EXPECT_EQ(cupsOf(*database, red, true).size(), 2U);
}

}  // namespace
}  // namespace arcade::server
