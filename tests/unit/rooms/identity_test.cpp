#include "server/records/identity.hpp"

#include <gmock/gmock.h>

#include "common/protocol/ids.hpp"
#include "common/protocol/typed_text.hpp"
#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class Identity : public RoomFixture {
 protected:
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
};

TEST_F(Identity, AKeyWorksAsItIsShownAndAsItIsTyped) {
  const std::string typed = " " + upperCase(spellToken(red.last<msg::Welcome>().token)) + "\r\n";
  EXPECT_EQ(greet({.name = "Red", .token = typed}).id(), red.id());
}

TEST_F(Identity, ANewNameIsCleanedShownToTheRoomAndConfirmedOnceStored) {
  EXPECT_EQ(red.send(msg::Rename{" \u200B "}), "bad_name");
  EXPECT_EQ(red.send(msg::Rename{" Zoe\u0308 "}), "");
  EXPECT_EQ(blue.room().players.at(0).racer.name, "Zoë");
  EXPECT_THAT(red.all<msg::Renamed>(), IsEmpty());
  server.tick();
  EXPECT_EQ(red.last<msg::Renamed>().name, "Zoë");
}

TEST_F(Identity, ARunThatEndsAfterARenameDoesNotUndoIt) {
  makeReady({&red, &blue});
  runToTick(red, 60);
  EXPECT_EQ(blue.send(msg::Rename{"Navy"}), "");
  // Leaving ends the run, but it takes half a second to settle.
  red.send(msg::Leave{});
  EXPECT_EQ(red.send(msg::Rename{"Rose"}), "");
  runToPhase(blue, Phase::Results);
  EXPECT_EQ(storedRunOf(red).name, "Rose");
  EXPECT_EQ(storedRunOf(blue).name, "Navy");
}

TEST_F(Identity, APlayerWhoAsksToBeForgottenLeavesNoRunBehind) {
  makeReady({&red, &blue});
  runToTick(red, 60);
  EXPECT_EQ(red.send(msg::Forget{}), "");
  runToPhase(blue, Phase::Results);
  EXPECT_THAT(red.all<msg::Forgotten>(), SizeIs(1));
  ASSERT_THAT(server.runs(), SizeIs(1));
  EXPECT_EQ(server.runs()[0].name, "Blue");
}

TEST_F(Identity, ABanDisconnectsAPlayerAndKeepsThemOutUntilItIsLifted) {
  const msg::Hello hello{.name = "Red", .token = red.last<msg::Welcome>().token};
  server.hub().players().sanction({.banned = {red.id()}}, server.now());
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::Banned);
  EXPECT_TRUE(red.closedByServer());
  EXPECT_EQ(blue.room().host, blue.id());
  EXPECT_EQ(connect().send(hello), "banned");

  server.hub().players().sanction({}, server.now());
  EXPECT_EQ(connect().send(hello), "");
}

TEST_F(Identity, ABanAlsoTakesASeatThatIsHeld) {
  red.hangUp();
  server.hub().players().sanction({.banned = {red.id()}}, server.now());
  EXPECT_THAT(blue.room().players, SizeIs(1));
  EXPECT_EQ(server.hub().census().players, 1U);
}

TEST_F(Identity, ABarredNameIsReplacedAtOnceAndCannotBeTakenAgain) {
  const std::string plain = plainNameOf(red.id());
  server.hub().players().sanction(
      {.barredNames = {{red.id(), server::nameDigestOf(red.id(), "Red")}}}, server.now());
  EXPECT_EQ(blue.room().players.at(0).racer.name, plain);
  EXPECT_EQ(red.last<msg::Renamed>().name, plain);
  EXPECT_EQ(red.send(msg::Rename{"Red"}), "bad_name");
  EXPECT_EQ(comeBack(red).last<msg::Welcome>().name, plain);
}

}  // namespace
}  // namespace arcade::test
