#include "common/protocol/ids.hpp"
#include "tests/unit/rooms/build_off_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class BuildOffRounds : public BuildOffFixture {
 protected:
  int pointsOf(const Visitor& player) const {
    const CupTables tables = live().tables;
    const CupRow* row = tables.rowOf(player.id());
    return row != nullptr ? row->points : -1;
  }
  static msg::Cup cupOf(std::vector<CupRace> races, int teams = 0) {
    return {std::move(races), teams};
  }

  const CupRace inCup{.game = "runner", .buildOff = true};
};

TEST_F(BuildOffRounds, WithTheRealSolverAnOwnerWhoFollowsTheWayScoresForARivalsCrash) {
  server.performJob = server::perform;
  begin(1);
  place(red, 14);
  ASSERT_THAT(live().pieces, SizeIs(1));
  red.send(msg::Begin{});
  playInputs(red, live().way);
  runToPhase(red, Phase::Results);

  const auto standings = red.last<msg::Results>().standings;
  EXPECT_EQ(standings[0].outcome, Outcome::Finished);
  const RoundPoints earned = live().points.at(0);
  EXPECT_EQ(earned, (RoundPoints{red.id(), build_off::kPointsForWinning,
                                 build_off::kPointsForCleanRun, build_off::kPointsForNewPiece}));
  EXPECT_EQ(pointsOf(red), earned.total());
  EXPECT_EQ(live().pieces[0].crashes, 1);
  EXPECT_EQ(live().bestCrash.value().id, blue.id());
  // Blue touched nothing, and was not waited for.
  EXPECT_LT(standings[1].ticks, standings[0].ticks + 4 * kTicksPerSecond);
}

TEST_F(BuildOffRounds, WithTheRealSolverBotsBuildInTimeAndFinishInEachGame) {
  server.performJob = server::perform;
  red.send(msg::AddBot{Skill::Medium});
  red.send(msg::AddBot{Skill::Hard});
  for (const char* game : {"runner", "flappy", "swing"}) {
    ASSERT_EQ(red.send(msg::BuildOff{game, 1}), "");
    makeReady({&red, &blue});
    runToPhase(red, Phase::Results);
    EXPECT_THAT(live().pieces, SizeIs(2)) << game;
    EXPECT_TRUE(build_off::holdsForAPerson(red.course(), live().way)) << game;
    for (const auto& standing : red.last<msg::Results>().standings)
      EXPECT_TRUE(!standing.racer.bot || standing.outcome == Outcome::Finished) << game;
  }
}

TEST_F(BuildOffRounds, TheOutcomeIsShownForTenSecondsOrUntilAllAreReady) {
  begin(3);
  place(red);
  race();
  EXPECT_EQ(std::tuple(live().round, live().building, secondsLeft()), std::tuple(1, false, 10));
  EXPECT_THAT(live().points, SizeIs(2));
  EXPECT_EQ(blue.send(msg::Place{spotFor(blue, 40)}), "wrong_phase");
  server.advance(limits::kOutcomeTime + 50ms);
  EXPECT_EQ(std::tuple(live().round, live().building, secondsLeft()), std::tuple(2, true, 20));
  EXPECT_THAT(live().points, IsEmpty());
  EXPECT_THAT(live().pieces, SizeIs(1));
  EXPECT_THAT(red.all<msg::Hand>(), SizeIs(2));
  place(red, 40);
  race();
  makeReady({&red, &blue});
  EXPECT_EQ(std::tuple(live().round, live().building, secondsLeft()), std::tuple(3, true, 20));
}

TEST_F(BuildOffRounds, SomeoneWhoKeepsPlayingIsWaitedForOnlyUpToTheLimit) {
  begin();
  red.send(msg::Begin{});
  std::vector<Input> presses;
  for (Tick tick = 60; tick < limits::kBuildOffSlackTicks; tick += 120) presses.push_back({tick});
  playInputs(blue, presses);
  runToPhase(red, Phase::Results);
  EXPECT_EQ(storedRunOf(blue).ticks, kTicksPerSecond + limits::kBuildOffSlackTicks);
}

