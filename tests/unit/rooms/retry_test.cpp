#include <gmock/gmock.h>

#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;

class Retrying : public RoomFixture {
 protected:
  /// Returns the new race's `start`.
  msg::Start retry() {
    const std::size_t before = red.all<msg::Start>().size();
    EXPECT_EQ(red.send(msg::Retry{}), "");
    EXPECT_EQ(red.all<msg::Start>().size(), before + 1);
    EXPECT_EQ(red.room().phase, Phase::Countdown);
    return red.last<msg::Start>();
  }

  /// How often the player has been told of that run, in any message.
  std::ptrdiff_t timesTold(const std::string& replay) const {
    auto times = std::ranges::count(red.all<msg::Stored>(), replay, &msg::Stored::replay);
    for (const msg::Results& results : red.all<msg::Results>())
      times += std::ranges::count(results.standings, replay, &msg::Results::Standing::replay);
    return times;
  }

  const TourCourse& course = tour().front();
  Visitor& red = create({.name = "Red", .stateHz = 0}, onTour(course));
};

TEST_F(Retrying, DropsTheRunAndStartsTheSameCourseInAnyPhase) {
  for (const Phase phase : {Phase::Lobby, Phase::Countdown, Phase::Racing, Phase::Results}) {
    runToPhase(red, phase);
    if (phase == Phase::Racing) server.advance(3s);
    const msg::Start start = retry();
    EXPECT_NEAR(static_cast<double>(start.startsInMs), 1000, 1);
    EXPECT_EQ(red.course(), course.course);
    EXPECT_TRUE(start.ranked);
    server.saveAndRestoreRooms();
    EXPECT_EQ(server.runs().size(), phase == Phase::Results ? 1U : 0U);
  }
  EXPECT_EQ(red.all<msg::Results>().size(), 1U);
}

TEST_F(Retrying, KeepsAFinishedRunAndTellsOfItOnceWheneverItIsSent) {
  const Replay gold = course.runFor(Medal::Gold);
  // The bot keeps the race going after the run has been stored.
  red.send(msg::AddBot{Skill::Easy});
  for (const Tick after : {-2, 0, limits::kSettleTicks - 1, limits::kSettleTicks + 30}) {
    const std::size_t before = server.runs().size();
    retry();
    playInputs(red, gold.inputs);
    runToTick(red, gold.ticks + after);
    retry();
    server.tick();
    ASSERT_EQ(server.runs().size(), before + 1) << after;
    const Replay run = storedRunOf(red);
    EXPECT_EQ(std::tie(run.outcome, run.ticks), std::tuple(Outcome::Finished, gold.ticks));
    EXPECT_TRUE(verify(run));
    EXPECT_EQ(timesTold(run.id), 1) << after;
  }
}

TEST_F(Retrying, DoesNotWaitForASlowStore) {
  red.send(msg::Configure{"runner"});
  makeReady({&red});
  server.setStoreStalled(true);
  while (server.runs().empty()) server.tick();
  retry();
  server.saveAndRestoreRooms();
  server.advance(limits::kStoreWait + 100ms);
  EXPECT_EQ(red.room().phase, Phase::Racing);
  server.setStoreStalled(false);
  server.tick();
  EXPECT_EQ(red.last<msg::Stored>().replay, storedRunOf(red).id);
  EXPECT_EQ(red.last<msg::Stored>().race, 1);
}

TEST_F(Retrying, KeepsTheRunOfARivalWhoHasOnlyJustLeft) {
  Visitor& blue = join(red, {"Blue"});
  makeReady({&red, &blue});
  runToTick(red, 100);
  blue.send(msg::Leave{});
  retry();
  EXPECT_EQ(server.runs().size(), 1U);
  EXPECT_EQ(storedRunOf(blue).ticks, 100);
}

TEST_F(Retrying, ARandomSeedStaysButIsNoLongerRanked) {
  red.send(msg::Configure{"runner"});
  makeReady({&red});
  const Seed seed = red.course().seed;
  for (int again = 0; again < 2; ++again) {
    EXPECT_FALSE(retry().ranked);
    EXPECT_EQ(red.course().seed, seed);
  }
  runToPhase(red, Phase::Results);
  EXPECT_EQ(server.runs().back().kind, CourseKind::Chosen);

  makeReady({&red});
  EXPECT_NE(red.course().seed, seed);
  EXPECT_TRUE(red.last<msg::Start>().ranked);
}

TEST_F(Retrying, TheDailyCourseStaysRankedAndMovesOnAtMidnight) {
  red.send(msg::Configure{"runner", Mode::Survival, CourseKind::Daily});
  makeReady({&red});
  for (const server::DailyCourse today : {server.daily, {server.daily.day + 1, 77}}) {
    server.daily = today;
    EXPECT_TRUE(retry().ranked);
    runToPhase(red, Phase::Results);
    const server::FinishedRun& run = server.runs().back();
    EXPECT_EQ(std::tie(run.kind, run.day, run.course.seed),
              std::tuple(CourseKind::Daily, today.day, today.seed));
  }
}

TEST_F(Retrying, IsForALonePlayerWhomOthersMayWatch) {
  Visitor& fan = join(red, {"Fan"}, true);
  EXPECT_EQ(fan.send(msg::Retry{}), "not_seated");
  const RaceId race = retry().race;
  EXPECT_EQ(fan.last<msg::Start>().race, race);

  Visitor& blue = join(red, {"Blue"});
  EXPECT_EQ(red.send(msg::Retry{}), "not_alone");
  blue.hangUp();
  EXPECT_EQ(red.send(msg::Retry{}), "not_alone");
}

TEST_F(Retrying, IsRefusedInACupABattleWithRivalsAPublicRoomAndADrain) {
  red.send(shortCup(2));
  EXPECT_EQ(red.send(msg::Retry{}), "wrong_phase");
  red.send(shortCup(0));
  red.send(msg::Configure{"runner", Mode::Battle});
  red.send(msg::AddBot{});
  EXPECT_EQ(red.send(msg::Retry{}), "bad_mode");
  makeReady({&red});
  EXPECT_EQ(red.send(msg::Retry{}), "bad_mode");

  Visitor& blue = greet({"Blue"});
  EXPECT_EQ(blue.send(msg::Retry{}), "not_in_room");
  blue.send(msg::Quick{"runner"});
  EXPECT_EQ(blue.send(msg::Retry{}), "room_public");
  blue.send(onTour(course));
  server.hub().drain(server.now());
  EXPECT_EQ(blue.send(msg::Retry{}), "draining");
  EXPECT_THAT(blue.all<msg::Start>(), IsEmpty());
}

}  // namespace
}  // namespace arcade::test
