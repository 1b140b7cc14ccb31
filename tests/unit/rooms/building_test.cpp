#include "tests/unit/rooms/build_off_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Building : public BuildOffFixture {
 protected:
  /// Begins anew until both hold this kind.
  void dealToBoth(const std::string& piece) {
    const auto holds = [&](const Visitor& it) {
      return std::ranges::count(it.last<msg::Hand>().pieces, piece) > 0;
    };
    do {
      server.advance(limits::kCommands.interval);
      begin();
    } while (!holds(red) || !holds(blue));
  }
};

TEST_F(Building, OnlyTheHostOfAPrivateRoomBeginsOneAndOnlyWithSoundTerms) {
  EXPECT_EQ(blue.send(msg::BuildOff{"runner"}), "not_host");
  EXPECT_EQ(red.send(msg::BuildOff{"chess"}), "unknown_game");
  EXPECT_EQ(red.send(msg::BuildOff{"breakout"}), "bad_mode");
  EXPECT_EQ(red.send(msg::BuildOff{"runner", 0}), "bad_message");
  EXPECT_EQ(red.send(msg::BuildOff{"runner", build_off::kMostRounds + 1}), "bad_message");
  EXPECT_EQ(red.send(msg::BuildOff{"runner", 3, 1}), "bad_message");
  EXPECT_EQ(red.send(msg::Place{{"crate", 20, 1}}), "wrong_phase");
  EXPECT_FALSE(red.room().buildOff);
  makeReady({&red, &blue});
  EXPECT_EQ(red.send(msg::BuildOff{"runner"}), "wrong_phase");

  Visitor& stranger = greet({"Stranger"});
  stranger.send(msg::Quick{"runner"});
  EXPECT_EQ(stranger.send(msg::BuildOff{"runner"}), "room_public");
}

TEST_F(Building, EachPlayerGetsAHandAndTwentySeconds) {
  Visitor& watcher = join(red, {"Watcher"}, true);
  ASSERT_EQ(red.send(msg::BuildOff{"flappy"}), "");
  EXPECT_EQ(std::tuple(live().game, live().round, live().rounds, live().building),
            std::tuple("flappy", 1, 5, true));
  EXPECT_THAT(live().builders, ElementsAre(red.id(), blue.id()));
  EXPECT_THAT(live().tables.table, SizeIs(2));
  EXPECT_EQ(secondsLeft(), 20);
  server.advance(1s);
  EXPECT_THAT(blue.all<msg::Hand>(), SizeIs(1));
  EXPECT_THAT(blue.last<msg::Hand>().pieces, SizeIs(3));
  EXPECT_THAT(live().way, SizeIs(1));
  EXPECT_THAT(watcher.all<msg::Hand>(), IsEmpty());
  EXPECT_EQ(watcher.send(msg::Place{spotFor(red)}), "not_seated");
  EXPECT_EQ(red.send(msg::Configure{"swing"}), "wrong_phase");
}

TEST_F(Building, APieceLandsForEveryoneAndTheRaceFollowsAMomentAfterTheLast) {
  begin();
  const std::string empty = live().text;
  const Placement at = place(red);
  EXPECT_EQ(blue.last<msg::Placed>().id, red.id());
  EXPECT_THAT(liveOf(blue).pieces, ElementsAre(PlacedPiece{at, red.id()}));
  EXPECT_NE(live().text, empty);
  EXPECT_EQ(secondsLeft(), 20);
  EXPECT_EQ(red.send(msg::Place{spotFor(red, 40)}), "wrong_phase");

  place(blue, 40);
  EXPECT_EQ(secondsLeft(), 2);
  server.advance(limits::kBuildLinger + 50ms);
  const auto start = blue.last<msg::Start>();
  EXPECT_EQ(start.courseText, live().text);
  EXPECT_TRUE(start.buildOff);
  EXPECT_FALSE(start.ranked);
  EXPECT_THAT(start.lanes, SizeIs(2));
}

TEST_F(Building, WhatIsNoPieceOfOnesHandOrNoPlaceIsRefusedAndTheHandIsKept) {
  begin();
  const Placement at = spotFor(red);
  EXPECT_EQ(red.send(msg::Place{{"piano", at.x, at.y}}), "bad_place");
  EXPECT_EQ(red.send(msg::Place{{at.piece, std::numeric_limits<int>::max(), at.y}}), "bad_place");
  EXPECT_THAT(blue.all<msg::Refused>(), IsEmpty());
  EXPECT_EQ(red.send(msg::Place{{at.piece, 0, at.y}}), "bad_place");
  EXPECT_EQ(blue.last<msg::Refused>().rival, std::nullopt);

  leavesWay = false;
  place(red);
  EXPECT_EQ(lastError(red), "no_way_through");
  EXPECT_EQ(blue.last<msg::Refused>().code, ErrorCode::NoWayThrough);
  EXPECT_THAT(blue.all<msg::Error>(), IsEmpty());
  EXPECT_THAT(live().pieces, IsEmpty());
  leavesWay = true;
  place(red);
  EXPECT_THAT(live().pieces, SizeIs(1));
}