TEST_F(BuildOffRounds, EachBotRacesItsOwnRunOrAStandInIfThatIsLate) {
  for (const Skill skill : {Skill::Easy, Skill::Easy, Skill::Hard}) red.send(msg::AddBot{skill});
  const auto pressesOfBots = [this] {
    std::map<PlayerId, Tick> presses;
    for (const auto& run : server.runs()) {
      if (run.drivenByServer) presses[run.receipt.player] = replayOf(run).inputs.at(0).tick;
    }
    return std::tuple(presses["bot-1"], presses["bot-2"], presses["bot-3"]);
  };
  begin();
  race();
  EXPECT_EQ(pressesOfBots(), std::tuple(102, 103, 104));
  server.jobDelay = [] { return Micros(2s); };
  playToEnd();
  EXPECT_EQ(pressesOfBots(), std::tuple(102, 102, live().way.at(0).tick));
}

TEST_F(BuildOffRounds, ItEndsWithAStoredPageAndTheRoomGoesOnToARandomRally) {
  begin();
  const Placement at = place(red);
  playToEnd();
  EXPECT_FALSE(red.room().autoStartAtMs);
  EXPECT_THAT(live().tables.awards, testing::Not(IsEmpty()));
  server.tick();
  EXPECT_TRUE(live().stored);
  ASSERT_THAT(server.cups(), SizeIs(1));
  const server::FinishedCup page = server.cups()[0];
  EXPECT_EQ(page.page.table, live().tables.table);
  EXPECT_EQ(page.built, (BuiltCourse{live().text, live().pieces, live().way}));
  EXPECT_EQ(page.built->pieces.at(0).at, at);
  EXPECT_TRUE(page.page.races.at(1).standings->at(0).replay);
  EXPECT_THAT(server.runs(),
              testing::Each(testing::Field(&server::FinishedRun::buildOffId, page.page.id)));

  makeReady({&red, &blue});
  const auto start = red.last<msg::Start>();
  EXPECT_EQ(std::tuple(start.mode, start.course, start.buildOff, start.ranked),
            std::tuple(Mode::Rally, CourseKind::Random, false, true));
  EXPECT_FALSE(red.room().buildOff);
}

TEST_F(BuildOffRounds, ItsPageWaitsForAStoreThatIsBehind) {
  server.setStoreFull(true);
  begin(1);
  playToEnd();
  server.advance(1s);
  EXPECT_THAT(server.cups(), IsEmpty());
  server.setStoreFull(false);
  server.advance(1s);
  EXPECT_THAT(server.cups(), SizeIs(1));
  EXPECT_TRUE(live().stored);
}

TEST_F(BuildOffRounds, ItsPageIsNotLostIfTheStoreFallsBehindInTheLastRoundAndAllLeave) {
  begin(1);
  red.send(msg::Begin{});
  server.setStoreFull(true);
  runToPhase(red, Phase::Results);
  blue.send(msg::Leave{});
  red.send(msg::Leave{});
  EXPECT_THAT(server.cups(), SizeIs(1));
}

TEST_F(BuildOffRounds, AStoppedRaceCountsForNothingAndIsRacedAgainWithNoBuilding) {
  begin();
  place(red);
  red.send(msg::Begin{});
  runToTick(red, 30);
  EXPECT_EQ(red.send(msg::StopRace{}), "");
  runToPhase(red, Phase::Results);
  EXPECT_EQ(pointsOf(red), 0);
  server.advance(limits::kOutcomeTime + 50ms);
  EXPECT_EQ(std::tuple(red.room().phase, live().round), std::tuple(Phase::Countdown, 1));
  EXPECT_EQ(red.last<msg::Start>().courseText, live().text);
  EXPECT_THAT(red.all<msg::Hand>(), SizeIs(1));
}

