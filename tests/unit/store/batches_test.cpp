// Runs that are stored together, and sweeps that remember what they have seen.

#include "common/sim/dice.hpp"
#include "server/admin/moderation.hpp"
#include "server/store/retention.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;

class Batches : public Scores {
 protected:
  /// Without the boards' ids, which depend on the order in which the boards were made.
  static std::vector<std::tuple<std::string>> contentsOf(Database& from) {
    return from.rows<std::string>(
        "SELECT id || name || battles || battle_wins || last_day || streak FROM players"
        " UNION ALL SELECT id || player || score FROM runs"
        " UNION ALL SELECT course || period || player || run FROM bests JOIN boards ON id = board"
        " UNION ALL SELECT player || cost || ended_at_ms FROM past_bests"
        " UNION ALL SELECT course || period || sum(players) FROM blocks JOIN boards ON id = board"
        " GROUP BY course, period ORDER BY 1");
  }

  void sweepAt(WallTime now) {
    for (RetentionSweep pass(now, std::chrono::days(1)); pass.step(*database);) {
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Batches, bothEngines(), engineName);

TEST_P(Batches, StoreWhatTheirRunsWouldOneByOne) {
  Dice dice(1, 0);
  std::vector<DatedRun> runs;
  for (int index = 0; index < 400; ++index) {
    DatedRun& dated = runs.emplace_back(runOf("p" + std::to_string(dice.between(0, 20)),
                                              dice.between(0, 30), kMonday + index * 40min));
    dated.run.name = dice.between(0, 1) == 0 ? "One" : "Other";
    dated.run.renames = dice.between(0, 1) == 0;
    dated.run.bot = dice.between(0, 9) == 0;
    dated.run.place = dice.between(0, 2);
    dated.run.kind = dice.between(0, 3) == 0 ? CourseKind::Daily : CourseKind::Random;
    dated.run.day = dayOf(dated.endedAt);
    if (index % 50 == 0) runs.emplace_back(dated);
  }
  const test::TemporaryFolder otherFolder;
  Database oneByOne(newLocation(otherFolder.path()));
  for (Database* each : {&oneByOne, &*database}) {
    each->run("INSERT INTO bans VALUES ('p1')");
    each->run("INSERT INTO barred_names VALUES ('p2', 'One'), ('p2', 'Other')");
  }
  auto transaction = oneByOne.write();
  for (const DatedRun& run : runs) storeRun(oneByOne, run);
  transaction.commit();

  storeAll({runs.begin(), runs.begin() + 150});
  storeAll({runs.begin() + 100, runs.end()});
  EXPECT_EQ(database->value<int>("SELECT count(*) FROM runs"), 400);
  EXPECT_EQ(contentsOf(*database), contentsOf(oneByOne));
}

TEST_P(Batches, ASweepLooksAtAKeptRunAgainOnlyOnceItIsBeaten) {
  const DatedRun old = runOf("a", 5);
  storeAll({old, runOf("b", 3)});
  sweepAt(kMonday + 30 * 24h);
  EXPECT_TRUE(holds(old));
  EXPECT_EQ(database->value<int>("SELECT count(*) FROM runs WHERE held = 0"), 0);

  store(runOf("a", 9, kMonday + 30 * 24h));
  sweepAt(kMonday + 30 * 24h);
  EXPECT_FALSE(holds(old));
  EXPECT_THAT(rows(), ElementsAre("1 a 9", "2 b 3"));
}

TEST_P(Batches, ARunThatOnlyItsWeekOrABanKeptGoesAfterThem) {
  const DatedRun weeks = runOf("a", 5);
  const DatedRun banned = runOf("b", 1, kMonday - 30 * 24h);
  storeAll({runOf("a", 9, kMonday - 30 * 24h), weeks, banned, runOf("b", 2, kMonday - 30 * 24h)});
  ban(*database, "b");
  sweepAt(kMonday + 3 * 24h);
  EXPECT_TRUE(holds(weeks));
  EXPECT_TRUE(holds(banned));

  unban(*database, "b");
  sweepAt(kMonday + 8 * 24h);
  EXPECT_FALSE(holds(weeks));
  EXPECT_FALSE(holds(banned));
  EXPECT_THAT(rows(), ElementsAre("1 a 9", "2 b 2"));
}

}  // namespace
}  // namespace arcade::server
