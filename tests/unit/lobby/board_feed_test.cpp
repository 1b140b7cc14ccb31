#include "server/lobby/board_feed.hpp"

#include <gtest/gtest.h>

#include "tests/support/recording_ports.hpp"

namespace arcade::test {
namespace {

using server::BoardFeed;
using server::Room;

class BoardFeedTest : public testing::Test {
 protected:
  Room& open(const server::Guest& host, std::string_view game = "runner") {
    Room& room = *orThrow(rooms.open(roomOf(game), {}));
    room.admit(host, server::Attendance::Player, {});
    return room;
  }
  void setRecord(std::int32_t score) { feed.update({findGame("runner")}, {{.score = score}}); }
  void tick() {
    feed.beginTick();
    for (const Room& room : rooms.all()) feed.broadcastIfOutdated(room);
  }
  int topsSentTo(server::ConnectionId connection) {
    return static_cast<int>(ports.all<msg::Leaderboard>(connection).size());
  }

  RecordingPorts ports;
  server::RoomTable rooms{ports, ports.cluster};
  BoardFeed feed{rooms};
};

TEST_F(BoardFeedTest, OnlyAChangeIsSentAndOnlyToRoomsOnThatBoard) {
  const Room& room = open(guestOn(1, {.name = "red"}));
  open(guestOn(2, {.name = "blue"}), "flappy");
  feed.sendTo(room, "red");
  EXPECT_EQ(topsSentTo(1), 0);
  setRecord(5);
  setRecord(5);
  tick();
  EXPECT_EQ(topsSentTo(1), 1);
  EXPECT_EQ(topsSentTo(2), 0);
  feed.sendTo(room, "red");
  EXPECT_EQ(ports.all<msg::Leaderboard>(1).at(1).entries.at(0).score, 5);
}

TEST_F(BoardFeedTest, ManyRoomsAreServedAFewOnEachTick) {
  for (int count = 0; count < 2 * BoardFeed::kMaxRoomsPerTick + 1; ++count)
    open(guestOn(1, {.name = "red"}));
  setRecord(5);
  EXPECT_EQ(topsSentTo(1), BoardFeed::kMaxRoomsPerTick);
  tick();
  EXPECT_EQ(topsSentTo(1), 2 * BoardFeed::kMaxRoomsPerTick);
  tick();
  tick();
  EXPECT_EQ(topsSentTo(1), 2 * BoardFeed::kMaxRoomsPerTick + 1);
}

TEST_F(BoardFeedTest, BinaryClientsGetOnlyTheLatestTopAfterTheirRace) {
  const server::Guest red = guestOn(1, asBinaryClient({"red"}));
  Room& room = open(red);
  room.handle(red, msg::Begin{}, {});
  setRecord(5);
  setRecord(6);
  tick();
  EXPECT_EQ(topsSentTo(1), 0);
  room.handle(red, msg::StopRace{}, {});
  room.tick({}, {});
  tick();
  ASSERT_EQ(topsSentTo(1), 1);
  EXPECT_EQ(ports.all<msg::Leaderboard>(1)[0].entries.at(0).score, 6);
}

}  // namespace
}  // namespace arcade::test
