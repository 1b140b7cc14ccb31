// What the rooms send, and what they spare themselves.

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

using Traffic = RoomFixture;

TEST_F(Traffic, ABinaryClientGetsThreeBytesWhereOnlyReadinessChanged) {
  Visitor& host = create({"Host"});
  std::vector<Frame> frames;
  const auto binary =
      server.connect({[&frames](const Frame& frame) { frames.push_back(frame); }, [] {}});
  server.receive(binary, encode(asBinaryClient({"Binary"})));
  server.receive(binary, encode(msg::Join{host.room().code}));
  msg::Room room = host.room();

  frames.clear();
  host.send(msg::Ready{});
  ASSERT_EQ(frames.size(), 1);
  EXPECT_EQ(frames[0].bytes, std::string("\x07\x00\x01", 3));
  parseRoomStatus(frames[0].bytes)->applyTo(room);
  EXPECT_EQ(room, host.room());

  host.send(msg::Lock{true});
  EXPECT_EQ(std::get<msg::Room>(*parseServerMessage(frames.back().bytes)), host.room());
}

TEST_F(Traffic, ABinaryPingIsAnsweredWithTheServersClock) {
  std::string answer;
  const auto client =
      server.connect({[&answer](const Frame& frame) { answer = frame.bytes; }, [] {}});
  server.advance(1s);
  EXPECT_EQ(encode(ClockProbe{100us}).bytes, "\x05\xC8\x01");
  server.receive(client, encode(ClockProbe{100us}));
  EXPECT_EQ(*parseClockProbe(answer), (ClockProbe{100us, 1s}));
}

class BinaryRacer : public RoomFixture {
 protected:
  void race(Mode mode) {
    host = &create({"Host"}, {"runner", mode});
    server.receive(binary, encode(asBinaryClient({.name = "Binary"})));
    server.receive(binary, encode(msg::Join{host->room().code}));
    server.receive(binary, encode(msg::Ready{}));
    makeReady({host});
    runToTick(*host, 100);
    frames.clear();
  }
  void pressAndPing(RaceId race, Micros sentAt) {
    server.receive(binary, encode(InputBatch{race, {Input{101}}, sentAt}));
  }

  Visitor* host = nullptr;
  std::vector<Frame> frames;
  FakeServer::ConnectionId binary =
      server.connect({[this](const Frame& frame) { frames.push_back(frame); }, [] {}});
};

TEST_F(BinaryRacer, APingThatComesWithAnInputIsAnsweredWithItsRelay) {
  race(Mode::Sprint);
  const Micros heardAt = server.now();
  pressAndPing(1, 7us);
  for (Tick ticks = 0; ticks < limits::kRelayTicks && frames.empty(); ++ticks) server.tick();
  ASSERT_EQ(frames.size(), 2);
  EXPECT_EQ(kindOf(frames[0].bytes), FrameKind::Update);
  const ClockProbe pong = orThrow(parseClockProbe(frames[1].bytes));
  EXPECT_EQ(pong.sentAt, 7us);
  EXPECT_EQ(pong.serverTime, heardAt);
  EXPECT_LE(heardAt + pong.heldFor, server.now());
  EXPECT_GT(heardAt + pong.heldFor + 1ms, server.now());
}

TEST_F(BinaryRacer, APongLeavesAtOnceIfNoRelayWaitsOrAnotherPongDoes) {
  race(Mode::Sprint);
  pressAndPing(99, 1us);
  pressAndPing(1, 2us);
  pressAndPing(1, 3us);
  ASSERT_EQ(frames.size(), 2);
  EXPECT_EQ(orThrow(parseClockProbe(frames[0].bytes)), (ClockProbe{1us, server.now()}));
  EXPECT_EQ(orThrow(parseClockProbe(frames[1].bytes)), (ClockProbe{3us, server.now()}));
}

TEST_F(BinaryRacer, AHeldPongIsDroppedWithItsConnection) {
  race(Mode::Sprint);
  pressAndPing(1, 1us);
  server.disconnect(binary);
  server.advance(1s);
  EXPECT_TRUE(frames.empty());
}

TEST_F(BinaryRacer, AWinCostsAFewBytesAndNotTheWholeRoom) {
  race(Mode::Survival);
  msg::Room room = host->room();
  playWell(*host, 4);
  runToPhase(*host, Phase::Results);
  for (const Frame& frame : frames) {
    EXPECT_FALSE(frame.bytes.starts_with(R"({"type":"room")"));
    if (const auto wins = parseRoomWins(frame.bytes)) wins->applyTo(room);
    if (const auto ballot = parseRoomBallot(frame.bytes)) ballot->applyTo(room);
    if (const auto status = parseRoomStatus(frame.bytes)) status->applyTo(room);
  }
  EXPECT_EQ(room.players.front().wins, 1);
  EXPECT_EQ(room, host->room());
}

