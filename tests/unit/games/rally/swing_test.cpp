// What the second rules add to swing's rally.

#include <gtest/gtest.h>

#include "common/games/game_list.hpp"
#include "tests/figures/players.hpp"
#include "tests/support/test_course.hpp"

namespace arcade::test {
namespace {

using SwingCourse = TestCourse<SwingRally>;

/// Tiles from one place rightwards. The first swing hangs from slice 8, cell 12, and passes through
/// cell 6 below it.
struct SwingTiles {
  std::string_view tiles;
  std::size_t slice = 0;
  std::size_t cell = 0;
};

SwingCourse swingCourseOf(std::initializer_list<SwingTiles> things, Assist assist = Assist::None) {
  std::vector<std::string> rows(13, std::string(48, ' '));
  for (const SwingTiles& it : things) rows[it.cell].replace(it.slice, it.tiles.size(), it.tiles);
  return {{rows[12], rows[11], rows[10], rows[9], rows[8], rows[7], rows[6], rows[5], rows[4],
           rows[3], rows[2], rows[1], rows[0]},
          SwingRally::kVersion2,
          assist};
}

bool swingIsRoped(const SwingCourse& course) {
  return course.state.stance == SwingRally::Stance::Roped;
}

void swingUntil(SwingCourse& course, Milli swung) {
  while (swingIsRoped(course)) course.run(1, {.action = course.state.swung() >= swung});
}

std::vector<std::string_view> swingKindsIn(const SwingCourse& course) {
  std::vector<std::string_view> kinds;
  for (const Sketch::Thing& thing : course.state.sketch().things) kinds.push_back(thing.kind);
  return kinds;
}

TEST(SwingRally, TheStateNamesTheNewKindsAndNoMark) {
  EXPECT_EQ(swingKindsIn(swingCourseOf({{"6X8*IR", 7, 12}})),
            (std::vector<std::string_view>{"anchor", "pinwheel", "star_lantern", "ice", "rain"}));
}

TEST(SwingRally, APinwheelSwingsFaster) {
  SwingCourse plain = swingCourseOf({{"T", 8, 12}});
  SwingCourse pinwheel = swingCourseOf({{"X", 8, 12}});
  swingUntil(plain, 1000);
  swingUntil(pinwheel, 1000);
  EXPECT_LT(pinwheel.state.run.tick, plain.state.run.tick * 4 / 5);
}

TEST(SwingRally, AStarLanternPaysFourfoldButOnlyForAPerfectRelease) {
  for (const auto& [swung, prizes] : {std::pair{300, 0}, {560, 4}, {1000, 0}}) {
    SwingCourse course = swingCourseOf({{"*", 8, 12}});
    swingUntil(course, swung);
    EXPECT_EQ(course.state.status.meter, prizes * SwingRally::kVersion2.tuning.prizeCharge);
  }
}

TEST(SwingRally, ABoostShattersAWallOfIceWhichElseIsACrash) {
  for (const bool boosts : {false, true}) {
    SwingCourse course = swingCourseOf({{"I", 8, 6}, {"I", 8, 5}, {"I", 8, 0}});
    course.state.status.meter = 100;
    course.runTo(380, moving(int{boosts}));
    EXPECT_EQ(course.state.status.crashes, boosts ? 0 : 1);
    EXPECT_EQ(course.state.run.score, boosts ? 2 * SwingRally::kVersion2.tuning.prizeCharge : 0);
    EXPECT_EQ(std::ranges::count(swingKindsIn(course), "ice"), boosts ? 0 : 3);
  }
}

TEST(SwingRally, RainDrainsTheMeterButIsNoCrash) {
  SwingCourse course = swingCourseOf({{"RRR", 7, 6}});
  course.state.status.meter = 200;
  course.runTo(500);
  EXPECT_NEAR(course.state.status.meter, 100, 20);
  EXPECT_EQ(course.state.status.crashes, 0);
}

TEST(SwingRally, AnEarlyPressTakesTheHighLanternAndALateOneTheLow) {
  for (const auto& [pressPx, anchorPx] : {std::pair{760, 500}, {900, 340}}) {
    SwingCourse course = swingCourseOf({{"T", 24, 12}, {"T", 26, 8}});
    swingUntil(course, 560);
    course.runTo(pressPx);
    course.run(1, kPress);
    EXPECT_TRUE(swingIsRoped(course));
    EXPECT_EQ(course.state.anchor.y, px(anchorPx));
  }
}

TEST(SwingRally, TheFullAssistKeepsAPressUntilTheRopeClearsTheCrystal) {
  for (const Assist assist : {Assist::Light, Assist::Full}) {
    SwingCourse course = swingCourseOf({{"T", 24, 12}, {"#", 24, 4}}, assist);
    swingUntil(course, 1000);
    while (!course.state.lanternInReach()) course.run(1);
    course.run(1, kPress);
    course.runTo(1060);
    EXPECT_EQ(swingIsRoped(course), assist == Assist::Full);
    EXPECT_EQ(course.state.status.shielded(), assist != Assist::Full);
  }
}

TEST(SwingRally, TheFullAssistRefusesAnEarlyReleaseOnlyIfItLeadsNowhere) {
  for (const bool wayOn : {false, true}) {
    SwingCourse course = swingCourseOf({{wayOn ? "T" : " ", 17, 11}}, Assist::Full);
    swingUntil(course, 100);
    EXPECT_EQ(course.state.swung() < SwingRally::kPerfectFrom, wayOn);
  }
}

TEST(SwingRally, TheFullAssistGivesNoPerfectReleaseForMashing) {
  SwingCourse course = swingCourseOf({}, Assist::Full);
  swingUntil(course, 0);
  EXPECT_GE(course.state.swung(), SwingRally::kPerfectFrom);
  EXPECT_LE(course.state.swung(), SwingRally::kPerfectUntil);
  EXPECT_EQ(course.count(Cue::Pickup), 0);
}

TEST(SwingRally, TheFullAssistGrabsNothingUnasked) {
  SwingCourse course = swingCourseOf({{"T", 24, 12}}, Assist::Full);
  course.runTo(1200);
  EXPECT_EQ(course.count(Cue::Action), 0);
}

TEST(SwingRally, TheFullAssistLeavesAGoodPlayersRunAsItIs) {
  for (Seed seed = 0; seed < 5; ++seed) {
    const Lane lane({&SwingRally::kVersion2, Mode::Rally, seed});
    EXPECT_EQ(runBy(lane.withAssist(Assist::Full), Pilot{}).tick(), runBy(lane, Pilot{}).tick());
  }
}

}  // namespace
}  // namespace arcade::test
