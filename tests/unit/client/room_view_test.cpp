#include "client/core/room_view.hpp"

#include <gtest/gtest.h>

namespace arcade::client {
namespace {

class RoomViewTest : public testing::Test {
 protected:
  void SetUp() override {
    view.apply(msg::Welcome{.id = "red"});
    view.apply(room);
  }

  const std::vector<Racer> racers{{"red", "Red", 0}, {"blue", "Blue", 1}};
  msg::Room room{
      .code = "ACE47", .game = "runner", .host = "red", .players = {{racers[0]}, {racers[1]}}};
  const msg::Start start{.race = 1, .game = "runner", .lanes = racers};
  RoomView view;
};

TEST_F(RoomViewTest, TakesWinsOnlyForAsManyPlayersAsTheRoomHas) {
  EXPECT_FALSE(view.applyBinary(encode(RoomWins{{0, 3}}).bytes));
  EXPECT_TRUE(view.applyBinary(encode(RoomWins{{1}}).bytes));
  EXPECT_EQ(RoomWins::of(*view.room()), (RoomWins{{0, 3}}));
}

TEST_F(RoomViewTest, FollowsARoomThroughARaceAndBackToItsLobby) {
  EXPECT_TRUE(view.mayChoose());
  view.applyBinary(encode(RoomStatus{Phase::Countdown, {0b01}}).bytes);
  view.apply(start);
  EXPECT_EQ(view.room()->phase, Phase::Countdown);
  EXPECT_TRUE(view.seat()->ready);
  EXPECT_EQ(view.race()->own()->index(), 0);
  EXPECT_FALSE(view.mayChoose());

  view.apply(msg::Results{.race = 1, .standings = {{racers[0]}}});
  EXPECT_TRUE(view.mayChoose());
  view.apply(room);
  EXPECT_FALSE(view.race());
  EXPECT_FALSE(view.results());
}

TEST_F(RoomViewTest, ARunThatIsStoredLateJoinsOnlyItsOwnResults) {
  view.apply(msg::Results{.race = 2, .standings = {{racers[0]}, {racers[1]}}});
  view.apply(msg::Stored{"red", "earlier", 1});
  view.apply(msg::Stored{"blue", "this one", 2});
  EXPECT_EQ(view.results()->standings[0].replay, std::nullopt);
  EXPECT_EQ(view.results()->standings[1].replay, "this one");
}

TEST_F(RoomViewTest, AWelcomeKeepsTheRoomOnlyIfItGaveTheSeatBack) {
  view.apply(start);
  view.apply(msg::Welcome{.id = "red", .room = "ACE47"});
  EXPECT_TRUE(view.race());
  view.apply(msg::Welcome{.id = "red"});
  EXPECT_FALSE(view.room());
  EXPECT_FALSE(view.race());
}

TEST_F(RoomViewTest, AFrameOfAnUnknownKindIsSkippedButADamagedOneIsNot) {
  view.apply(start);
  for (const char* frame : {"\x0C\x01\x02", "\x7F", "\xFF\x01 a kind of two bytes"})
    EXPECT_EQ(view.applyBinary(frame), std::nullopt);
  EXPECT_EQ(view.applyBinary("\x02\x01\x01").value().code, ErrorCode::BadMessage);
}

TEST_F(RoomViewTest, ARaceOnRulesThatThisClientLacksIsAProblem) {
  msg::Start newer = start;
  newer.rules = 99;
  EXPECT_EQ(view.apply(newer).value().code, ErrorCode::RulesMismatch);
  EXPECT_FALSE(view.race());
}

}  // namespace
}  // namespace arcade::client
