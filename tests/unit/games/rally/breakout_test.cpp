// What breakout's second rules add to its rally.

#include <gmock/gmock.h>

#include "common/games/breakout/rally/aim.hpp"
#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

using rally::Status;

/// Its lowest rows are given last, and there are three empty ones under them.
class BreakoutReef : public TestCourse<BreakoutRally> {
 public:
  explicit BreakoutReef(std::string_view upper = "", std::string_view lower = "",
                        Assist assist = Assist::None)
      : TestCourse({upper, lower, "", "", ""}, BreakoutRally::kVersion2, assist) {}

  const BreakoutRally::Ball& ball() const { return state.slots[0]; }
  void place(BreakoutRally::Ball ball) {
    state.ballCount = 1;
    state.slots[0] = ball;
  }
  /// Straight up the fourth column, until it has met both rows.
  void shoot(std::int8_t smashes = 0) {
    place({{px(175), px(330)}, {0, -BreakoutRally::kBallSpeed}, smashes});
    run(16);
  }
  /// Straight down, until it has been caught or lost.
  void drop(int xPx, Controls controls = {}) {
    place({{px(xPx), BreakoutRally::kCrumbleY}, {0, BreakoutRally::kBallSpeed}});
    while (state.landing()) run(1, controls);
  }
  void boost(int meter) {
    state.status.earn(state.run, meter);
    run(1, {.action = true});
  }
  std::vector<std::string_view> kindsLeft() const {
    std::vector<std::string_view> kinds;
    for (const Sketch::Thing& thing : state.sketch().things) {
      if (thing.kind != "paddle" && thing.kind != "ball") kinds.push_back(thing.kind);
    }
    return kinds;
  }
};

TEST(BreakoutSecondRules, NamesItsNewThings) {
  EXPECT_THAT(BreakoutReef("^$xR").kindsLeft(),
              testing::ElementsAre("vent", "treasure", "urchin", "rock"));
}

TEST(BreakoutSecondRules, ATipStillSmashesButPaysNothingByItself) {
  BreakoutReef reef;
  reef.drop(238);
  EXPECT_EQ(reef.ball().smashes, BreakoutRally::kSmashBricks);
  EXPECT_EQ(reef.state.status.dashTicks, 0);
  EXPECT_EQ(reef.state.status.meter, 0);
}

TEST(BreakoutSecondRules, AVentGivesADashAndSendsEvenASmashBack) {
  BreakoutReef reef("   #", "   ^");
  reef.shoot(BreakoutRally::kSmashBricks);
  EXPECT_EQ(reef.count(Cue::Dash), 1);
  EXPECT_EQ(reef.state.status.pacePercent, 100 + Status::kDashPercent);
  EXPECT_GT(reef.ball().velocity.y, 0);
  EXPECT_THAT(reef.kindsLeft(), testing::ElementsAre("brick"));
}

TEST(BreakoutSecondRules, TreasureFillsTheMeterAndIsHeavyForAWhile) {
  BreakoutReef reef("", "   $");
  reef.shoot();
  EXPECT_EQ(reef.state.status.meter, reef.state.run.tuning().prizeCharge);
  reef.run(10);
  EXPECT_LT(reef.state.status.pacePercent, 80);
  reef.run(BreakoutRally::kHaulTicks);
  EXPECT_EQ(reef.state.status.pacePercent, 100);
}

TEST(BreakoutSecondRules, AMovingPaddleSpinsTheBallWhichMakesOnePrizeRicher) {
  const auto meterAfter = [](Controls atTheCatch) {
    BreakoutReef reef("", "^^^^^^^^");
    reef.place({{px(200), px(490)}, {0, BreakoutRally::kBallSpeed}});
    reef.run(1, atTheCatch);
    reef.run(55);
    EXPECT_GE(reef.count(Cue::Dash), 1);
    EXPECT_FALSE(reef.state.spinning);
    return reef.state.status.meter - reef.count(Cue::Dash);
  };
  EXPECT_EQ(meterAfter({.steering = rally::aimingAt(px(206))}), 0);
  EXPECT_EQ(meterAfter({.steering = rally::aimingAt(px(300))}), 30);
  EXPECT_EQ(meterAfter({.steering = {.value = -1}}), 30);
}