TEST_F(Building, OfTwoWhoWantOnePlaceTheFirstGetsItAndIsNamedToBoth) {
  dealToBoth("crate");
  const Placement at = grownCourseOf(live()).landingOf(
      *build_off::findPiece(*findGame("runner", Mode::Rally), "crate"), {20 * Place::kTile, 0});
  EXPECT_EQ(blue.send(msg::Place{at}), "");
  EXPECT_EQ(red.send(msg::Place{at}), "");
  server.tick();
  EXPECT_THAT(live().pieces, ElementsAre(PlacedPiece{at, blue.id()}));
  EXPECT_EQ(lastError(red), "bad_place");
  for (const Visitor* told : {&red, &blue}) {
    EXPECT_EQ(told->last<msg::Refused>().id, red.id());
    EXPECT_EQ(told->last<msg::Refused>().rival, blue.id());
  }
}

TEST_F(Building, APlayerHasOnePieceWaitingAndOnlySoManyTries) {
  begin();
  const Placement at = spotFor(red);
  leavesWay = false;
  EXPECT_EQ(red.send(msg::Place{at}), "");
  EXPECT_EQ(red.send(msg::Place{at}), "too_many_requests");
  server.tick();
  for (int tries = 1; tries < limits::kPlacings.burst; ++tries) place(red);
  EXPECT_EQ(red.send(msg::Place{at}), "too_many_requests");
  EXPECT_EQ(blue.send(msg::Place{spotFor(blue)}), "");
}

TEST_F(Building, ALateRefusalGivesMoreTimeButNotForEver) {
  begin();
  leavesWay = false;
  server.advance(19s);
  place(red);
  EXPECT_EQ(secondsLeft(), 5);
  for (int tries = 0; tries < 2; ++tries) {
    server.advance(4s);
    place(red);
  }
  EXPECT_EQ(secondsLeft(), 3);
}

TEST_F(Building, APieceThatCameInTimeIsWaitedFor) {
  begin();
  server.advance(19s);
  server.jobDelay = [] { return Micros(2s); };
  place(red);
  runToPhase(red, Phase::Countdown);
  EXPECT_THAT(live().pieces, SizeIs(1));
}

TEST_F(Building, AProofThatTakesTooLongIsGivenUpAndItsAnswerDropped) {
  begin();
  server.jobDelay = [] { return Micros(25s); };
  place(red);
  server.jobDelay = {};
  runToPhase(red, Phase::Countdown);
  EXPECT_EQ(lastError(red), "wrong_phase");
  server.advance(3s);
  EXPECT_TRUE(std::get<server::job::Prove>(jobs.back().task).piece);
  EXPECT_THAT(live().pieces, IsEmpty());
}

TEST_F(Building, AnAnswerForABuildOffThatWasReplacedOrARoomThatClosedIsDropped) {
  begin();
  server.jobDelay = [] { return Micros(1s); };
  place(red);
  EXPECT_EQ(red.send(msg::BuildOff{"runner"}), "wrong_phase") << "the piece gets its answer";
  server.advance(2s);
  EXPECT_THAT(red.all<msg::Placed>(), IsEmpty());
  place(red);
  red.send(msg::Leave{});
  blue.send(msg::Leave{});
  server.advance(2s);
  EXPECT_EQ(server.hub().census().rooms, 0U);
}

TEST_F(Building, WorkersThatTakeNothingHoldUpNoPartOfARound) {
  server.workersFull = true;
  red.send(msg::AddBot{});
  begin(1);
  place(red);
  server.advance(limits::kProofWait + 200ms);
  EXPECT_EQ(lastError(red), "busy");
  EXPECT_THAT(live().builders, testing::Contains(red.id()));
  runToPhase(red, Phase::Results);
  EXPECT_TRUE(live().over);
  EXPECT_THAT(live().points, SizeIs(3));
  EXPECT_THAT(jobs, IsEmpty());
}

TEST_F(Building, APieceWaitsForWorkersThatAreFullForAMoment) {
  begin();
  server.workersFull = true;
  place(red);
  server.workersFull = false;
  server.advance(200ms);
  EXPECT_THAT(live().pieces, SizeIs(1));
}