TEST_F(BuildOffRounds, TheHostEndsItAsACupAndNothingIsStored) {
  blue.send(msg::Leave{});
  begin();
  EXPECT_EQ(red.send(msg::Retry{}), "wrong_phase");
  race();
  EXPECT_EQ(red.send(cupOf({})), "");
  EXPECT_FALSE(red.room().buildOff || red.room().autoStartAtMs || red.room().courseId);
  EXPECT_THAT(server.cups(), IsEmpty());
  EXPECT_EQ(red.send(msg::Retry{}), "");
}

TEST_F(BuildOffRounds, ItWaitsWhileNoPlayerIsThereButPlaysOnForAScreenWithOnlyBots) {
  Visitor& screen = create({"TV"}, {.game = "runner", .watch = true, .screen = true});
  screen.send(msg::BuildOff{"runner"});
  EXPECT_FALSE(screen.room().autoStartAtMs);
  screen.send(msg::AddBot{});
  EXPECT_TRUE(screen.room().autoStartAtMs);
  join(screen, {"Green"}).hangUp();
  EXPECT_FALSE(screen.room().autoStartAtMs);
}

TEST_F(BuildOffRounds, SomeoneWhoComesInARaceBuildsNextAndOneWhoLeftMayPassTheLock) {
  begin();
  red.send(msg::Begin{});
  Visitor& green = join(red, {"Green"});
  EXPECT_THAT(green.all<msg::Hand>(), IsEmpty());
  EXPECT_TRUE(green.last<msg::Start>().buildOff);
  runToPhase(red, Phase::Results);
  red.send(msg::Lock{});
  const int points = pointsOf(blue);
  blue.send(msg::Leave{});
  red.send(msg::Begin{});
  EXPECT_THAT(live().builders, ElementsAre(red.id(), green.id()));
  EXPECT_EQ(blue.send(msg::Join{red.room().code}), "");
  EXPECT_EQ(pointsOf(blue), points);
}

TEST_F(BuildOffRounds, ANewcomerWhoIsReadyAndAloneStillSeesTheOutcome) {
  begin();
  red.send(msg::Begin{});
  Visitor& green = join(red, {"Green"});
  green.send(msg::Ready{});
  red.send(msg::Leave{});
  blue.send(msg::Leave{});
  server.advance(5s);
  EXPECT_EQ(green.room().phase, Phase::Results);
  EXPECT_EQ(liveOf(green).round, 1);
}

TEST_F(BuildOffRounds, AnOwnerWhoNeverRacedIsNamedOnThePageButHasNoPlaceInTheCup) {
  red.send(cupOf({inCup}));
  red.send(msg::Begin{});
  place(blue);
  blue.send(msg::Leave{});
  playToEnd();
  EXPECT_EQ(pointsOf(blue), 0);
  EXPECT_NE(server.cups().at(0).page.rowOf(blue.id()), nullptr);
  EXPECT_EQ(red.room().cup->rowOf(blue.id()), nullptr);
}

TEST_F(BuildOffRounds, SomeoneWhoIsRemovedOrForgottenLeavesOnlyTheirPiece) {
  Visitor& green = join(red, {"Green"});
  begin();
  place(blue);
  place(green, 40);
  red.send(msg::Begin{});
  runToTick(red, 200);
  red.send(msg::Remove{blue.id()});
  runToPhase(red, Phase::Results);
  green.send(msg::Forget{});
  EXPECT_THAT(live().pieces, SizeIs(2));
  const std::string told = encode(ServerMessage(msg::Room{.buildOff = live()})).bytes;
  EXPECT_THAT(told, testing::Not(testing::HasSubstr(blue.id())));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr(green.id())));
}

TEST_F(BuildOffRounds, NamesFollowRenamesAndAResetReachesTheStoredPage) {
  begin(1);
  blue.send(msg::Rename{"Rude"});
  EXPECT_EQ(live().tables.rowOf(blue.id())->racer.name, "Rude");
  playToEnd();
  blue.send(msg::Leave{});
  EXPECT_EQ(red.send(msg::ResetName{blue.id()}), "");
  ASSERT_THAT(server.cups(), SizeIs(2));
  EXPECT_NE(server.cups()[1].page.rowOf(blue.id())->racer.name, "Rude");
  EXPECT_EQ(server.cups()[1].ending, server.cups()[0].ending);
  EXPECT_TRUE(server.cups()[1].built);
}

