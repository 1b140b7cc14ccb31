#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<std::string> namesIn(const msg::Room& room) {
  std::vector<std::string> names;
  names.reserve(room.players.size());
  for (const auto& player : room.players) names.push_back(player.racer.name);
  return names;
}

using Greeting = RoomFixture;

TEST_F(Greeting, TheIdComesFromTheTokenAndNotFromTheName) {
  // The first eight bytes of the token's SHA-256.
  EXPECT_EQ(greet({.name = "Red", .token = std::string(32, '0')}).id(), "84e0c0eafaa95a34");
  Visitor& first = create({"Red"});
  Visitor& second = join(first, {"Red"});
  EXPECT_NE(first.id(), second.id());
  EXPECT_THAT(namesIn(first.room()), ElementsAre("Red", "Red"));
}

TEST_F(Greeting, ARefusedHelloCanBeTriedAgain) {
  Visitor& visitor = connect();
  EXPECT_EQ(visitor.send(msg::Hello{" "}), "bad_name");
  EXPECT_EQ(visitor.send(msg::Hello{.name = "Red", .token = "guess"}), "bad_token");
  EXPECT_EQ(visitor.send(encode(InputBatch{1, {{1}}})), "hello_first");
  EXPECT_EQ(visitor.send(msg::Hello{" Red "}), "");
  EXPECT_EQ(visitor.last<msg::Welcome>().name, "Red");
}

TEST_F(Greeting, ABinaryClientMustHaveTheServersVersionAndAJsonClientMayBeOlder) {
  Visitor& visitor = connect();
  EXPECT_EQ(visitor.send(msg::Hello{.name = "Red", .protocol = kProtocolVersion - 1, .rules = {1}}),
            "protocol_mismatch");
  EXPECT_THAT(visitor.last<msg::Error>().message, testing::HasSubstr("Upgrade"));
  EXPECT_EQ(visitor.send(msg::Hello{.name = "Red", .protocol = kProtocolVersion + 1}),
            "protocol_mismatch");
  EXPECT_EQ(visitor.send(msg::Hello{.name = "Red", .protocol = 1}), "");
}

TEST_F(Greeting, AJsonClientPlaysEverythingInPlainJsonWhateverItLists) {
  Visitor& script = connect();
  EXPECT_EQ(script.send(Frame{R"({"type":"hello","name":"Script","compact":true,)"
                              R"("features":["lean","telepathy"],)"
                              R"("games":[{"id":"golf","modes":["survival"],"rules":[7]}]})"}),
            "");
  server.overhear([](const Frame& frame) {
    EXPECT_FALSE(frame.binary || frame.bytes.find("[[") != std::string::npos) << frame.bytes;
  });
  EXPECT_EQ(script.send(msg::Create{"flappy", Mode::Survival, limits::kMaxSeats}), "");
  makeReady({&script});
  runToPhase(script, Phase::Results);
}

using Lobby = RoomFixture;

TEST_F(Lobby, EveryoneSeesWhoEntersAndLeavesAndGetsTheBoard) {
  Visitor& red = create({"Red"});
  server.tick();
  Visitor& blue = join(red, {"Blue"});
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red", "Blue"));
  EXPECT_EQ(blue.room().host, red.id());
  EXPECT_THAT(red.all<msg::Leaderboard>(), SizeIs(1));
  EXPECT_THAT(blue.all<msg::Leaderboard>(), SizeIs(1));

  EXPECT_EQ(blue.send(msg::Leave{}), "");
  EXPECT_THAT(blue.all<msg::Left>(), SizeIs(1));
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red"));
}

TEST_F(Lobby, ABoardIsPushedToItsOwnRoomsAndOnlyWhenItChanges) {
  Visitor& survivor = create({"Red"});
  Visitor& sprinter = create({"Blue"}, {"runner", Mode::Sprint});
  server.tick();
  const std::vector<BoardEntry> top{{.rank = 1, .name = "Green"}};
  for (int load = 0; load < 2; ++load) server.hub().boards().update({&Runner::kInfo}, top);
  EXPECT_THAT(survivor.all<msg::Leaderboard>(), SizeIs(2));
  EXPECT_EQ(survivor.last<msg::Leaderboard>().entries, top);
  EXPECT_THAT(sprinter.all<msg::Leaderboard>(), SizeIs(1));
}

