#include <set>

#include "common/tour/tour.hpp"
#include "tests/unit/rooms/build_off_fixture.hpp"

namespace arcade::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Voting : public BuildOffFixture {
 protected:
  void raceOnce() {
    makeReady({&red, &blue});
    runToPhase(red, Phase::Results);
  }
  Ballot ballot() const { return red.room().ballot.value(); }
};

TEST_F(Voting, OffersTheSameAgainAnotherGameAndABuildOffAfterEachRace) {
  EXPECT_FALSE(red.room().ballot);
  EXPECT_EQ(red.send(msg::Vote{0}), "wrong_phase");
  std::set<std::string> offered;
  for (int race = 0; race < 12; ++race) {
    raceOnce();
    const std::vector<CupRace> choices = ballot().choices;
    ASSERT_EQ(choices.size(), 3);
    EXPECT_EQ(choices[0], (CupRace{"runner", Mode::Survival}));
    EXPECT_NE(choices[1].game, "runner");
    EXPECT_EQ(choices[1].mode, Mode::Rally);
    EXPECT_TRUE(choices[2].buildOff);
    EXPECT_THAT(choices[2].game, testing::AnyOf("runner", "flappy", "swing"));
    offered.insert(choices[1].game);
  }
  EXPECT_GT(offered.size(), 1);
}

TEST_F(Voting, TheMostVotesWinOnceEveryoneIsReady) {
  Visitor& green = join(red, {"Green"});
  makeReady({&green});
  raceOnce();
  const std::string game = ballot().choices[1].game;
  EXPECT_EQ(red.send(msg::Vote{2}), "");
  EXPECT_EQ(blue.send(msg::Vote{0}), "");
  EXPECT_EQ(blue.send(msg::Vote{1}), "");
  EXPECT_THAT(ballot().votes,
              ElementsAre(IsEmpty(), ElementsAre(blue.id()), ElementsAre(red.id())));
  green.send(msg::Vote{1});

  EXPECT_EQ(red.last<msg::Start>().game, game);
  EXPECT_EQ(red.last<msg::Start>().mode, Mode::Rally);
  EXPECT_EQ(red.last<msg::Start>().lanes.size(), 3);
  EXPECT_FALSE(red.room().ballot);
  server.runUntil(server.now() + std::chrono::seconds(1));
  EXPECT_EQ(red.last<msg::Leaderboard>().game, game);
}

TEST_F(Voting, SomethingNewWinsATieAndABuildOffIsPlayedAgainOnItsOwnTerms) {
  begin(1, 2);
  EXPECT_FALSE(red.room().ballot);
  playToEnd();
  const std::string first = live().tables.id;
  EXPECT_TRUE(ballot().choices[0].buildOff);
  EXPECT_EQ(ballot().choices[2].mode, Mode::Battle);
  red.send(msg::Vote{0});
  blue.send(msg::Ready{});
  EXPECT_NE(live().tables.id, first);
  EXPECT_TRUE(live().building);
  EXPECT_EQ(live().rounds, 1);
  EXPECT_EQ(live().tables.teams.size(), 2);

  playToEnd();
  red.send(msg::Vote{0});
  blue.send(msg::Vote{2});
  EXPECT_EQ(red.last<msg::Start>().mode, Mode::Battle);
  EXPECT_FALSE(red.room().buildOff);
}

TEST_F(Voting, TheHostCanStartWithTheVotesSoFarOrChooseInstead) {
  raceOnce();
  blue.send(msg::Vote{2});
  red.send(msg::Configure{"flappy"});
  EXPECT_FALSE(red.room().ballot);
  raceOnce();
  EXPECT_EQ(red.last<msg::Start>().game, "flappy");

  red.send(msg::Vote{2});
  red.send(msg::Begin{});
  EXPECT_TRUE(live().building);
  EXPECT_EQ(live().rounds, build_off::kDefaultRounds);
}

TEST_F(Voting, AVoteGoesWithTheReadinessOrTheSeat) {
  Visitor& green = join(red, {"Green"});
  makeReady({&green});
  raceOnce();
  blue.send(msg::Vote{1});
  green.send(msg::Vote{1});
  blue.send(msg::Ready{false});
  green.send(msg::Join{red.room().code, true});
  EXPECT_THAT(ballot().votes[1], IsEmpty());
  EXPECT_EQ(green.send(msg::Vote{1}), "not_seated");
  EXPECT_EQ(blue.send(msg::Vote{3}), "bad_message");
  raceOnce();
  EXPECT_EQ(red.last<msg::Start>().game, "runner");
}

TEST_F(Voting, ABinaryClientFollowsItWithoutAWholeRoom) {
  Visitor& screen = join(red, asBinaryClient({"Screen"}), true);
  red.send(msg::Configure{.game = "runner", .courseId = tour().front().id()});
  raceOnce();
  blue.send(msg::Vote{2});
  EXPECT_EQ(screen.room().ballot, ballot());
  EXPECT_EQ(ballot().choices[0].courseId, tour().front().id());
  const RoomBallot told = orThrow(parseRoomBallot(encode(RoomBallot::of(red.room())).bytes));
  EXPECT_THAT(told.votes, ElementsAre(0, 3));
  red.send(msg::Vote{1});
  EXPECT_FALSE(screen.room().ballot);
}

TEST_F(Voting, NobodyVotesAloneOrInTheMiddleOfACup) {
  red.send(msg::Cup{std::vector<CupRace>(2, {"runner"})});
  raceOnce();
  EXPECT_FALSE(red.room().ballot);
  raceOnce();
  EXPECT_TRUE(red.room().ballot);
  blue.send(msg::Leave{});
  EXPECT_FALSE(red.room().ballot);
}

}  // namespace
}  // namespace arcade::test
