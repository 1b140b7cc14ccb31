#include <gmock/gmock.h>

#include "common/tour/tour.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/support/uneven_presses.hpp"

namespace arcade::test {
namespace {

class Echoes : public RoomFixture {
 protected:
  /// Red's presses arrive 12 ticks after Blue's would, with the stamps that they are given.
  std::vector<msg::Results::Standing> race(const std::vector<Input>& redPresses, int seconds = 40) {
    makeReady({&red, &blue});
    const std::vector<Input> bluePresses = unevenPresses(1, seconds);
    for (Tick tick = 1; tick < (seconds + 2) * kTicksPerSecond; ++tick) {
      runToTick(red, tick);
      if (std::ranges::count(bluePresses, tick, &Input::tick) > 0) blue.press(tick);
      if (std::ranges::count(redPresses, tick - 12, &Input::tick) > 0) red.press(tick - 12);
    }
    runToPhase(red, Phase::Results);
    return red.last<msg::Results>().standings;
  }

  Visitor& red = create({"Red"}, {.game = "runner", .mode = Mode::Sprint});
  Visitor& blue = join(red, {"Blue"});
};

TEST_F(Echoes, AnEchoIsPlacedBehindItsOriginalAndToldWhy) {
  const auto standings = race(unevenPresses(1, 40));
  EXPECT_EQ(standings.at(0).ticks, standings.at(1).ticks);
  EXPECT_EQ(standings[0].racer.id, blue.id());
  EXPECT_FALSE(standings[0].unranked);
  EXPECT_EQ(standings[1].place, 2);
  EXPECT_THAT(standings[1].unranked.value(), testing::HasSubstr("inputs"));
  EXPECT_TRUE(standings[1].replay);
}

TEST_F(Echoes, ALatePlayerWithPressesOfTheirOwnIsNoEcho) {
  const auto standings = race(unevenPresses(2, 40));
  EXPECT_FALSE(standings.at(0).unranked);
  EXPECT_FALSE(standings.at(1).unranked);
}

TEST_F(Echoes, AnEchoThatMovesEachPressByUpToATickIsOneToo) {
  for (const auto& standing : race(jittered(unevenPresses(1, 40))))
    EXPECT_EQ(standing.unranked.has_value(), standing.racer.id == red.id());
}

TEST_F(Echoes, OnTheTourAnEchoIsCaughtAndSomeoneOnTheSameLineIsNot) {
  const TourCourse& course = tour().front();
  ASSERT_EQ(red.send(msg::Configure{.game = std::string(course.course.game->id),
                                    .courseId = course.id()}),
            "");
  for (const auto& standing : race(unevenPresses(1, 14), 14))
    EXPECT_EQ(standing.unranked.has_value(), standing.racer.id == red.id());
  for (const auto& standing : race(jittered(unevenPresses(1, 14)), 14))
    EXPECT_FALSE(standing.unranked);
}

}  // namespace
}  // namespace arcade::test