TEST_F(Lobby, ARoomSeatsEightUnlessAskedForUpToAHundred) {
  for (const msg::Create& request : {msg::Create{"runner"}, {.game = "runner", .size = 100}}) {
    Visitor& host = create({"Host"}, request);
    for (int seat = 1; seat < request.size; ++seat) join(host, {"Guest"});
    EXPECT_EQ(greet({"Extra"}).send(msg::Join{host.room().code}), "room_full");
    // So many changes at once are told together.
    server.advance(1s);
    EXPECT_THAT(host.room().players, SizeIs(request.size));
  }
  for (const int size : {0, 101}) {
    EXPECT_EQ(greet({"Host"}).send(msg::Create{.game = "runner", .size = size}), "bad_message");
  }
}

TEST_F(Lobby, AHundredRaceUnderAHundredNames) {
  Visitor& host = create({"Host"}, {.game = "runner", .size = 100});
  for (int seat = 1; seat < 100; ++seat) {
    host.send(msg::AddBot{});
    server.advance(100ms);
  }
  makeReady({&host});
  std::set<std::string> names;
  for (const Racer& racer : host.last<msg::Start>().lanes) names.insert(racer.name);
  EXPECT_EQ(names.size(), 100U);
}

TEST_F(Lobby, APlayerSitsInOneRoomAndKeepsItWhenAJoinFails) {
  Visitor& red = create({"Red"});
  Visitor& green = create({"Green"});
  Visitor& blue = join(red, {"Blue"});
  EXPECT_EQ(blue.send(msg::Join{"AAAAA"}), "room_not_found");
  EXPECT_EQ(blue.send(msg::Join{red.room().code}), "");
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red", "Blue"));

  EXPECT_EQ(blue.send(msg::Join{green.room().code}), "");
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red"));
  EXPECT_THAT(namesIn(green.room()), ElementsAre("Green", "Blue"));
}

using Host = RoomFixture;

TEST_F(Host, AloneMayRunTheRoom) {
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
  for (const ClientMessage& request :
       std::initializer_list<ClientMessage>{msg::Begin{}, msg::Lock{}, msg::AddBot{},
                                            msg::Remove{red.id()}, msg::Configure{"runner"}}) {
    EXPECT_EQ(blue.send(request), "not_host");
  }
}

TEST_F(Host, CanBeginWithoutSomeoneWhoNeverGetsReady) {
  Visitor& red = create({"Red"});
  Visitor& idle = join(red, {"Idle"});
  EXPECT_EQ(red.send(msg::Begin{}), "");
  ASSERT_THAT(idle.last<msg::Start>().lanes, SizeIs(1));
  EXPECT_EQ(idle.last<msg::Start>().lanes[0].id, red.id());
  EXPECT_EQ(red.send(msg::Begin{}), "wrong_phase");
  runToPhase(idle, Phase::Results);
  EXPECT_THAT(namesIn(idle.room()), ElementsAre("Red", "Idle"));
}

TEST_F(Host, CanRemoveAPlayerWhoThenStaysOutForTenMinutes) {
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
  const std::string code = red.room().code;
  EXPECT_EQ(red.send(msg::Remove{red.id()}), "player_not_found");
  EXPECT_EQ(red.send(msg::Remove{blue.id()}), "");
  EXPECT_EQ(blue.last<msg::Error>().code, ErrorCode::Removed);
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red"));

  server.advance(10min - 1s);
  Visitor& again = comeBack(blue);
  EXPECT_EQ(again.send(msg::Join{code}), "removed");
  EXPECT_EQ(again.send(msg::Join{.code = code, .watch = true}), "removed");
  server.advance(1s);
  EXPECT_EQ(again.send(msg::Join{code}), "");
}

TEST_F(Host, CanLockOutNewcomersButNotThoseWhoHoldASeat) {
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
  Visitor& green = greet({"Green"});
  red.send(msg::Lock{true});
  EXPECT_EQ(green.send(msg::Join{red.room().code}), "room_locked");
  EXPECT_EQ(green.send(msg::Join{.code = red.room().code, .watch = true}), "room_locked");
  blue.hangUp();
  EXPECT_TRUE(comeBack(blue).room().locked);
  red.send(msg::Lock{false});
  EXPECT_EQ(green.send(msg::Join{red.room().code}), "");
}