TEST_F(Building, HoversReachTheOthersAtALimitedRateAndAreNeverAnError) {
  EXPECT_EQ(red.send(msg::Hover{{"crate", 20, 1}}), "");
  begin();
  EXPECT_EQ(red.send(msg::Hover{{"piano", 20, 1}}), "");
  EXPECT_THAT(blue.all<msg::Hovering>(), IsEmpty());
  const Placement at = spotFor(blue);
  for (int sent = 0; sent < 2 * limits::kCommands.burst; ++sent)
    ASSERT_EQ(blue.send(msg::Hover{at}), "");
  EXPECT_THAT(red.all<msg::Hovering>(), SizeIs(limits::kHovers.burst));
  EXPECT_EQ(red.last<msg::Hovering>().at, at);
  EXPECT_THAT(blue.all<msg::Hovering>(), IsEmpty());
  EXPECT_EQ(blue.send(msg::Place{at}), "");
}

TEST_F(Building, NobodyWaitsForSomeoneWhoIsAwayOrReady) {
  Visitor& green = join(red, {"Green"});
  begin();
  place(red);
  green.hangUp();
  server.advance(limits::kReloadWait);
  EXPECT_EQ(secondsLeft(), 10);
  blue.send(msg::Ready{});
  EXPECT_EQ(secondsLeft(), 2);
  const Visitor& back = comeBack(green);
  EXPECT_EQ(back.last<msg::Hand>().pieces, green.last<msg::Hand>().pieces);
  EXPECT_EQ(secondsLeft(), 10);
}

TEST_F(Building, TheLastBuilderCanReloadWithoutLosingTheRound) {
  begin();
  place(red);
  blue.hangUp();
  server.advance(limits::kReloadWait - 1s);
  ASSERT_TRUE(live().building);
  place(comeBack(blue), 40);
  runToPhase(red, Phase::Countdown);
  EXPECT_THAT(live().pieces, SizeIs(2));
  EXPECT_THAT(red.last<msg::Start>().lanes, SizeIs(2));
}

TEST_F(Building, TheLastBuilderIsNotWaitedForOnceTheyHaveStayedAway) {
  begin();
  place(red);
  blue.hangUp();
  server.advance(limits::kReloadWait + limits::kBuildLinger + 100ms);
  EXPECT_FALSE(live().building);
}

TEST_F(Building, SomeoneWhoLetATurnGoByIsWaitedForLessUntilTheyStir) {
  begin();
  place(red);
  race();
  red.send(msg::Begin{});
  place(red, 40);
  EXPECT_EQ(secondsLeft(), 10);
  blue.send(msg::Hover{spotFor(blue, 60)});
  EXPECT_EQ(secondsLeft(), 20);
}

TEST_F(Building, ALatecomerGetsAHandAndTimeToUseItAndLeavingChangesNoHand) {
  begin();
  server.advance(18s);
  Visitor& green = join(red, {"Green"});
  const auto hand = green.last<msg::Hand>().pieces;
  EXPECT_EQ(secondsLeft(), 5);
  green.send(msg::Place{spotFor(green)});
  green.send(msg::Leave{});
  server.tick();
  EXPECT_THAT(live().pieces, IsEmpty());
  EXPECT_THAT(live().builders, SizeIs(2));

  green.send(msg::Join{red.room().code});
  EXPECT_THAT(green.all<msg::Hand>(), SizeIs(2));
  EXPECT_EQ(green.last<msg::Hand>().pieces, hand);
  place(green);
  green.send(msg::Leave{});
  EXPECT_NE(live().tables.rowOf(green.id()), nullptr);
  green.send(msg::Join{red.room().code});
  EXPECT_THAT(green.all<msg::Hand>(), SizeIs(2));
}

TEST_F(Building, InACrowdTwelveBuildByTurnsAndPeopleComeBeforeBots) {
  red.send(msg::AddBot{});
  std::vector<const Visitor*> people{&red, &blue};
  const auto seat = [&] { people.push_back(&join(red, asBinaryClient({"Guest"}))); };
  while (people.size() < 11) seat();
  begin();
  EXPECT_THAT(live().builders, testing::Contains("bot-1"));
  while (people.size() < 14) seat();
  EXPECT_THAT(live().builders, SizeIs(12));
  EXPECT_THAT(people[11]->all<msg::Hand>(), SizeIs(1));
  EXPECT_THAT(people[12]->all<msg::Hand>(), IsEmpty());
  race();
  EXPECT_THAT(red.last<msg::Start>().lanes, SizeIs(15));
  red.send(msg::Begin{});
  EXPECT_THAT(live().builders, SizeIs(12));
  EXPECT_THAT(live().builders, testing::IsSupersetOf({people[12]->id(), people[13]->id()}));
  EXPECT_THAT(live().builders, testing::Not(testing::Contains("bot-1")));
}

