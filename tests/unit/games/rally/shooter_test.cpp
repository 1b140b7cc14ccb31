// What the shooter rally's second rules add.

#include <gmock/gmock.h>

#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

/// The rows, and then `runUp` empty ones, which the plane meets first.
TestCourse<ShooterRally> shooterCourse(std::initializer_list<std::string_view> rows, int runUp,
                                       Assist assist = Assist::None) {
  TestCourse<ShooterRally> course(rows, ShooterRally::kVersion2, assist);
  rally::Layout layout = course.state.track.layout();
  rally::Layout::Tiles empty{};
  empty.fill(' ');
  layout.slices.insert(layout.slices.begin(), runUp, empty);
  course.state.track = rally::Track(std::make_shared<rally::Layout>(std::move(layout)));
  return course;
}

std::vector<std::string_view> shooterKindsIn(const ShooterRally& state) {
  std::vector<std::string_view> kinds;
  for (const Sketch::Thing& thing : state.sketch().things) {
    if (thing.kind != "bullet") kinds.push_back(thing.kind);
  }
  return kinds;
}

TEST(SecondShooter, ASpiderHitsAPlaneThatStaysAndMissesOneThatStepsToEitherSide) {
  for (const int xPx : {100, 200, 380}) {
    for (const int stepPx : {-24, 0, 24}) {
      if (xPx + stepPx > 380) continue;
      auto course = shooterCourse({"s"}, 12);
      course.runTo(200, aiming(xPx));
      EXPECT_THAT(shooterKindsIn(course.state),
                  testing::UnorderedElementsAre("spider", "dart", "crosshair"));
      course.runTo(420, aiming(xPx + stepPx));
      EXPECT_EQ(course.state.status.crashes, int{stepPx == 0}) << xPx << " + " << stepPx;
    }
  }
}

TEST(SecondShooter, ASpiderThatIsShotInTimePaysAndNeverSpits) {
  auto course = shooterCourse({"    s"}, 12);
  course.runTo(520, aiming(180));
  EXPECT_EQ(course.state.status.crashes, 0);
  EXPECT_EQ(course.state.status.meter, course.state.run.tuning().coinCharge);
}

TEST(SecondShooter, ADartInFlightSurvivesTheWire) {
  Lane lane = Lane({&ShooterRally::kVersion2, Mode::Rally})
                  .withLayout(shooterCourse({"s"}, 12).state.track.layout());
  Lane copy = lane;
  while (lane.progress() < px(200)) lane.step({});
  std::string bytes;
  WireWriter writer(bytes);
  lane.write(writer, lane.tick());
  WireReader reader(bytes);
  copy.read(reader, lane.tick());
  while (copy.progress() < px(420)) copy.step({});
  EXPECT_EQ(copy.rallyStatus()->crashes, 1);
}

TEST(SecondShooter, ACliffIsACrashFromTheFrontAndOnlyAWallFromTheSide) {
  auto front = shooterCourse({"    X"}, 3);
  front.runTo(200, aiming(180));
  EXPECT_EQ(front.state.status.crashes, 1);

  for (const auto& [fromPx, heldPx] : {std::pair{100, 154}, {260, 206}}) {
    auto side = shooterCourse({"    X", "    X", "    X"}, 3);
    side.runTo(130, aiming(fromPx));
    side.runTo(230, aiming(180));
    EXPECT_EQ(side.state.planeX, px(heldPx));
    side.runTo(300, aiming(180));
    EXPECT_EQ(side.state.planeX, px(180));
    EXPECT_EQ(side.state.status.crashes, 0);
    EXPECT_EQ(side.count(Cue::CloseCall), 0);
  }
}

TEST(SecondShooter, ABombClearsAllButCliffsAndWindWithinTwoCellsAndSetsOffOthers) {
  auto course = shooterCourse({"      ^ #o", "      *", " o# A X", "  o *"}, 6);
  course.runTo(100, aiming(180));
  EXPECT_THAT(shooterKindsIn(course.state),
              testing::UnorderedElementsAre("coin", "coin", "cliff", "tailwind"));
  EXPECT_GT(course.state.status.meter, course.state.run.tuning().prizeCharge) << "for the stag";
}

