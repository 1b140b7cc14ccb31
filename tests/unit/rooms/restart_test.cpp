#include <gmock/gmock.h>

#include "server/room/saving/saved_room.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using server::RoomSave;

/// Red, the host, and Blue in a sprint, in which nobody is out, and the process that comes next.
class Restart : public RoomFixture {
 protected:
  Restart() : RoomFixture({.clockId = "first"}) {}

  void SetUp() override {
    server.divertSaves([this](RoomSave save) { saves.push_back(std::move(save)); });
    red = &create({"Red"}, {"runner", Mode::Sprint});
    blue = &join(*red, {"Blue"});
    makeReady({red, blue});
    run(5s);
  }

  void run(Micros duration) {
    for (const Micros end = server.now() + duration; server.now() < end; server.tick()) {
      for (; answered < saves.size(); ++answered)
        server.hub().roomSaved(RoomSave(saves[answered]), outcome, server.now());
    }
  }

  void stopCleanly() {
    server.hub().drain(server.now());
    server.hub().handover().handOverAll(server.now());
    run(2s);
  }

  /// The next process takes the room as the saves so far have left it.
  void takeOver(Micros age = 0s) {
    std::string state;
    std::string log;
    for (const RoomSave& save : saves) {
      if (!save.state.empty()) state = save.state;
      log = (save.whole ? "" : log) + save.log;
    }
    next.hub().roomClaimed({saves.back().code, server::loadSavedRoom(saves.back().code, state, log),
                            2, saves.back().step, age},
                           next.now());
  }

  Visitor& returns(const Visitor& old, msg::Hello hello = {}) {
    hello.name = old.last<msg::Welcome>().name;
    hello.token = old.last<msg::Welcome>().token;
    Visitor& visitor = returned_.emplace_back(next);
    visitor.send(hello);
    return visitor;
  }

  std::vector<RoomSave> saves;
  std::size_t answered = 0;
  server::SaveOutcome outcome = server::SaveOutcome::Saved;
  FakeServer next{2, {.clockId = "second", .siteVersion = "new"}};
  Visitor* red = nullptr;
  Visitor* blue = nullptr;

 private:
  std::list<Visitor> returned_;
};

TEST_F(Restart, AStopPausesOnAnAnnouncedTickAndTheRaceGoesOnFromIt) {
  const Tick pressed = red->press(clockOf(*red) + 2).value();
  stopCleanly();
  const auto paused = red->last<msg::Paused>();
  EXPECT_GT(paused.tick, pressed);
  EXPECT_EQ(red->all<msg::Restarting>().size(), 1U);
  EXPECT_TRUE(red->closedByServer());
  EXPECT_EQ(server.hub().census(), server::Hub::Census{});
  EXPECT_THAT(server.runs(), testing::IsEmpty());

  takeOver();
  Visitor& guest = returns(*blue);
  EXPECT_TRUE(guest.last<msg::Paused>().waiting);
  EXPECT_EQ(guest.room().host, red->id());
  EXPECT_THAT(guest.all<msg::Start>(), testing::IsEmpty());
  Visitor& host = returns(*red);
  const auto start = guest.last<msg::Start>();
  EXPECT_EQ(start.resumeTick, paused.tick);
  EXPECT_EQ(std::tie(start.race, start.seed),
            std::tuple(red->last<msg::Start>().race, red->last<msg::Start>().seed));
  EXPECT_EQ(start.startsInMs, toMillis(limits::kCountdown - timeOfTick(paused.tick)));

  next.advance(5s);
  host.send(msg::StopRace{});
  next.advance(1s);
  const Replay replay = replayOf(next.runs().at(0));
  EXPECT_EQ(replay.inputs, std::vector<Input>{{pressed}});
  EXPECT_NEAR(replay.ticks, paused.tick + 2 * kTicksPerSecond, 1);
  EXPECT_TRUE(verify(replay));
}

TEST_F(Restart, TheRaceWaitsTenSecondsFromTheFirstWhoIsBackAndTheLastKeepsTheirSeat) {
  takeOver();
  next.advance(1min);
  Visitor& guest = returns(*blue);
  next.advance(limits::kReturnWait - 100ms);
  EXPECT_THAT(guest.all<msg::Start>(), testing::IsEmpty());
  next.advance(200ms);
  EXPECT_EQ(guest.all<msg::Start>().size(), 1U);
  next.advance(20s);
  EXPECT_EQ(returns(*red).last<msg::Start>().resumeTick, guest.last<msg::Start>().resumeTick);
}

