// What each rally's tiles do.

#include <gtest/gtest.h>

#include "common/games/game_list.hpp"
#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

constexpr Controls kDuck = moving(-1);

TEST(RunnerRally, ACrateIsJumpedAndAVultureIsSlidUnder) {
  for (const bool plays : {false, true}) {
    TestCourse<RunnerRally> course{"     X              V", "#"};
    course.runTo(120);
    course.run(1, {.action = plays});
    course.runTo(1000);
    EXPECT_EQ(course.state.status.crashes, plays ? 1 : 2);
  }
  TestCourse<RunnerRally> sliding{"     V", "#"};
  sliding.runTo(400, kDuck);
  EXPECT_EQ(sliding.state.status.crashes, 0);
  EXPECT_EQ(sliding.count(Cue::CloseCall), 1);
}

TEST(RunnerRally, AJumpHasTheSameArcAtAnyPace) {
  for (const int meter : {0, rally::Status::kFullMeter}) {
    TestCourse<RunnerRally> course{"#"};
    course.state.status.earn(course.state.run, meter);
    course.runTo(200, moving(1));
    const Milli from = course.state.at.x;
    for (course.run(1, kPress); !course.state.grounded();) course.run(1);
    EXPECT_LE(std::abs(course.state.at.x - from - px(200)), px(8)) << meter;
  }
}

TEST(RunnerRally, APressJustBeforeLandingOrJustAfterAnEdgeStillJumps) {
  TestCourse<RunnerRally> early{"#"};
  early.run(1, kPress);
  early.runTo(185);
  early.run(1, kPress);
  early.run(8);
  EXPECT_EQ(early.count(Cue::Action), 2);

  TestCourse<RunnerRally> late{"#####   #"};
  while (late.state.grounded()) late.run(1);
  late.run(1, kPress);
  late.runTo(600);
  EXPECT_EQ(late.state.status.crashes, 0);
}

TEST(RunnerRally, ABalloonLiftsTheRunnerOutOfAPit) {
  TestCourse<RunnerRally> course{"#####    #"};
  course.runTo(700);
  EXPECT_EQ(course.state.status.crashes, 1);
  EXPECT_TRUE(course.state.grounded());
}

TEST(RunnerRally, MudSlowsAndAPadHastens) {
  const auto ticksOver = [](std::string_view tiles) {
    TestCourse<RunnerRally> course{tiles, "#"};
    course.runTo(800);
    return course.state.run.tick;
  };
  EXPECT_GT(ticksOver("   ~~~"), ticksOver("") + 10);
  EXPECT_LT(ticksOver("   >"), ticksOver("") - 10);
}

TEST(RunnerRally, ASpringReachesARoadFourRowsUp) {
  TestCourse<RunnerRally> course{"       =======", "", "", "   S", "#"};
  course.runTo(480);
  EXPECT_TRUE(course.state.grounded());
  EXPECT_EQ(course.state.at.y, px(200));
}

TEST(FlappyRally, ARingGivesADashOnceAndBambooIsACrash) {
  TestCourse<FlappyRally> ring{"   O", "", "", "", "", "", ""};
  ring.runTo(200);
  EXPECT_EQ(ring.count(Cue::Dash), 1);
  EXPECT_GT(ring.state.status.pacePercent, 100);

  TestCourse<FlappyRally> bamboo{"   #", "", "", "", "", "", ""};
  bamboo.runTo(200);
  EXPECT_EQ(bamboo.state.status.crashes, 1);
}

TEST(FlappyRally, ADiveAndADowndraughtEachMakeAFallSteeper) {
  const auto heightAfter = [](std::string_view air, Controls controls) {
    TestCourse<FlappyRally> course{air, air, air, air, air, air, air, air, air, air};
    course.run(1, kPress);
    course.runTo(130, controls);
    return course.state.at.y;
  };
  EXPECT_LT(heightAfter("", kDuck), heightAfter("", {}) - px(50));
  EXPECT_LT(heightAfter("vvvv", {}), heightAfter("", {}) - px(30));
  EXPECT_GT(heightAfter("^^^^", {}), heightAfter("", {}) + px(30));
}

TEST(FlappyRally, TheCeilingOnlyStopsTheBirdAndTheFloorIsACrash) {
  TestCourse<FlappyRally> course{""};
  course.run(120, kPress);
  EXPECT_EQ(course.state.status.crashes, 0);
  course.run(120);
  EXPECT_EQ(course.state.status.crashes, 1);
}

TEST(FlappyRally, AMovingGateIsWhereItIsDrawnWhenTheBirdArrives) {
  const rally::Cell gate{'M', 10, 6, {px(420), px(260)}};
  EXPECT_EQ(FlappyRally::boxOf(gate, px(420)).centre().y, px(260));
  EXPECT_EQ(FlappyRally::boxOf(gate, px(230)).centre().y, px(330));
}

/// Sends the ball straight up into the fourth column.
void shootUp(TestCourse<BreakoutRally>& course, std::int8_t smashes = 0) {
  course.state.ballCount = 1;
  course.state.slots[0] = {{px(175), px(330)}, {0, -BreakoutRally::kBallSpeed}, smashes};
  course.run(25);
}

int bricksLeft(const BreakoutRally& state) {
  int bricks = 0;
  for (int slice = 0; slice < BreakoutRally::kGrid.slicesPerSection; ++slice) {
    for (int cell = 0; cell < BreakoutRally::kGrid.cellsPerSlice; ++cell)
      bricks += int{state.brickAt(slice, cell) != ' '};
  }
  return bricks;
}

