#include "common/protocol/binary.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/players.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_P(Scores, ARunComesBackAsItsReplay) {
  // One log for each length that base64 pads differently.
  std::vector<Input> inputs;
  InputLog log;
  for (Tick tick = 1; tick <= 4; ++tick) {
    DatedRun dated = runOf("a", 7);
    dated.run.name = "'); \uD55C";
    dated.run.course.seed = 0xFFFF'FFFF;
    dated.run.inputLog = log.bytes();
    store(dated);
    const std::string& id = idOf(dated);
    EXPECT_THAT(orThrow(loadReplay(*database, id)),
                testing::FieldsAre(id, "a", dated.run.name, dated.run.course, inputs, 7, 600,
                                   Outcome::Crashed, millisOf(dated.endedAt), Assist::None));
    log.append(inputs.emplace_back(Input{tick}));
  }
  EXPECT_FALSE(loadReplay(*database, "missing"));
}

TEST_P(Scores, AnAssistedRunIsKeptButIsOnNoBoardAndInNoStreak) {
  const BoardId rally{findGame("runner", Mode::Rally), Mode::Rally};
  DatedRun dated = runOf("a", 7, kMonday);
  dated.run.course = {rally.game, rally.mode};
  dated.run.outcome = Outcome::Finished;
  dated.run.assist = Assist::Light;
  store(dated);
  EXPECT_THAT(rows({rally}), IsEmpty());
  rerankPlayer(*database, "a");
  EXPECT_THAT(rows({rally}), IsEmpty());
  EXPECT_EQ(orThrow(loadReplay(*database, idOf(dated))).assist, Assist::Light);
  const PlayerPage page = readPlayer(*database, "a", dayOf(kMonday)).value();
  EXPECT_EQ(page.recent.at(0).assist, Assist::Light);
  EXPECT_EQ(page.streakDays, 0);

  dated.run.receipt.replayId = "unassisted";
  dated.run.assist = Assist::None;
  store(dated);
  EXPECT_THAT(rows({rally}), ElementsAre("1 a 7"));
  EXPECT_EQ(readPlayer(*database, "a", dayOf(kMonday))->streakDays, 1);
}

TEST_P(Scores, ADamagedRunIsAnErrorAndNotAWrongReplay) {
  const DatedRun dated = runOf("a", 7);
  store(dated);
  database->run("UPDATE runs SET inputs = 'gA=='");
  EXPECT_EQ(loadReplay(*database, idOf(dated)).problem().code, ErrorCode::BadReplay);
}

TEST_P(Scores, ABatchThatIsTriedAgainChangesNothing) {
  const DatedRun first = runOf("a", 4);
  DatedRun renamed = runOf("a", 1);
  renamed.run.name = "New name";
  store(first);
  EXPECT_THAT(store(renamed), testing::Contains(kSurvival));
  EXPECT_THAT(store(first), IsEmpty());
  EXPECT_EQ(readBoard(*database, {kSurvival}).entries.at(0).name, "New name");
}

TEST_P(Scores, ABotsRunHasAReplayAndLeavesTheBoardAsItWas) {
  store(runOf("a", 1));
  const auto before = readBoard(*database, {kSurvival}).entries;
  for (const char* player : {"a", "b"}) {
    DatedRun dated = runOf(player, 50);
    dated.run.bot = true;
    dated.run.name = "Script";
    EXPECT_THAT(store(dated), IsEmpty());
    EXPECT_TRUE(holds(dated));
  }
  EXPECT_EQ(readBoard(*database, {kSurvival}).entries, before);
}

TEST_P(Scores, APlayersPageHasTheirBestsWithRanksAndTheirLatestRuns) {
  store(runOf("rival", 50));
  const DatedRun best = runOf("a", 40);
  store(best);
  for (int score = 1; score <= 25; ++score) store(runOf("a", score));

  const PlayerPage page = readPlayer(*database, "a", dayOf(kMonday)).value();
  ASSERT_EQ(page.bests.size(), 1U);
  EXPECT_EQ(page.bests[0].run.replay, idOf(best));
  EXPECT_EQ(page.bests[0].rank, 2);
  EXPECT_EQ(page.bests[0].players, 2);
  ASSERT_EQ(std::ssize(page.recent), limits::kRecentRuns);
  EXPECT_EQ(page.recent.front().score, 25);
  EXPECT_FALSE(readPlayer(*database, "stranger", dayOf(kMonday)));
}