TEST_F(BuildOffRounds, AssistsAndTeamsReachTheRaceTheScoringAndTheTable) {
  begin(1, 2);
  EXPECT_EQ(blue.send(msg::SetAssist{Assist::Light}), "");
  EXPECT_EQ(red.send(msg::SetTeam{blue.id(), 1}), "");
  playToEnd();
  const auto& runs = std::get<server::job::Score>(jobs.back().task).runs;
  const auto own = std::ranges::find(runs, blue.id(), &server::job::Score::Run::id);
  EXPECT_EQ(std::tuple(own->assist, own->team), std::tuple(Assist::Light, 1));
  EXPECT_EQ(live().tables.rowOf(blue.id())->racer.assist, Assist::Light);
  EXPECT_EQ(live().tables.teams.at(0).points, (pointsOf(red) + pointsOf(blue)) / 2.0);
}

TEST_F(BuildOffRounds, InACupItHasThreeRoundsAndItsTableGivesThePlacesOfOneRace) {
  EXPECT_EQ(red.send(cupOf({{.game = "shooter", .buildOff = true}})), "bad_mode");
  EXPECT_EQ(red.send(cupOf({{.game = "runner", .courseId = hexOf(1), .buildOff = true}})),
            "bad_message");
  ASSERT_EQ(red.send(cupOf({inCup, {"flappy"}}, 2)), "");
  EXPECT_FALSE(red.room().buildOff);
  red.send(msg::SetTeam{red.id(), 2});
  makeReady({&red, &blue});
  EXPECT_EQ(std::tuple(live().rounds, live().building), std::tuple(3, true));
  EXPECT_EQ(live().tables.rowOf(red.id())->team, 2);
  red.send(msg::SetTeam{blue.id(), 1});
  EXPECT_EQ(live().tables.rowOf(blue.id())->team, 1);
  server.tick();
  race();
  EXPECT_EQ(red.room().cup->racesRun, 0);
  blue.send(msg::Leave{});
  playToEnd();

  const LiveCup cup = red.room().cup.value();
  EXPECT_EQ(cup.racesRun, 1);
  EXPECT_EQ(cup.races[0].buildOffId, live().tables.id);
  EXPECT_EQ(cup.rowOf(red.id())->points, server::cupPointsFor(1, 2));
  EXPECT_EQ(cup.rowOf(blue.id())->points, server::cupPointsFor(2, 2));
  EXPECT_EQ(secondsLeft(), 25);
  red.send(msg::Begin{});
  EXPECT_EQ(red.last<msg::Start>().game, "flappy");
  EXPECT_FALSE(red.room().buildOff);
}

TEST_F(BuildOffRounds, SomeoneWhoIsRemovedFromACupLeavesThePodiumAndPageOfItsBuildOffToo) {
  red.send(cupOf({inCup, {"flappy"}}));
  red.send(msg::Begin{});
  playToEnd();
  red.send(msg::Remove{blue.id()});
  EXPECT_EQ(pointsOf(blue), -1);
  ASSERT_THAT(server.cups(), SizeIs(2));
  EXPECT_EQ(server.cups()[1].page.rowOf(blue.id()), nullptr);
}

TEST_F(BuildOffRounds, OneFollowsAnotherInACupAndTheLastHasBothPagesStored) {
  red.send(cupOf({inCup, inCup}));
  red.send(msg::Begin{});
  playToEnd();
  red.send(msg::Begin{});
  EXPECT_EQ(live().round, 1);
  playToEnd();
  server.tick();
  ASSERT_THAT(server.cups(), SizeIs(3));
  const server::FinishedCup& cup = server.cups()[2];
  EXPECT_FALSE(cup.built);
  for (const int race : {0, 1})
    EXPECT_EQ(cup.page.races.at(race).buildOffId, server.cups()[race].page.id);
  EXPECT_TRUE(red.room().cup->over && red.room().cup->stored && live().stored);
}

}  // namespace
}  // namespace arcade::test
