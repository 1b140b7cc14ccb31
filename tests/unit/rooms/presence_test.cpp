#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using Census = server::Hub::Census;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Presence : public RoomFixture {
 protected:
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
};

TEST_F(Presence, ANewSocketKeepsTheSeatWhenTheOldOneClosesAfterwards) {
  Visitor& fresh = comeBack(blue);
  EXPECT_EQ(blue.last<msg::Error>().code, ErrorCode::Replaced);
  EXPECT_TRUE(blue.closedByServer());
  EXPECT_EQ(fresh.last<msg::Welcome>().room, red.room().code);

  blue.hangUp();
  server.advance(2min);
  ASSERT_THAT(red.room().players, SizeIs(2));
  EXPECT_TRUE(red.room().players[1].connected);
  makeReady({&fresh});
  EXPECT_TRUE(red.room().players[1].ready);
}

TEST_F(Presence, ASeatIsHeldForAMinuteFromTheLatestDisconnect) {
  blue.hangUp();
  server.advance(59s);
  EXPECT_FALSE(red.room().players.at(1).connected);
  comeBack(blue).hangUp();
  server.advance(59s);
  EXPECT_THAT(red.room().players, SizeIs(2));
  server.advance(1s);
  EXPECT_THAT(red.room().players, SizeIs(1));
  EXPECT_EQ(comeBack(blue).last<msg::Welcome>().room, std::nullopt);
}

TEST_F(Presence, SomeoneWhoReloadsInTheLobbyIsWaitedFor) {
  makeReady({&red});
  blue.hangUp();
  server.advance(limits::kReloadWait - 1s);
  Visitor& back = comeBack(blue);
  server.advance(1min);
  EXPECT_THAT(red.all<msg::Start>(), IsEmpty());
  makeReady({&back});
  EXPECT_THAT(red.last<msg::Start>().lanes, SizeIs(2));
}

TEST_F(Presence, SomeoneWhoStaysAwayHoldsUpTheStartOnlyBriefly) {
  makeReady({&red});
  blue.hangUp();
  server.advance(limits::kReloadWait);
  EXPECT_THAT(red.last<msg::Start>().lanes, SizeIs(1));
}

TEST_F(Presence, AHostWhoSendsTheLinkFromAChatAppComesBackAsHost) {
  Visitor& host = create({"Host"});
  host.hangUp();
  server.advance(3min);
  Visitor& friend1 = join(host, {"Friend"});
  EXPECT_EQ(friend1.room().host, friend1.id());
  server.advance(2min);
  EXPECT_EQ(comeBack(host).room().host, host.id());
  EXPECT_THAT(friend1.room().players, SizeIs(2));
}

TEST_F(Presence, AHostWhoLeavesOrNeverComesBackPassesTheRoleOnForGood) {
  red.hangUp();
  server.advance(limits::kHostSeatHold);
  ASSERT_THAT(blue.room().players, SizeIs(1));
  Visitor& late = comeBack(red);
  late.send(msg::Join{blue.room().code});
  EXPECT_EQ(late.room().host, blue.id());

  blue.hangUp();
  server.advance(5min);
  EXPECT_EQ(comeBack(blue).room().host, blue.id());
}

TEST_F(Presence, APublicRoomHoldsItsHostsSeatNoLongerThanAnyOther) {
  Visitor& stranger = greet({"Stranger"});
  stranger.send(msg::Quick{"flappy"});
  stranger.hangUp();
  server.advance(limits::kSeatHold);
  EXPECT_EQ(comeBack(stranger).last<msg::Welcome>().room, std::nullopt);
}

TEST_F(Presence, ARacerResumesWithTheirLaneAndWhatTheServerHasHad) {
  makeReady({&red, &blue});
  runToTick(red, 60);
  blue.press(60);
  blue.press(110);
  blue.hangUp();
  runToTick(red, 120);

  Visitor& back = comeBack(blue, true);
  EXPECT_EQ(back.last<msg::Start>().startsInMs, -2000);
  ASSERT_THAT(back.updates(), SizeIs(1));
  const Update sync = back.updates().front();
  EXPECT_EQ(sync.settledLanes.at(0).receivedCount, 0);
  EXPECT_EQ(sync.settledLanes.at(1).receivedCount, 2);
  EXPECT_THAT(sync.relays, ElementsAre(Relay{1, Input{110}}));
  EXPECT_EQ(sync.settledLanes.at(1).lane.tick(), 90);

  back.send(encode(InputBatch{1, {{110}, {170}}}));
  runToPhase(red, Phase::Results);
  EXPECT_THAT(storedRunOf(blue).inputs, ElementsAre(Input{60}, Input{110}, Input{170}));
}