TEST_F(Restart, ACupOnTheTourGoesOnWithItsCoursesAndWithEachLook) {
  const std::vector races{onTour<CupRace>(tour().front()), onTour<CupRace>(tour().back())};
  red->send(msg::StopRace{});
  run(1s);
  ASSERT_EQ(red->send(msg::Cup{races}), "");
  blue->send(msg::SetLook{{.hat = 1, .color = 3}});
  red->send(msg::SetLook{{.color = 3, .trail = 2}});
  makeReady({red, blue});
  run(5s);
  stopCleanly();

  takeOver();
  const Visitor& host = returns(*red);
  returns(*blue);
  EXPECT_EQ(host.room(), red->room());
  EXPECT_EQ(host.course(), tour().front().course);
  EXPECT_EQ(host.last<msg::Start>().lanes, red->last<msg::Start>().lanes);
  EXPECT_TRUE(host.last<msg::Start>().ranked);
}

TEST_F(Restart, WhenNobodyComesBackTheRunsAreStoredAsTheyStood) {
  stopCleanly();
  takeOver();
  next.advance(limits::kRestartHold - 1s);
  EXPECT_EQ(next.hub().rooms().size(), 1U);
  next.advance(6s);
  EXPECT_EQ(next.hub().census(), server::Hub::Census{});
  ASSERT_EQ(next.runs().size(), 2U);
  EXPECT_EQ(next.runs()[0].ticks, red->last<msg::Paused>().tick);
  EXPECT_EQ(next.runs()[0].outcome, Outcome::Stopped);
}

TEST_F(Restart, ARoomFromLongAgoIsClosedAtOnceWithItsRunsStored) {
  takeOver(limits::kMaxSavedAge + 1s);
  next.advance(5s);
  EXPECT_EQ(next.hub().census(), server::Hub::Census{});
  EXPECT_EQ(next.runs().size(), 2U);
}

TEST_F(Restart, AnOutdatedPageIsToldToReloadAndKeepsItsSeat) {
  takeOver();
  EXPECT_EQ(returns(*red, {.page = "old"}).last<msg::Error>().code, ErrorCode::RulesMismatch);
  EXPECT_EQ(returns(*red, {.page = "new"}).room().host, red->id());
}

TEST_F(Restart, ASaveCostsTheSameHoweverOldTheRaceIs) {
  for (int second = 0; second < 50; ++second) {
    red->press(clockOf(*red));
    run(1s);
    EXPECT_LE(saves.back().state.size() + saves.back().log.size(), 10U) << second;
  }
  EXPECT_LE(saves.size(), 56U);
}

TEST_F(Restart, WhileTheStoreIsAwayOneSaveWaitsAndTheNextCatchesUp) {
  server.advance(20s);
  EXPECT_EQ(saves.size() - answered, 1U);
  run(1100ms);
  takeOver();
  returns(*red);
  EXPECT_GT(returns(*blue).last<msg::Start>().resumeTick, clockOf(*red) - 2 * kTicksPerSecond);
}

TEST_F(Restart, AStoreThatHasLostASaveGetsAWholeOne) {
  outcome = server::SaveOutcome::NeedsWhole;
  run(1s);
  ASSERT_TRUE(saves.back().whole);
  EXPECT_TRUE(server::parseSavedRoom(saves.back().state, saves.back().log));
}

TEST_F(Restart, ANodeThatHasLostItsRoomSendsItsPlayersOnAndStoresNothing) {
  server.hub().handover().setSuccessor("http://other");
  outcome = server::SaveOutcome::NotOwner;
  run(1100ms);
  EXPECT_EQ(red->last<msg::Restarting>().url, "ws://other/ws");
  EXPECT_EQ(red->last<msg::Error>().code, ErrorCode::RoomMoved);
  EXPECT_TRUE(blue->closedByServer());
  EXPECT_EQ(server.hub().census(), server::Hub::Census{});
  EXPECT_THAT(server.runs(), testing::IsEmpty());
}

TEST_F(Restart, ANodeThatStillHasARoomsPeopleTakesItBackAndTheyNoticeNothing) {
  outcome = server::SaveOutcome::Unattended;
  for (int ticks = 0; ticks < 2 * kTicksPerSecond && !saves.back().takesBack; ++ticks)
    run(timeOfTick(1));
  ASSERT_TRUE(saves.back().takesBack && saves.back().whole);
  outcome = server::SaveOutcome::Saved;
  run(2s);
  EXPECT_FALSE(saves.back().takesBack);
  EXPECT_EQ(red->room().phase, Phase::Racing);
  EXPECT_FALSE(red->closedByServer());
  EXPECT_THAT(red->all<msg::Error>(), testing::IsEmpty());
}

}  // namespace
}  // namespace arcade::test
