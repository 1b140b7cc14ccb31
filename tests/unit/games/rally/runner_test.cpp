// What the runner's second rules add.

#include <set>

#include <gmock/gmock.h>

#include "common/games/game_list.hpp"
#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

using RunnerStance = RunnerRally::Stance;

TestCourse<RunnerRally> runnerOn(std::initializer_list<std::string_view> rows,
                                 Assist assist = Assist::None) {
  return {rows, RunnerRally::kVersion2, assist};
}

void startRunnersBoost(TestCourse<RunnerRally>& course) {
  course.state.status.earn(course.state.run, 200);
  course.run(1, moving(1));
}

/// It has caught the line from a jump.
TestCourse<RunnerRally> runnerOnAZipLine() {
  auto course = runnerOn({"    ------", "          ------", "", "#"});
  course.runTo(60);
  course.run(1, kPress);
  course.runTo(260);
  return course;
}

TEST(RunnerRules2, ABoostSmashesABarricadeForADash) {
  auto course = runnerOn({"      W", "      W", "#"});
  startRunnersBoost(course);
  course.runTo(300);
  EXPECT_EQ(course.state.status.crashes, 0);
  EXPECT_EQ(course.count(Cue::Blast), 1);
  EXPECT_GT(course.state.status.dashTicks, 0);
  EXPECT_TRUE(course.state.isTaken({'W', 6, 2})) << "the whole stack falls";
}

TEST(RunnerRules2, WithoutABoostABarricadeIsJumpedOrIsACrash) {
  for (const bool jumps : {false, true}) {
    auto course = runnerOn({"      W", "#"});
    course.runTo(160);
    course.run(1, {.action = jumps});
    course.runTo(400);
    EXPECT_EQ(course.state.status.crashes, jumps ? 0 : 1);
    EXPECT_EQ(course.count(Cue::Blast), 0);
  }
}

TEST(RunnerRules2, PlanksCarryARunnerButNotABoost) {
  for (const bool boosts : {false, true}) {
    auto course = runnerOn({"#####::::#"});
    if (boosts) startRunnersBoost(course);
    course.runTo(500);
    EXPECT_EQ(course.state.status.crashes, boosts ? 1 : 0);
  }
}

TEST(RunnerRules2, AFeatherGivesOneJumpInMidAir) {
  const auto landingPx = [](std::string_view air) {
    auto course = runnerOn({air, "", "", "#"});
    course.run(1, kPress);
    course.runTo(130);
    course.run(8, kPress);
    while (!course.state.grounded()) course.run(1);
    EXPECT_EQ(course.count(Cue::Bounce), air.empty() ? 0 : 1);
    return course.state.at.x / px(1);
  };
  EXPECT_GT(landingPx("   F"), landingPx("") + 120);
}

TEST(RunnerRules2, AZipLineCarriesTheRunnerDownAllItsRowsAtADash) {
  auto course = runnerOnAZipLine();
  const Milli caughtY = course.state.at.y;
  while (course.state.stance == RunnerStance::Zipping) course.run(1);
  EXPECT_GE(course.state.at.x, px(640));
  EXPECT_LT(course.state.at.y, caughtY - px(40));
  EXPECT_EQ(course.state.status.pacePercent, 100 + rally::Status::kDashPercent);
}

TEST(RunnerRules2, AZipLineIsLeftByAJumpOrADive) {
  auto jumping = runnerOnAZipLine();
  const Milli ridingY = jumping.state.at.y;
  jumping.run(10, kPress);
  EXPECT_GT(jumping.state.at.y, ridingY + px(40));

  auto diving = runnerOnAZipLine();
  ASSERT_EQ(diving.state.stance, RunnerStance::Zipping);
  diving.run(10, moving(-1));
  EXPECT_EQ(diving.state.at.y, RunnerRally::kGroundY);
}

TEST(RunnerRules2, TheStateNamesTheNewThings) {
  std::set<std::string_view> kinds;
  for (const Sketch::Thing& thing : runnerOn({"  --", "  F W", "###:#"}).state.sketch().things)
    kinds.insert(thing.kind);
  EXPECT_THAT(kinds, testing::IsSupersetOf({"barricade", "planks", "feather", "zip_line"}));
  EXPECT_EQ(runnerOnAZipLine().state.sketch().readings.back().name, "zipping");
}

TEST(RunnerRules2, TheFullAssistSlidesEvenIfAPressComesUnderAVulture) {
  auto course = runnerOn({"     VVV", "#"}, Assist::Full);
  course.runTo(190);
  course.runTo(300, kPress);
  EXPECT_EQ(course.state.stance, RunnerStance::Sliding);
  EXPECT_FALSE(course.state.status.shielded()) << "it needed no rescue";
}

TEST(RunnerRules2, TheFullAssistJumpsAtTheLastMomentAtAnyPace) {
  for (const bool boosts : {false, true}) {
    auto course =
        runnerOn({"     XX      B      W", "##########################   #"}, Assist::Full);
    if (boosts) startRunnersBoost(course);
    while (course.state.at.x < px(1300)) {
      course.run(1);
      ASSERT_FALSE(course.state.status.shielded()) << course.state.at.x;
    }
    EXPECT_EQ(course.count(Cue::Action), boosts ? 3 : 4);
    EXPECT_EQ(course.count(Cue::Blast), boosts ? 1 : 0);
  }
}

TEST(RunnerRules2, APlayersOwnJumpIsFasterThanTheAssistsAndTheSameAsWithoutIt) {
  const auto ticksPastACrate = [](Assist assist, bool jumps) {
    auto course = runnerOn({"     X", "#"}, assist);
    course.runTo(158);
    course.run(1, {.action = jumps});
    course.runTo(500);
    EXPECT_EQ(course.state.status.crashes, 0);
    return course.state.run.tick;
  };
  EXPECT_EQ(ticksPastACrate(Assist::Full, true), ticksPastACrate(Assist::None, true));
  EXPECT_GT(ticksPastACrate(Assist::Full, false), ticksPastACrate(Assist::Full, true) + 3);
}

// An upright phone has room for all eleven.
TEST(RunnerRules2, MostSectionsUseSevenRowsOrMore) {
  const auto sections = RunnerRally::kVersion2.tuning.sections;
  const auto isTall = [](const rally::Section& section) {
    const std::string_view used = section.picture.substr(section.picture.find_first_not_of(" |\n"));
    return std::ranges::count(used, '\n') >= 7;
  };
  EXPECT_GT(4 * std::ranges::count_if(sections, isTall), 3 * std::ssize(sections));
}

}  // namespace
}  // namespace arcade::test