class Expiry : public Scores {
 protected:
  void sweep(WallTime now, std::chrono::days keep) {
    for (RetentionSweep pass(now, keep); pass.step(*database);) {
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Expiry, bothEngines(), engineName);

TEST_P(Expiry, TakesOnlyOldRunsThatHoldNoPlace) {
  const WallTime now = kMonday + 4 * 24h + 1h;
  const DatedRun allTime = runOf("a", 90, kMonday - 100 * 24h);
  const DatedRun lastWeeks = runOf("a", 80, kMonday - 24h);
  const DatedRun thisWeeks = runOf("a", 70, kMonday);
  const DatedRun tuesdays = runOf("a", 60, kMonday + 24h);
  const DatedRun recent = runOf("a", 50, now - 23h);
  storeAll({allTime, lastWeeks, thisWeeks, tuesdays, recent});

  sweep(now, std::chrono::days(1));
  EXPECT_TRUE(holds(allTime));
  EXPECT_FALSE(holds(lastWeeks));
  EXPECT_TRUE(holds(thisWeeks));
  EXPECT_FALSE(holds(tuesdays));
  EXPECT_TRUE(holds(recent));
  EXPECT_THAT(rows({kSurvival, Period::Week, dayOf(now)}), ElementsAre("1 a 70"));
}

TEST_P(Expiry, LeavesNothingButAllTimeBestsHoweverManyRunsThereWere) {
  std::vector<DatedRun> runs;
  for (int index = 0; index < 3000; ++index) {
    runs.push_back(runOf("p" + std::to_string(index % 1200), index, kMonday));
    runs.back().run.bot = index % 1200 >= 700;
  }
  storeAll(runs);

  sweep(kMonday + 40 * 24h, std::chrono::days(30));
  for (const std::string table : {"runs", "players", "bests"}) {
    EXPECT_EQ(database->value<int>("SELECT count(*) FROM " + table), 700) << table;
  }
  EXPECT_EQ(database->value<int>("SELECT count(*) FROM boards"), 1);
  EXPECT_EQ(database->value<int>("SELECT sum(players) FROM blocks"), 700);
}

TEST_P(Expiry, KeepsThePageAndTheWinsOfSomeoneWhoPlayedOnlyBattles) {
  DatedRun battle = runOf("a", 5);
  battle.run.course.mode = Mode::Battle;
  battle.run.place = 1;
  battle.run.racers = 8;
  store(battle);
  sweep(kMonday + 400 * 24h, std::chrono::days(30));
  EXPECT_FALSE(holds(battle));
  EXPECT_EQ(readPlayer(*database, "a", dayOf(kMonday)).value().battleWins, 1);
}

TEST_P(Scores, ARunThatHasWaitedBringsBackNeitherAnOldNameNorADeletedPlayer) {
  storeAll({runOf("a", 1), runOf("b", 1)});
  renamePlayer(*database, "a", "New", kMonday + 1h);
  erasePlayer(*database, "b", kMonday + 1h);
  storeAll({runOf("a", 2), runOf("b", 2)});
  EXPECT_EQ(storedName(*database, "a"), "New");
  EXPECT_FALSE(storedName(*database, "b"));
}

TEST_P(Scores, OfTwoNodesEndingsOfOneRunThatWithThePlayersInputsStays) {
  const DatedRun unattended = runOf("a", 1);
  DatedRun played = unattended;
  played.run.score = 9;
  InputLog log;
  for (const Tick tick : {10, 60, 130, 400}) log.append({tick});
  played.run.inputLog = log.bytes();
  for (const DatedRun& run : {unattended, played, unattended}) store(run);
  EXPECT_THAT(rows(), testing::ElementsAre("1 a 9"));
}

}  // namespace
}  // namespace arcade::server
