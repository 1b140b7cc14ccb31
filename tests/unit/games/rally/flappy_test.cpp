// What the second rules add to flappy's rally.

#include <gtest/gtest.h>

#include "common/games/game_list.hpp"
#include "tests/figures/players.hpp"
#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

using FlappyCourse = TestCourse<FlappyRally>;

/// Seven rows, of which the first is at the height where the bird hovers.
FlappyCourse flappyFacing(std::string_view row, Assist assist = Assist::None) {
  return {{row, "", "", "", "", "", ""}, FlappyRally::kVersion2, assist};
}

/// The bird hovers two rows above `row`, until it is let fall.
FlappyCourse flappyFallingOn(std::string_view row, Assist assist = Assist::None) {
  FlappyCourse course{{row, "", "", "", ""}, FlappyRally::kVersion2, assist};
  course.state.hovering = false;
  return course;
}

void startFlappyBoost(FlappyCourse& course) {
  course.state.status.meter = 200;
  course.run(1, moving(1));
}

TEST(FlappySecondRules, APeachFillsTheMeterOnce) {
  FlappyCourse course = flappyFacing("   F");
  course.runTo(300);
  EXPECT_EQ(course.state.status.meter, FlappyRally::kPeachCharge);
  EXPECT_EQ(course.count(Cue::Pickup), 1);
}

TEST(FlappySecondRules, TheTopOfARockOnlySlowsTheBird) {
  FlappyCourse course = flappyFallingOn("RRRRRRRRRR");
  course.runTo(300);
  EXPECT_EQ(course.state.at.y, px(200) + FlappyRally::kRadius);
  EXPECT_LT(course.state.status.pacePercent, 100);
  EXPECT_EQ(course.state.status.crashes, 0);
  EXPECT_EQ(course.count(Cue::Bounce), 1);
}

TEST(FlappySecondRules, TheFaceOfALongRockIsOneCrash) {
  const std::string_view rock = "   RRRRRRRRRRRRRRRRRRRRRRRRR";
  FlappyCourse course{{rock, rock, rock, rock, rock, rock, rock, rock, rock},
                      FlappyRally::kVersion2};
  course.runTo(1000);
  EXPECT_EQ(course.state.status.crashes, 1);
  EXPECT_EQ(course.state.at.y, px(360) + FlappyRally::kRadius);
}

TEST(FlappySecondRules, APaperDoorIsADashWithABoostAndACrashWithout) {
  for (const bool boosts : {false, true}) {
    FlappyCourse course = flappyFacing("     X");
    if (boosts) startFlappyBoost(course);
    course.runTo(260);
    EXPECT_EQ(course.state.status.crashes, boosts ? 0 : 1);
    EXPECT_EQ(course.state.status.dashTicks > 0, boosts);
    EXPECT_EQ(course.count(Cue::Blast), boosts ? 1 : 0);
  }
}

TEST(FlappySecondRules, RainSlowsTheBirdAndWastesABoostButNotASavedMeter) {
  FlappyCourse saving = flappyFacing("~~~~~~~~~~");
  saving.state.status.meter = 200;
  saving.run(70);
  EXPECT_LT(saving.state.status.pacePercent, 100);
  EXPECT_EQ(saving.state.status.meter, 200);

  for (const bool rains : {false, true}) {
    FlappyCourse course = flappyFacing(rains ? "~~~~~~~~~~" : "");
    startFlappyBoost(course);
    course.run(70);
    EXPECT_EQ(course.state.status.boosting, !rains);
  }
}

TEST(FlappySecondRules, ADrumThrowsTheBirdUpAndADiveOnItIsADash) {
  const auto dashesAfter = [](Controls controls, Assist assist) {
    FlappyCourse course = flappyFallingOn(" D", assist);
    course.runTo(90, controls);
    EXPECT_EQ(course.count(Cue::Bounce), 1);
    return course.count(Cue::Dash);
  };
  EXPECT_EQ(dashesAfter({}, Assist::None), 0);
  EXPECT_EQ(dashesAfter(moving(-1), Assist::None), 1);
  EXPECT_EQ(dashesAfter({}, Assist::Full), 1);
}

TEST(FlappySecondRules, ATailwindKeepsARingsDashForLater) {
  const std::string_view wind = ">>>>>>>>>>";
  FlappyCourse course{{wind, wind, wind, wind, wind, wind, wind}, FlappyRally::kVersion2};
  course.state.hovering = false;
  course.state.status.dash(20);
  course.run(15);
  EXPECT_EQ(course.state.status.dashTicks, 20);
}

TEST(FlappySecondRules, TheFullAssistSteersRoundEachHazardAtACostInTime) {
  FlappyCourse open = flappyFacing("", Assist::Full);
  open.run(80);
  for (const std::string_view row : {"     #", "     W", "     R", "     X"}) {
    FlappyCourse course = flappyFacing(row, Assist::Full);
    course.run(80);
    EXPECT_FALSE(course.state.status.shielded()) << row;
    EXPECT_LT(course.state.at.x, open.state.at.x) << row;
  }
}

TEST(FlappySecondRules, TheFullAssistLeavesAGoodFlightAlone) {
  const Pilot careful{Skill::Hard, 1, true};
  for (Course course{&FlappyRally::kVersion2, Mode::Rally}; course.seed < 3; ++course.seed) {
    EXPECT_EQ(runBy(Lane(course).withAssist(Assist::Full), careful).tick(),
              runBy(Lane(course), careful).tick());
  }
}

TEST(FlappySecondRules, TappingStillMattersWithTheFullAssist) {
  const Lane start = Lane({&FlappyRally::kVersion2, Mode::Rally, 1}).withAssist(Assist::Full);
  const Script nothing{"nothing", [](const Lane& /*lane*/) { return Controls{}; }};
  EXPECT_LT(runBy(start, tapping(30)).tick() + 5 * kTicksPerSecond, runBy(start, nothing).tick());
}

}  // namespace
}  // namespace arcade::test
