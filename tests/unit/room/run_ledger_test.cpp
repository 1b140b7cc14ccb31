#include "server/room/race/run_ledger.hpp"

#include <gtest/gtest.h>

namespace arcade::test {
namespace {

class RunLedgerTest : public testing::Test {
 protected:
  std::optional<server::FinishedRun> enter(const PlayerId& id, Tick ticks = 50,
                                           bool byServer = false) {
    server::RaceLane lane({id, "Name"}, byServer, Lane(race.course));
    lane.stopAt(ticks);
    lane.settle(ticks);
    return ledger.enter("ACE47", race, lane, "run of " + id);
  }

  server::Race::Terms race{
      .id = 3, .course = {findGame("runner")}, .kind = CourseKind::Daily, .day = 9};
  server::RunLedger ledger;
};

TEST_F(RunLedgerTest, ARunGoesToTheStoreWithItsRaceAndResult) {
  const server::FinishedRun run = enter("red").value();
  EXPECT_EQ(std::tie(run.receipt.player, run.receipt.roomCode, run.receipt.race),
            std::tuple("red", "ACE47", 3));
  EXPECT_EQ(std::tie(run.ticks, run.outcome, run.kind, run.day),
            std::tuple(50, Outcome::Stopped, CourseKind::Daily, 9));
}

TEST_F(RunLedgerTest, OnlyAConfirmedRunHasAReplayInTheResults) {
  enter("red");
  enter("blue");
  EXPECT_TRUE(ledger.confirm("run of blue"));
  EXPECT_FALSE(ledger.confirm("a run of an earlier race"));
  EXPECT_FALSE(ledger.allConfirmed());

  msg::Results results{.standings = {{{"red"}}, {{"blue"}}}};
  ledger.addReplays(results, server::Race());
  EXPECT_EQ(results.standings[0].replay, std::nullopt);
  EXPECT_EQ(results.standings[1].replay, "run of blue");
  ledger.confirm("run of red");
  EXPECT_TRUE(ledger.allConfirmed());
}

TEST_F(RunLedgerTest, RunsThatAreNotStoredAreNotWaitedFor) {
  EXPECT_FALSE(enter("bot", 50, true));
  EXPECT_FALSE(enter("left in the countdown", 0));
  race.stored = false;
  EXPECT_FALSE(enter("red"));
  EXPECT_TRUE(ledger.allConfirmed());
}

TEST_F(RunLedgerTest, ARunTakesTheLatestNameAndADeletionIsFinal) {
  ledger.amend({.player = "red", .name = "First"});
  ledger.amend({.player = "red", .name = "Second"});
  EXPECT_EQ(enter("red").value().name, "Second");
  ledger.amend({.player = "blue"});
  ledger.amend({.player = "blue", .name = "Back"});
  EXPECT_FALSE(enter("blue"));
}

}  // namespace
}  // namespace arcade::test
