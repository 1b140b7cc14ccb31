#include <gmock/gmock.h>

#include "tests/support/fake_node.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Kind = FakeNode::Kind;

constexpr const char* kToken = "0123456789abcdef0123456789abcdef";

class Nodes : public testing::Test {
 protected:
  void SetUp() override { red.send(msg::Hello{"Red"}); }

  FakeNode node{"https://example.org/node/1", 1};
  Visitor red{node.server};
};

TEST_F(Nodes, ARoomAndItsSeatsAreInTheDirectoryForAsLongAsTheyLast) {
  EXPECT_EQ(red.last<msg::Welcome>().node, "wss://example.org/node/1/ws");
  red.send(msg::Create{"runner"});
  EXPECT_THAT(node.codes, ElementsAre(red.room().code));
  EXPECT_EQ(node.seats[red.id()], red.room().code);
  red.hangUp();
  node.server.advance(limits::kHostSeatHold + 1s);
  EXPECT_THAT(node.codes, IsEmpty());
  EXPECT_EQ(node.seats[red.id()], "");
}

TEST_F(Nodes, ASeatIsKeptThroughAWrongCodeAndThroughARedirect) {
  red.send(msg::Create{"runner"});
  red.send(msg::Join{"AAAAA"});
  node.answer();
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::RoomNotFound);

  for (const Kind kind : {Kind::Room, Kind::QuickMatch}) node.elsewhere[kind] = "http://two:81";
  for (const ClientMessage& request : {ClientMessage(msg::Join{"AAAAA"}), {msg::Quick{"swing"}}}) {
    red.send(request);
    node.answer();
    EXPECT_EQ(red.last<msg::Redirect>().url, "ws://two:81/ws?stay=1");
  }
  EXPECT_EQ(red.all<msg::Redirect>().size(), 2U);
  EXPECT_EQ(node.seats[red.id()], red.room().code);
  EXPECT_THAT(red.all<msg::Left>(), IsEmpty());
}

TEST_F(Nodes, SomeoneWhoWasSentHereIsNotSentBackToTheirSeatByThisNodeOrTheNext) {
  node.elsewhere = {{Kind::Seat, "http://home"}, {Kind::QuickMatch, "http://three"}};
  Visitor blue(node.server);
  node.server.hub().greeter().letStay(blue.connection());
  blue.send(msg::Hello{"Blue", kToken});
  blue.send(msg::Quick{"runner"});
  node.answer();
  ASSERT_EQ(blue.all<msg::Redirect>().size(), 1U);
  EXPECT_EQ(blue.last<msg::Redirect>().url, "ws://three/ws?stay=1");
}

TEST_F(Nodes, MessagesThatComeDuringAWaitTakeEffectInOrderUpToALimit) {
  Visitor blue(node.server);
  blue.send(msg::Hello{"Blue", kToken});
  blue.send(msg::Quick{"runner"});
  blue.send(msg::Ready{});
  for (std::size_t held = 2; held < limits::kMaxHeldMessages; ++held)
    EXPECT_EQ(blue.send(msg::Ping{}), "");
  EXPECT_EQ(blue.send(msg::Ping{}), "busy");
  node.answer();
  node.answer();
  EXPECT_EQ(blue.room().phase, Phase::Countdown);
  EXPECT_EQ(blue.all<msg::Pong>().size(), limits::kMaxHeldMessages - 2);
}

TEST_F(Nodes, WithoutTheDirectoryAllGoesOnButJoiningElsewhere) {
  Visitor blue(node.server);
  blue.send(msg::Hello{"Blue", kToken});
  node.server.advance(limits::kDirectoryWait + 100ms);
  node.elsewhere[Kind::Seat] = "http://late";
  node.answer();
  EXPECT_EQ(blue.all<msg::Welcome>().size(), 1U);
  EXPECT_THAT(blue.all<msg::Redirect>(), IsEmpty());

  node.reachable = false;
  EXPECT_EQ(blue.send(msg::Join{"AAAAA"}), "store_unavailable");
  EXPECT_EQ(blue.send(msg::Quick{"runner"}), "");
  EXPECT_EQ(red.send(msg::Join{blue.room().code}), "");
}

TEST_F(Nodes, AnAnswerForAConnectionThatHasGoneIsDropped) {
  Visitor blue(node.server);
  blue.send(msg::Hello{"Blue", kToken});
  blue.hangUp();
  red.send(msg::Quick{"runner"});
  Visitor again(node.server);
  node.reachable = false;
  again.send(msg::Hello{"Red", red.last<msg::Welcome>().token});
  node.answer();
  EXPECT_EQ(node.server.hub().census(), (server::Hub::Census{.guests = 1, .players = 1}));
}

TEST_F(Nodes, SittingDownElsewhereDisplacesOnlyFromTheRoomThatItNames) {
  red.send(msg::Create{"runner"});
  node.server.hub().players().seatedElsewhere(red.id(), "AAAAA", node.server.now());
  EXPECT_FALSE(red.closedByServer());
  node.server.hub().players().seatedElsewhere(red.id(), red.room().code, node.server.now());
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::Replaced);
  EXPECT_TRUE(red.closedByServer());
}

TEST_F(Nodes, ANodeGathersWhileAPublicRoomWaitsAndListsWaitingRoomsFirst) {
  red.send(msg::Quick{"runner"});
  node.answer();
  node.server.advance(1s);
  EXPECT_THAT(node.latestReport.waitingBoards, ElementsAre("runner survival 1 random"));
  red.send(msg::Ready{});
  node.server.advance(1s);
  EXPECT_THAT(node.latestReport.waitingBoards, IsEmpty());

  const msg::Room elsewhere{.code = "AAAAA", .game = "flappy"};
  node.server.hub().matchmaker().listedElsewhere({elsewhere});
  red.send(msg::ListRooms{});
  EXPECT_THAT(red.last<msg::Rooms>().rooms, ElementsAre(elsewhere, red.room()));
}

TEST_F(Nodes, ADrainingNodeHandsNewRoomsOnIfAnotherCanTakeThem) {
  red.send(msg::Quick{"runner"});
  node.answer();
  node.server.hub().drain(node.server.now());
  EXPECT_TRUE(node.latestReport.draining);
  red.send(msg::Create{"runner"});
  node.answer();
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::Draining);

  node.elsewhere[Kind::Spare] = "http://two";
  red.send(msg::Quick{"runner"});
  node.answer();
  EXPECT_EQ(red.last<msg::Redirect>().url, "ws://two/ws?stay=1");
}

}  // namespace
}  // namespace arcade::test
