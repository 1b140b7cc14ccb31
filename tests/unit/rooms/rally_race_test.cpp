// When a rally ends.

#include "tests/support/piloted_run.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

class RallyRace : public RoomFixture {
 protected:
  /// Sends a whole run by the autopilot, each input on time.
  void playAs(Skill skill) { playInputs(red, pilotedRun(red.course(), skill).inputs); }

  msg::Results::Standing finalOf(const std::string& name) {
    runToPhase(red, Phase::Results);
    const auto standings = red.last<msg::Results>().standings;
    return *std::ranges::find_if(standings, [&](const auto& it) {
      return it.racer.name == name || (name.empty() && it.racer.bot);
    });
  }

  Visitor& red = create({"Red"}, {"runner", Mode::Rally});
};

TEST_F(RallyRace, EndsHalfAMinuteAfterTheFirstPersonAndPlacesTheRestByDistance) {
  Visitor& blue = join(red, {"Blue"});
  makeReady({&red, &blue});
  playAs(Skill::Hard);
  EXPECT_EQ(finalOf("Red").outcome, Outcome::Finished);
  EXPECT_EQ(finalOf("Blue").outcome, Outcome::Stopped);
  EXPECT_EQ(finalOf("Blue").ticks, finalOf("Red").ticks + 30 * kTicksPerSecond);
  EXPECT_EQ(finalOf("Blue").place, 2);
  EXPECT_TRUE(verify(storedRunOf(red)));
}

TEST_F(RallyRace, ABotsFinishHurriesNobody) {
  red.send(msg::AddBot{Skill::Hard});
  makeReady({&red});
  EXPECT_EQ(finalOf("Red").outcome, Outcome::Finished);
  EXPECT_GT(finalOf("Red").ticks, finalOf("").ticks + 30 * kTicksPerSecond);
}

TEST_F(RallyRace, BotsGetFourSecondsAfterTheLastPerson) {
  red.send(msg::AddBot{Skill::Easy});
  makeReady({&red});
  playAs(Skill::Hard);
  EXPECT_EQ(finalOf("").outcome, Outcome::Stopped);
  EXPECT_EQ(finalOf("").ticks, finalOf("Red").ticks + 4 * kTicksPerSecond);
}

}  // namespace
}  // namespace arcade::test