TEST_F(Building, BotsHoverAndPlaceInTheirOwnTimeAndHurryOncePeopleAreDone) {
  for (int bots = 0; bots < 3; ++bots) red.send(msg::AddBot{});
  begin();
  server.advance(3s);
  EXPECT_THAT(live().pieces, IsEmpty());
  server.advance(11s);
  EXPECT_THAT(live().pieces, SizeIs(3));
  EXPECT_THAT(red.all<msg::Hovering>(), SizeIs(3));

  begin();
  makeReady({&red, &blue});
  server.advance(5s);
  EXPECT_THAT(live().pieces, SizeIs(3));
}

TEST_F(Building, ABotThatFindsNoPlaceGivesUpQuietly) {
  red.send(msg::AddBot{});
  begin();
  leavesWay = false;
  makeReady({&red, &blue});
  server.advance(8s);
  EXPECT_EQ(red.room().phase, Phase::Countdown);
  EXPECT_THAT(red.all<msg::Refused>(), IsEmpty());
}

TEST_F(Building, TheHostCanHoldTheTimeAndItThenBeginsAgain) {
  begin();
  server.advance(10s);
  EXPECT_EQ(blue.send(msg::Hold{}), "not_host");
  EXPECT_EQ(red.send(msg::Hold{}), "");
  place(red);
  server.advance(30s);
  EXPECT_TRUE(live().held && live().building);
  EXPECT_THAT(live().pieces, SizeIs(1));
  red.send(msg::Hold{false});
  EXPECT_EQ(secondsLeft(), 20);
}

TEST_F(Building, WhileTheTimeIsHeldBotsPlaceOncePeopleHave) {
  red.send(msg::AddBot{});
  begin();
  red.send(msg::Hold{});
  place(red);
  server.advance(15s);
  EXPECT_THAT(live().pieces, SizeIs(1));
  blue.send(msg::Ready{});
  server.advance(1s);
  EXPECT_THAT(live().pieces, SizeIs(2));
}

TEST_F(Building, APieceIsAnsweredEvenIfItsJobIsLostOrItsSenderTurnsToWatching) {
  begin();
  red.send(msg::Hold{});
  server.jobDelay = [] { return Micros(1h); };
  place(red);
  place(blue, 40);
  server.jobDelay = {};
  EXPECT_EQ(blue.send(msg::Join{red.room().code, true}), "wrong_phase");
  server.advance(limits::kMaxBuildTime);
  EXPECT_EQ(lastError(red), "busy");
  place(red);
  EXPECT_THAT(live().pieces, SizeIs(1));
}

TEST_F(Building, ADrainingServerLandsNoPieceAndStartsNoRace) {
  begin();
  red.send(msg::Place{spotFor(red)});
  server.hub().drain(server.now());
  EXPECT_EQ(blue.send(msg::Place{spotFor(blue)}), "draining");
  EXPECT_EQ(red.send(msg::BuildOff{"runner"}), "draining");
  server.advance(30s);
  EXPECT_TRUE(live().building);
  EXPECT_THAT(live().pieces, IsEmpty());
}

TEST(BuildOffJobs, APieceThatIsFairAloneButNotWithAnothersNamesItsOwner) {
  // Bamboo from the ground and from the sky, which with an older rock behind their gap make a wall.
  build_off::GrowingCourse rocks(*findGame("flappy", Mode::Rally), 1);
  const auto proofOf = [](const build_off::GrowingCourse& course, const PlacedPiece& piece) {
    const server::Job job{.task = server::job::Prove{course, {}, piece}};
    return std::get<server::job::Proof>(server::perform(job).result);
  };
  const auto pieceAt = [&](const char* kind, int x, const PlayerId& owner) {
    const auto& piece = *build_off::findPiece(*rocks.course().game, kind);
    return PlacedPiece{rocks.landingOf(piece, {x * Place::kTile + Place::kTile / 2, 0}), owner, 2};
  };
  const PlacedPiece first = pieceAt("bamboo", 20, "red");
  PlacedPiece second = pieceAt("thorny_bamboo", 20, "blue");
  ASSERT_EQ(first.at.x, second.at.x);
  const Placement rock{"rock", first.at.x + 1, 5};
  ASSERT_FALSE(rocks.misfitOf(rock));
  rocks.add({rock, "green", 1});
  ASSERT_TRUE(proofOf(rocks, first).way);
  ASSERT_TRUE(proofOf(rocks, second).way);

  build_off::GrowingCourse course = rocks;
  course.add(first);
  ASSERT_FALSE(course.misfitOf(second.at));
  const server::job::Proof proof = proofOf(course, second);
  EXPECT_FALSE(proof.way);
  EXPECT_EQ(proof.rival, "red");
  second.round = 3;
  EXPECT_EQ(proofOf(course, second).rival, std::nullopt);
}

}  // namespace
}  // namespace arcade::test