TEST_F(Traffic, SettledLanesTravelEveryThirtySeconds) {
  Visitor& player = create(asBinaryClient({"Red"}), {"runner", Mode::Sprint});
  makeReady({&player});
  runToTick(player, 1900);
  std::vector<Tick> snapshots;
  for (const Update& update : player.updates()) {
    if (!update.settledLanes.empty()) snapshots.push_back(update.settledLanes[0].lane.tick());
  }
  EXPECT_EQ(snapshots, (std::vector<Tick>{0, 1800}));
}

TEST_F(Traffic, AQuietRaceSendsAnUpdateOneSecondAfterTheLast) {
  Visitor& player = create(asBinaryClient({"Red"}), {"runner", Mode::Sprint});
  makeReady({&player});
  runToTick(player, 110);
  player.press(110);
  runToTick(player, 113);
  const std::size_t updates = player.updates().size();
  // The press is so near the settled tick that it takes one byte.
  EXPECT_EQ(encode(player.updates().back(), Mode::Sprint).bytes.size(), 4U);
  runToTick(player, 170);
  EXPECT_EQ(player.updates().size(), updates);
  runToTick(player, 173);
  EXPECT_EQ(player.updates().size(), updates + 1);
}

TEST_F(Traffic, OnlyABinaryClientGetsTables) {
  Visitor& host = create({"Host"});
  std::map<bool, std::string> texts;
  for (const bool binary : {false, true}) {
    const auto client = server.connect(
        {[&text = texts[binary]](const Frame& frame) { text += frame.bytes; }, [] {}});
    server.receive(client, encode(binary ? asBinaryClient({"Fan"}) : msg::Hello{"Fan"}));
    server.receive(client, encode(msg::Join{host.room().code, true}));
  }
  makeReady({&host});
  server.hub().boards().update({findGame("runner"), Mode::Survival}, {{.rank = 1, .name = "Best"}});
  server.advance(20s);
  for (const std::string list : {"players", "lanes", "standings", "entries"}) {
    EXPECT_THAT(texts[true], testing::HasSubstr(list + R"(":[[)"));
    EXPECT_THAT(texts[false], testing::HasSubstr(list + R"(":[{)"));
  }
  EXPECT_THAT(texts[false], testing::Not(testing::HasSubstr("[[")));
}

TEST_F(Traffic, ANewRecordReachesEveryRoomOverSeveralTicks) {
  std::vector<Visitor*> hosts;
  hosts.reserve(200);
  for (int count = 0; count < 200; ++count) hosts.push_back(&create({"Host"}));
  const auto told = [&hosts] {
    return std::ranges::count_if(
        hosts, [](const Visitor* host) { return !host->last<msg::Leaderboard>().entries.empty(); });
  };
  server.hub().boards().update({findGame("runner"), Mode::Survival}, {{.rank = 1, .name = "Best"}});
  EXPECT_LT(told(), 20);
  server.advance(500ms);
  EXPECT_EQ(told(), 200);
}

TEST_F(Traffic, ACrowdThatKeepsChangingARoomHearsOfItLessOftenButInFull) {
  Visitor& host = create({"Host"});
  for (int count = 1; count <= limits::kMaxSpectators; ++count)
    EXPECT_EQ(join(host, {"Fan"}, true).room().spectators, count);
  EXPECT_LT(host.all<msg::Room>().size(), 100);
  server.advance(200ms);
  EXPECT_EQ(host.room().spectators, limits::kMaxSpectators);
}

TEST_F(Traffic, BinaryInputsNeedTheRules) {
  Visitor& script = create({"Script"});
  makeReady({&script});
  EXPECT_EQ(script.send(encode(InputBatch{1, {Input{5}}})), "bad_message");
}

TEST_F(Traffic, CommandsPastTheLimitAreRefusedAndReachNobody) {
  Visitor& host = create({"Host"});
  const Visitor& guest = join(host, {"Guest"});
  std::string refusal;
  for (int count = 0; count < 500; ++count) refusal = host.send(msg::Lock{count % 2 == 0});
  EXPECT_EQ(refusal, "too_many_requests");
  EXPECT_LE(guest.all<msg::Room>().size(), limits::kCommands.burst);
  server.advance(1s);
  EXPECT_EQ(host.send(msg::Lock{false}), "");
}

}  // namespace
}  // namespace arcade::test
