#include <gmock/gmock.h>

#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using testing::ElementsAre;

class RoomLooks : public RoomFixture {
 protected:
  static constexpr Look kFancy{Look::kHats, Look::kColors, Look::kTrails};

  static std::vector<int> colorsOf(const auto& rows) {
    std::vector<int> colors;
    colors.reserve(rows.size());
    for (const auto& row : rows) colors.push_back(row.racer.look.value_or(Look()).color);
    return colors;
  }
};

TEST_F(RoomLooks, EveryoneSeesOneInTheRoomTheRaceTheResultsAndTheCup) {
  Visitor& red = create({.name = "Red", .look = kFancy});
  Visitor& blue = join(red, asBinaryClient({"Blue"}));
  red.send(shortCup(1));
  makeReady({&red, &blue});
  runToPhase(red, Phase::Results);
  for (const Visitor* viewer : {&red, &blue}) {
    EXPECT_EQ(viewer->room().players.at(0).racer.look, kFancy);
    EXPECT_EQ(viewer->room().players.at(1).racer.look, std::nullopt);
    EXPECT_EQ(viewer->last<msg::Start>().lanes.at(0).look, kFancy);
    EXPECT_EQ(viewer->last<msg::Results>().standings.at(0).racer.look, kFancy);
    EXPECT_EQ(viewer->room().cup->rowOf(red.id())->racer.look, kFancy);
  }
  EXPECT_EQ(server.cups().at(0).page.rowOf(red.id())->racer.look, kFancy);
}

TEST_F(RoomLooks, OneGoesWithItsPlayerUntilTheyGiveAnother) {
  Visitor& red = greet({"Red"});
  EXPECT_EQ(red.send(msg::SetLook{kFancy}), "");
  red.send(msg::Create{"runner"});
  red.send(msg::Create{"swing"});
  EXPECT_EQ(comeBack(red).room().players.at(0).racer.look, kFancy);
  const Visitor& plain =
      greet({.name = "Red", .token = red.last<msg::Welcome>().token, .look = Look()});
  EXPECT_EQ(plain.room().players.at(0).racer.look, std::nullopt);
}

TEST_F(RoomLooks, OneOutOfRangeIsRefused) {
  Visitor& red = create({"Red"});
  for (const Look look : {Look{-1}, Look{Look::kHats + 1}, Look{0, Look::kColors + 1},
                          Look{0, 0, Look::kTrails + 1}}) {
    EXPECT_EQ(red.send(msg::SetLook{look}), "bad_message");
    EXPECT_EQ(connect().send(msg::Hello{.name = "Blue", .look = look}), "bad_message");
  }
  EXPECT_EQ(red.room().players.at(0).racer.look, std::nullopt);
}

TEST_F(RoomLooks, AColourStaysWithWhoeverHadItFirstAndThenPassesOn) {
  Visitor& red = create({"Red"});
  join(red, {.name = "Fan", .look = kFancy}, true);
  Visitor& blue = join(red, {.name = "Blue", .look = kFancy});
  red.send(msg::SetLook{kFancy});
  blue.send(msg::SetLook{{.color = kFancy.color}});
  server.saveAndRestoreRooms();
  Visitor& back = comeBack(blue);
  EXPECT_THAT(colorsOf(red.room().players), ElementsAre(0, kFancy.color));
  EXPECT_EQ(red.room().players.at(0).racer.look->hat, kFancy.hat);

  back.send(msg::SetLook{{.color = 1}});
  EXPECT_THAT(colorsOf(red.room().players), ElementsAre(kFancy.color, 1));
}

TEST_F(RoomLooks, NoTwoRowsOfACupShareAColour) {
  Visitor& red = create({.name = "Red", .look = kFancy});
  Visitor& blue = join(red, {.name = "Blue", .look = kFancy});
  red.send(shortCup(2));
  makeReady({&red, &blue});
  runToPhase(red, Phase::Results);
  red.send(msg::Leave{});
  EXPECT_THAT(colorsOf(blue.room().cup->table), ElementsAre(0, kFancy.color));
}

}  // namespace
}  // namespace arcade::test