TEST_F(Presence, ARacerWhoCrashedWhileAwayComesBackWatching) {
  makeReady({&red, &blue});
  blue.hangUp();
  playWell(red, 4);
  Visitor& back = comeBack(blue);
  EXPECT_EQ(back.press(clockOf(red)), std::nullopt);
  server.advance(50ms);
  EXPECT_THAT(back.states(), SizeIs(1));

  back.hangUp();
  runToPhase(red, Phase::Results);
  EXPECT_EQ(comeBack(blue).last<msg::Results>().standings.at(1).replay, storedRunOf(blue).id);
}

TEST_F(Presence, AClientThatMustUpgradeKeepsItsSeatMeanwhile) {
  const msg::Hello hello{.name = "Blue", .token = blue.last<msg::Welcome>().token, .rules = {1}};
  EXPECT_EQ(connect().send(hello), "protocol_mismatch");
  EXPECT_THAT(red.room().players, SizeIs(2));
}

TEST_F(Presence, SomeoneWhoArrivesMidRaceWatchesAndThenPlays) {
  makeReady({&red, &blue});
  runToTick(red, 100);
  Visitor& late = join(red, {"Late"});
  EXPECT_EQ(late.send(msg::Play{.tick = 100, .action = true}), "not_racing");
  makeReady({&late});
  runToPhase(late, Phase::Results);
  EXPECT_EQ(late.states().back(), red.states().back());
  EXPECT_THAT(late.last<msg::Results>().standings, SizeIs(2));

  makeReady({&red, &blue});
  EXPECT_THAT(late.last<msg::Start>().lanes, SizeIs(3));
}

TEST_F(Presence, AHundredSpectatorsSeeThePresentAndTheResults) {
  makeReady({&red, &blue});
  std::vector<Visitor*> crowd;
  for (Tick tick = 1; tick <= 100; ++tick) {
    runToTick(red, tick);
    if (tick % 10 == 0) red.press(tick);
    crowd.push_back(&join(red, asBinaryClient({"Fan"}), true));
    EXPECT_EQ(crowd.back()->updates().at(0).settledTick, std::max(tick - 30, 0));
  }
  server.advance(100ms);  // So large a room hears of several changes at once.
  EXPECT_EQ(red.room().spectators, 100);
  EXPECT_THAT(red.room().players, SizeIs(2));
  runToPhase(red, Phase::Results);

  const Lane truth = *verify(storedRunOf(red));
  for (const Visitor* fan : crowd) {
    // The first frame and the relays alone must be enough to follow a lane.
    LaneTimeline followed(fan->updates().front().settledLanes.at(0).lane);
    for (const Update& update : fan->updates()) {
      for (const Relay& relay : update.relays) {
        EXPECT_EQ(followed.occupant(*relay.counted), nullptr) << "relayed twice";
        followed.add(*relay.counted);
      }
    }
    EXPECT_EQ(followed.predict(truth.tick()).hash(), truth.hash());
    EXPECT_THAT(fan->all<msg::Results>(), SizeIs(1));
  }
}

TEST_F(Presence, SpectatorsAreLimitedAndGoWithTheLastPlayer) {
  Visitor& fan = join(red, {"Fan"}, true);
  EXPECT_EQ(fan.send(msg::Ready{true}), "not_seated");
  for (int count = 1; count < limits::kMaxSpectators; ++count) join(red, {"Fan"}, true);
  EXPECT_EQ(greet({"Fan"}).send(msg::Join{.code = red.room().code, .watch = true}), "room_full");

  red.send(msg::Leave{});
  blue.send(msg::Leave{});
  server.tick();
  EXPECT_EQ(fan.last<msg::Error>().code, ErrorCode::RoomClosed);
  EXPECT_EQ(server.hub().census().rooms, 0U);
}

TEST_F(Presence, ARaceThatEveryoneLeavesInTheCountdownStoresNothing) {
  makeReady({&red, &blue});
  red.send(msg::Leave{});
  blue.send(msg::Leave{});
  server.tick();
  EXPECT_EQ(server.hub().census(), (Census{.guests = 2, .players = 2}));
  EXPECT_THAT(server.runs(), IsEmpty());
}

using Abandonment = RoomFixture;

TEST_F(Abandonment, AHundredRoomsLeaveNothingBehindButTheirRuns) {
  for (int index = 0; index < 100; ++index) {
    Visitor& host = create({"Host"}, {"runner", index % 5 == 0 ? Mode::Sprint : Mode::Survival});
    if (index % 3 == 0) host.send(msg::AddBot{});
    if (index % 7 == 0) join(host, {"Fan"}, true).hangUp();
    if (index % 2 == 0) makeReady({&host});
    host.hangUp();
  }
  EXPECT_EQ(server.hub().census(), (Census{.players = 115, .rooms = 100, .races = 50}));
  server.advance(limits::kHostSeatHold + 1s);
  EXPECT_EQ(server.hub().census(), Census{});
  EXPECT_THAT(server.runs(), SizeIs(50));
}

}  // namespace
}  // namespace arcade::test