TEST_F(Host, ChangingTheGameMakesEveryoneUnready) {
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
  makeReady({&blue});
  EXPECT_EQ(red.send(msg::Configure{"runner", Mode::Sprint}), "");
  server.tick();
  EXPECT_EQ(blue.room().mode, Mode::Sprint);
  EXPECT_FALSE(blue.room().players.at(1).ready);
  EXPECT_EQ(blue.last<msg::Leaderboard>().mode, Mode::Sprint);
}

TEST_F(Host, IsReplacedByOnePersonInEveryPhase) {
  for (const Phase phase : {Phase::Lobby, Phase::Countdown, Phase::Racing, Phase::Results}) {
    for (const bool saysGoodbye : {true, false}) {
      SCOPED_TRACE(std::string(nameOf(phase)) + (saysGoodbye ? ", leaving" : ", cut off"));
      Visitor& red = create({"Red"});
      Visitor& watcher = join(red, {"Watcher"}, true);
      Visitor& bot = join(red, {.name = "Bot", .bot = true});
      Visitor& blue = join(red, {"Blue"});
      if (phase != Phase::Lobby) makeReady({&red, &bot, &blue});
      runToPhase(blue, phase);
      if (saysGoodbye) red.send(msg::Leave{});
      red.hangUp();
      for (const Visitor* member : {&watcher, &bot, &blue}) {
        EXPECT_EQ(member->room().host, blue.id());
      }
      // A host who was only cut off gets the role back.
      EXPECT_EQ(comeBack(red).send(msg::Lock{}), saysGoodbye ? "not_in_room" : "");
    }
  }
}

TEST_F(Host, ABotGivesUpItsSeatToAPerson) {
  Visitor& red = create({"Red"}, {.game = "runner", .size = 2});
  EXPECT_EQ(red.send(msg::AddBot{}), "");
  EXPECT_EQ(red.send(msg::AddBot{}), "room_full");
  join(red, {"Blue"});
  EXPECT_THAT(namesIn(red.room()), ElementsAre("Red", "Blue"));
}

class QuickMatch : public RoomFixture {
 protected:
  Visitor& seek(Mode mode = Mode::Survival) {
    Visitor& visitor = greet({"Seeker"});
    EXPECT_EQ(visitor.send(msg::Quick{"runner", mode}), "");
    return visitor;
  }
};

TEST_F(QuickMatch, RequestsForOneModeFillOneRoomAndThenAnother) {
  Visitor& friends = create({"Private"});
  Visitor& first = seek();
  EXPECT_NE(seek(Mode::Sprint).room().code, first.room().code);
  for (int seat = 1; seat < 8; ++seat) EXPECT_EQ(seek().room().code, first.room().code);
  EXPECT_THAT(seek().room().players, SizeIs(1));
  EXPECT_THAT(friends.room().players, SizeIs(1));
}

TEST_F(QuickMatch, ATimerStartsEveryoneAndNewcomersDoNotPutItBack) {
  Visitor& first = seek();
  EXPECT_EQ(first.room().autoStartAtMs, 15'000);
  server.advance(14s);
  seek();
  EXPECT_EQ(first.room().phase, Phase::Lobby);
  server.advance(1s);
  EXPECT_THAT(first.last<msg::Start>().lanes, SizeIs(2));
  EXPECT_NE(seek().room().code, first.room().code);
}

TEST_F(QuickMatch, APrivateRoomHasNoTimer) {
  Visitor& red = create({"Red"});
  server.advance(5min);
  EXPECT_THAT(red.all<msg::Start>(), IsEmpty());
}

TEST_F(QuickMatch, SomeoneWhoNeverPlaysLosesTheSeatAfterTwoRaces) {
  Visitor& idle = seek();
  server.advance(2min);
  EXPECT_THAT(idle.all<msg::Results>(), SizeIs(2));
  EXPECT_EQ(idle.last<msg::Error>().code, ErrorCode::Idle);
  EXPECT_EQ(server.hub().census().rooms, 0U);
}

TEST_F(QuickMatch, TheListNeverShowsAPrivateRoom) {
  Visitor& red = create({"Private"});
  Visitor& open = seek();
  red.send(msg::ListRooms{});
  const auto rooms = red.last<msg::Rooms>().rooms;
  ASSERT_THAT(rooms, SizeIs(1));
  EXPECT_EQ(rooms[0].code, open.room().code);
  EXPECT_EQ(open.send(msg::Configure{"runner", Mode::Sprint}), "room_public");
}

}  // namespace
}  // namespace arcade::test