TEST(SecondShooter, AChainOfBombsEndsJustOutOfView) {
  auto course = shooterCourse({""}, 0);
  rally::Layout layout = course.state.track.layout();
  for (rally::Layout::Tiles& tiles : std::span(layout.slices).subspan(6)) tiles[4] = '*';
  course.state.track = rally::Track(std::make_shared<rally::Layout>(std::move(layout)));
  while (course.count(Cue::Blast) == 0) course.run(1, aiming(180));
  EXPECT_THAT(shooterKindsIn(course.state), testing::IsEmpty());
  EXPECT_FALSE(course.state.isGone(16, 4));
}

TEST(SecondShooter, AWebSlowsThePlaneUnlessABoostTearsIt) {
  auto slow = shooterCourse({"    w"}, 2);
  slow.runTo(115, aiming(180));
  EXPECT_EQ(slow.state.status.pacePercent, 60);
  EXPECT_EQ(slow.state.status.crashes, 0);
  EXPECT_THAT(shooterKindsIn(slow.state), testing::ElementsAre("web"));

  auto fast = shooterCourse({"    w"}, 2);
  fast.state.status.meter = rally::Status::kLeastToBoost;
  fast.runTo(115, {true, aiming(180).steering});
  EXPECT_EQ(fast.state.status.pacePercent, 100 + fast.state.run.tuning().boostPercent);
  EXPECT_EQ(fast.state.run.score, fast.state.run.tuning().coinCharge);
  EXPECT_THAT(shooterKindsIn(fast.state), testing::IsEmpty());
}

TEST(SecondShooter, ATailwindHastensOnlyThePlaneThatIsInIt) {
  for (const auto& [xPx, pace] : {std::pair{180, 135}, {220, 100}}) {
    auto course = shooterCourse({"    ^", "    ^"}, 2);
    course.runTo(155, aiming(xPx));
    EXPECT_EQ(course.state.status.pacePercent, pace);
    course.runTo(230, aiming(xPx));
    EXPECT_EQ(course.state.status.pacePercent, 100);
  }
}

TEST(SecondShooter, WeavingBesideAThornIsOneCloseCall) {
  auto course = shooterCourse({"    #"}, 3);
  while (course.state.progress() < px(220))
    course.run(2, aiming(course.state.planeX == px(150) ? 130 : 150));
  EXPECT_EQ(course.count(Cue::CloseCall), 1);
}

TEST(SecondShooter, AnAssistKeepsTheTwinGunsThroughACrash) {
  auto course = shooterCourse({"    #", "", "", "    P"}, 2, Assist::Light);
  course.runTo(240, aiming(180));
  EXPECT_EQ(course.state.status.crashes, 1);
  EXPECT_GT(course.state.powerTicks, 0);
}

TEST(SecondShooter, TheFullAssistSteersAroundEachHazardWithoutARescue) {
  for (const std::string_view row : {"   ###", "   XXX", "   !!!", "s"}) {
    for (const Assist assist : {Assist::Light, Assist::Full}) {
      auto course = shooterCourse({row}, 10, assist);
      course.runTo(500, aiming(180));
      EXPECT_EQ(course.state.status.crashes, int{assist == Assist::Light}) << row;
      EXPECT_EQ(course.count(Cue::Bounce), 0) << row;
      EXPECT_EQ(course.state.planeX, px(180)) << "it gives the plane back";
    }
  }
}

TEST(SecondShooter, TheFullAssistLetsAPlayerCutCloseInFrontOfAThorn) {
  auto course = shooterCourse({"    #"}, 3, Assist::Full);
  course.runTo(90, aiming(140));
  course.run(8, aiming(220));
  EXPECT_EQ(course.state.planeX, px(220));
}

}  // namespace
}  // namespace arcade::test