TEST(BreakoutRally, EachKindOfBrickBreaksWhatItShould) {
  const auto brokenBy = [](std::string_view row, std::int8_t smashes = 0) {
    TestCourse<BreakoutRally> course{"########", "########", row, "", "", ""};
    shootUp(course, smashes);
    return 24 - bricksLeft(course.state);
  };
  EXPECT_EQ(brokenBy("########"), 1);
  EXPECT_EQ(brokenBy("###H####"), 0);
  EXPECT_EQ(brokenBy("###*####"), 6);
  EXPECT_EQ(brokenBy("###-####"), 8);
  EXPECT_EQ(brokenBy("###H####", BreakoutRally::kSmashBricks), 3);
}

TEST(BreakoutRally, SpareBallsCannotBeLostAndPopAfterAWhile) {
  TestCourse<BreakoutRally> course{"   M", "", "", ""};
  shootUp(course);
  EXPECT_EQ(course.state.balls().size(), 3U);
  const TestCourse<BreakoutRally> open{""};
  course.state.track = open.state.track;
  for (Tick tick = 0; tick < BreakoutRally::kMultiBallTicks; ++tick)
    course.run(1, {.steering = rally::aimingAt(course.state.slots[0].at.x)});
  EXPECT_EQ(course.state.balls().size(), 1U);
  EXPECT_EQ(course.state.status.crashes, 0);
}

TEST(BreakoutRally, ATipSmashesTheMiddleDoesNotAndAMissIsServedAgain) {
  for (const auto& [ballXPx, smashes, crashes] :
       {std::tuple{205, 0, 0}, {238, 1, 0}, {300, 0, 1}}) {
    TestCourse<BreakoutRally> course{""};
    course.state.ballCount = 1;
    course.state.slots[0] = {{px(ballXPx), px(450)}, {0, BreakoutRally::kBallSpeed}};
    course.run(110);
    EXPECT_EQ(course.count(Cue::CloseCall), smashes) << ballXPx;
    EXPECT_EQ(course.state.status.crashes, crashes) << ballXPx;
    EXPECT_EQ(course.state.balls().size(), 1U);
  }
}

TEST(ShooterRally, AFormationPaysOnlyWhenAllOfItIsGone) {
  TestCourse<ShooterRally> all{"    b", "    A", "", "", "", "", "", ""};
  all.runTo(400, aiming(180));
  EXPECT_EQ(all.count(Cue::Bounce), 1) << "a stag takes two hits";
  EXPECT_EQ(all.count(Cue::Blast), 1);

  TestCourse<ShooterRally> some{"b", "    b", "", "", "", "", "", ""};
  some.runTo(400, aiming(180));
  EXPECT_EQ(some.count(Cue::Score), 1);
  EXPECT_EQ(some.count(Cue::Blast), 0);
}

TEST(ShooterRally, AThornCannotBeShotAndCostsTheTwinGuns) {
  TestCourse<ShooterRally> course{"    #", "", "", "", "    P", "", ""};
  course.runTo(160, aiming(180));
  EXPECT_GT(course.state.powerTicks, 0);
  course.runTo(300, aiming(180));
  EXPECT_EQ(course.state.status.crashes, 1);
  EXPECT_EQ(course.state.powerTicks, 0);
}

TEST(ShooterRally, AHornetsStingFliesAheadOfIt) {
  TestCourse<ShooterRally> course{"    h", "    #", "", "", "", "", "", "", ""};
  course.runTo(200, aiming(180));
  EXPECT_EQ(course.state.status.crashes, 1);
}

TEST(ShooterRally, HittingTheQueenEndsTheRaceSooner) {
  const auto ticksWith = [](bool follows) {
    TestCourse<ShooterRally> course{""};
    ShooterRally& state = course.state;
    state.flown = state.queenFrom();
    while (state.progress() < state.track.length()) {
      const Milli queenX = state.queenAt(state.flown + px(50)).centre().x;
      course.run(1, {.steering = rally::aimingAt(follows ? queenX : 0)});
    }
    return state.run.tick;
  };
  EXPECT_LT(ticksWith(true), ticksWith(false) * 2 / 3);
}

TEST(SwingRally, LettingGoInTheGoldIsPerfectAndTheRopeSlipsByItself) {
  for (const auto& [swung, perfect] : {std::pair{300, 0}, {560, 1}, {1000, 0}}) {
    TestCourse<SwingRally> course{""};
    while (course.state.stance == SwingRally::Stance::Roped)
      course.run(1, {.action = course.state.swung() >= swung});
    EXPECT_EQ(course.count(Cue::Pickup), perfect) << swung;
    EXPECT_EQ(course.state.status.dashTicks > 0, perfect == 1);
  }
}

TEST(SwingRally, APressOnTheWayDownDoesNotLetGo) {
  TestCourse<SwingRally> course{""};
  course.run(10, kPress);
  EXPECT_EQ(course.state.stance, SwingRally::Stance::Roped);
}

TEST(SwingRally, AFallEndsOnAMushroomOrInACrash) {
  for (const bool mushrooms : {false, true}) {
    TestCourse<SwingRally> course{mushrooms ? "                        SSSSSSSSSSSSSSSS" : ""};
    while (course.count(Cue::Blast) + course.count(Cue::Crash) == 0) course.run(1);
    EXPECT_EQ(course.state.status.crashes, mushrooms ? 0 : 1);
    course.run(40);
    EXPECT_GT(course.state.at.y, px(150));
  }
}

}  // namespace
}  // namespace arcade::test