TEST(BreakoutSecondRules, AnUrchinDrainsTheMeterUnlessABlastBreaksIt) {
  const auto meterAfter = [](std::string_view row) {
    BreakoutReef reef("", row);
    reef.state.status.meter = 100;
    reef.shoot();
    EXPECT_THAT(reef.kindsLeft(), testing::IsEmpty());
    return reef.state.status.meter;
  };
  EXPECT_EQ(meterAfter("   x"), 75);
  EXPECT_GT(meterAfter("  x*x"), 100);
}

TEST(BreakoutSecondRules, OnlyABoostedBallBreaksRock) {
  BreakoutReef smashed("   $", "   R");
  smashed.shoot(BreakoutRally::kSmashBricks);
  EXPECT_THAT(smashed.kindsLeft(), testing::ElementsAre("rock", "treasure"));

  BreakoutReef blasted("", "  R*");
  blasted.shoot();
  EXPECT_THAT(blasted.kindsLeft(), testing::ElementsAre("rock"));

  BreakoutReef boosted("   $", "   R");
  boosted.boost(Status::kLeastToBoost);
  boosted.shoot();
  EXPECT_THAT(boosted.kindsLeft(), testing::IsEmpty());
}

TEST(BreakoutSecondRules, ABallInsideRockGetsOut) {
  BreakoutReef reef("RRRRRRRR", "RRRRRRRR");
  reef.place({reef.state.boxOf(4, 3).centre(), BreakoutRally::returnFrom(0, 1)});
  reef.run(6);
  EXPECT_LT(reef.ball().at.y, reef.state.boxOf(4, 3).y);
}

TEST(BreakoutSecondRules, TheFullAssistReachesForABallButLeavesACatchAlone) {
  const Controls stays{.steering = rally::aimingAt(px(200))};
  BreakoutReef alone;
  alone.drop(340, stays);
  EXPECT_EQ(alone.state.status.crashes, 1);
  BreakoutReef helped("", "", Assist::Full);
  helped.drop(340, stays);
  EXPECT_EQ(helped.state.returns, 1);

  for (const int xPx : {152, 190, 230}) {
    BreakoutReef plain;
    plain.drop(xPx, stays);
    BreakoutReef assisted("", "", Assist::Full);
    assisted.drop(xPx, stays);
    EXPECT_EQ(assisted.ball().velocity, plain.ball().velocity) << xPx;
  }
}

TEST(BreakoutSecondRules, TheFullAssistBouncesBackOneFarBallButNotTheNext) {
  const Controls parked{.steering = rally::aimingAt(0)};
  BreakoutReef reef("", "", Assist::Full);
  reef.run(20, parked);
  reef.drop(380, parked);
  EXPECT_EQ(reef.state.returns + reef.state.status.crashes, 0);
  EXPECT_EQ(reef.state.balls().size(), 1U);
  reef.run(Status::kShieldTicks, parked);
  reef.drop(380, parked);
  EXPECT_EQ(reef.state.status.crashes, 1);
}

TEST(BreakoutSecondRules, ABotSendsTheBallAtAVentAndNotAtAnUrchin) {
  for (const std::string_view row : {"x^x  xx", " xx  x^x", "xxx   x^"}) {
    BreakoutReef reef("", row);
    reef.state.status.meter = 50;
    reef.place({{px(200), px(485)}, {0, BreakoutRally::kBallSpeed}});
    reef.state.paddleX -= bestCatchOffset(reef.state, reef.state.landing().value(), 100);
    reef.run(55);
    EXPECT_EQ(reef.count(Cue::Dash), 1) << row;
  }
}

}  // namespace
}  // namespace arcade::test
