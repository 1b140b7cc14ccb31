#include "server/lobby/matchmaker.hpp"

#include <gmock/gmock.h>

#include "tests/support/recording_ports.hpp"

namespace arcade::test {
namespace {

using server::Room;
using testing::ElementsAre;

class MatchmakerTest : public testing::Test {
 protected:
  /// Its host is `host`.
  Room& open(std::string_view game, int players, bool isPublic = true) {
    Room& room = *orThrow(rooms.open(roomOf(game, isPublic), {}));
    room.admit(host, server::Attendance::Player, {});
    for (int count = 1; count < players; ++count)
      room.admit(guestOn(2, {.name = std::to_string(count)}), server::Attendance::Player, {});
    return room;
  }
  Room* best() {
    return matchmaker.bestRoom(guestOn(3, {.name = "new"}), {findGame("runner")}, {});
  }
  static std::vector<std::string> codesOf(const std::vector<msg::Room>& listed) {
    const auto codes = listed | std::views::transform(&msg::Room::code);
    return {codes.begin(), codes.end()};
  }

  RecordingPorts ports;
  const server::Guest host = guestOn(1, {.name = "host"});
  server::RoomTable rooms{ports, ports.cluster};
  server::Matchmaker matchmaker{rooms};
};

TEST_F(MatchmakerTest, PicksTheFullestRoomThatWouldTakeThePlayerNow) {
  open("runner", 7, false);
  open("flappy", 7);
  open("runner", 8);
  open("runner", 1).handle(host, msg::Begin{}, {});
  EXPECT_EQ(best(), nullptr);
  EXPECT_THAT(matchmaker.waitingBoards(), ElementsAre("flappy survival 1 random"));

  open("runner", 1);
  const Room& fuller = open("runner", 2);
  EXPECT_EQ(best(), &fuller);
  rooms.drain({});
  EXPECT_EQ(best(), nullptr);
}

TEST_F(MatchmakerTest, ListsWaitingRoomsOfAllNodesFirst) {
  Room& racing = open("runner", 1);
  racing.handle(host, msg::Begin{}, {});
  open("runner", 1, false);
  const Room& waiting = open("flappy", 1);
  matchmaker.listedElsewhere({{.code = "AAAAA", .game = "swing"}});
  EXPECT_THAT(codesOf(matchmaker.listOwn()), ElementsAre(waiting.code(), racing.code()));
  EXPECT_THAT(codesOf(matchmaker.listAll()), ElementsAre(waiting.code(), "AAAAA", racing.code()));
}

TEST_F(MatchmakerTest, TheListOfAllNodesIsBounded) {
  for (std::size_t count = 0; count < limits::kMaxListedRooms; ++count) open("flappy", 1);
  matchmaker.listedElsewhere({{.code = "AAAAA", .game = "runner"}});
  EXPECT_EQ(matchmaker.listAll().size(), limits::kMaxListedRooms);
}

}  // namespace
}  // namespace arcade::test
