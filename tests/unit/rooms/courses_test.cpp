#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using testing::FieldsAre;

msg::Create dailyRoom() { return {.game = "runner", .course = CourseKind::Daily}; }

class Courses : public RoomFixture {
 protected:
  /// A run with a few good jumps, in a room of its own.
  Replay record(const msg::Create& room = {"runner"}) {
    Visitor& champion = create({"Champion"}, room);
    makeReady({&champion});
    playWell(champion, 3);
    runToPhase(champion, Phase::Results);
    return storedRunOf(champion);
  }

  void raceGhost(Visitor& player, const std::string& replayId) {
    EXPECT_EQ(player.send(msg::RaceGhost{replayId}), "");
    server.tick();
  }
};

TEST_F(Courses, EveryDailyRoomGetsTheSeedOfTheDayOnWhichItsRaceStarts) {
  Visitor& red = create({"Red"}, dailyRoom());
  Visitor& blue = create({"Blue"}, dailyRoom());
  Visitor& late = create({"Late"}, dailyRoom());
  makeReady({&red, &blue});
  const server::DailyCourse first = server.daily;
  server.daily = {first.day + 1, 77};
  makeReady({&late});
  EXPECT_EQ(red.course().seed, first.seed);
  EXPECT_EQ(blue.course().seed, first.seed);
  EXPECT_EQ(late.course().seed, 77U);

  runToPhase(red, Phase::Results);
  for (const server::FinishedRun& run : server.runs()) {
    EXPECT_EQ(run.kind, CourseKind::Daily);
    EXPECT_EQ(run.day, run.name == "Late" ? first.day + 1 : first.day);
  }
}

TEST_F(Courses, QuickMatchKeepsDailyAndRandomRoomsApart) {
  Visitor& red = greet({"Red"});
  Visitor& blue = greet({"Blue"});
  Visitor& green = greet({"Green"});
  red.send(msg::Quick{"runner", Mode::Survival, CourseKind::Daily});
  blue.send(msg::Quick{"runner"});
  green.send(msg::Quick{"runner", Mode::Survival, CourseKind::Daily});
  EXPECT_NE(blue.room().code, red.room().code);
  EXPECT_EQ(green.room().code, red.room().code);
}

TEST_F(Courses, AChangedTopGoesOnlyToRoomsOnThatBoard) {
  const Visitor& daily = create({"Red"}, dailyRoom());
  const Visitor& random = create({"Blue"});
  server.hub().boards().update({&Runner::kInfo, Mode::Survival, CourseKind::Daily}, {{.rank = 1}});
  EXPECT_EQ(daily.last<msg::Leaderboard>().entries.size(), 1U);
  EXPECT_EQ(random.all<msg::Leaderboard>().size(), 1U);
}

TEST_F(Courses, ARoomRacesAGhostOnItsCourseUnranked) {
  const Replay ghost = record();
  Visitor& red = create({"Red"}, {"flappy"});
  Visitor& blue = join(red, asBinaryClient({"Blue"}));
  EXPECT_EQ(blue.send(msg::RaceGhost{ghost.id}), "not_host");
  raceGhost(red, ghost.id);
  EXPECT_THAT(blue.room().ghost.value(), FieldsAre(ghost.id, "Champion", ghost.score, ghost.ticks,
                                                   ghost.outcome, Assist::None));

  makeReady({&red, &blue});
  EXPECT_EQ(blue.course(), ghost.course);
  EXPECT_FALSE(blue.last<msg::Start>().ranked);
  runToPhase(red, Phase::Results);
  const auto winner = red.last<msg::Results>().standings.at(0);
  EXPECT_EQ(winner.racer.name, "Champion (ghost)");
  EXPECT_EQ(winner.score, ghost.score);
  ASSERT_EQ(server.runs().size(), 3U) << "the ghost is not stored again";
  EXPECT_EQ(server.runs().back().kind, CourseKind::Chosen);

  red.send(msg::Configure{"runner"});
  makeReady({&red, &blue});
  EXPECT_TRUE(red.last<msg::Start>().ranked);
  EXPECT_NE(red.course(), ghost.course);
}

TEST_F(Courses, TheSamePressesAsTheGhostsTieWithIt) {
  const Replay ghost = record();
  Visitor& red = greet({"Red"});
  raceGhost(red, ghost.id);
  makeReady({&red});
  playWell(red, 3);
  runToPhase(red, Phase::Results);
  const auto standings = red.last<msg::Results>().standings;
  ASSERT_EQ(standings.size(), 2U);
  EXPECT_EQ(standings[1].place, 1);
}

TEST_F(Courses, AGhostOfTheDailyCourseIsRankedOnlyOnItsDay) {
  const Replay ghost = record(dailyRoom());
  Visitor& red = greet({"Red"});
  raceGhost(red, ghost.id);
  makeReady({&red});
  EXPECT_TRUE(red.last<msg::Start>().ranked);
  runToPhase(red, Phase::Results);
  EXPECT_EQ(server.runs().back().kind, CourseKind::Daily);

  server.daily = {server.daily.day + 1, 77};
  makeReady({&red});
  EXPECT_EQ(red.course(), ghost.course);
  EXPECT_FALSE(red.last<msg::Start>().ranked);
}

TEST_F(Courses, AGhostThatCannotBeHadIsRefused) {
  Visitor& red = greet({"Red"});
  EXPECT_EQ(red.send(msg::RaceGhost{"nonsense"}), "replay_not_found");
  EXPECT_EQ(red.send(msg::RaceGhost{"0123456789abcdef"}), "");
  EXPECT_EQ(red.send(msg::RaceGhost{"0123456789abcdef"}), "busy");
  server.tick();
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::ReplayNotFound);
  EXPECT_EQ(red.send(msg::Create{.game = "runner", .course = CourseKind::Chosen}), "bad_message");
}

}  // namespace
}  // namespace arcade::test
