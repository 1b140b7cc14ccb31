// A name that has been changed, deleted or reset stays nowhere in a room.

#include <gmock/gmock.h>

#include "common/protocol/http_bodies.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/support/saved_bytes.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

/// Rude has run the first race of a cup of two.
class OldName : public RoomFixture {
 protected:
  OldName() {
    host.send(shortCup(2));
    runRace();
  }

  void runRace() {
    host.send(msg::Begin{});
    runToPhase(host, Phase::Results);
    server.advance(1s);
  }

  /// All that the rooms would save, and all that they tell newcomers.
  std::string traces() {
    server.advance(1s);
    std::string text;
    server.overhear([&text](const Frame& frame) { text += frame.bytes; });
    for (server::Room& room : server.hub().rooms().all()) {
      const SavedBytes saved = bytesOf(room.save(server.now()));
      text += saved.state + saved.log;
      greet({"Newcomer"}).send(msg::Join{room.code(), true});
    }
    server.overhear({});
    return text;
  }

  Visitor& host = create({"Host"});
  Visitor& rude = join(host, {"Rude"});
};

TEST_F(OldName, GoesFromResultsAndGhostsWithARenameAndThenWithADeletion) {
  rude.send(msg::Leave{});
  Visitor& rival = greet({"Rival"});
  rival.send(msg::RaceGhost{storedRunOf(rude).id});
  server.tick();
  makeReady({&rival});
  ASSERT_THAT(traces(), HasSubstr("Rude"));

  rude.send(msg::Rename{"Polite"});
  EXPECT_THAT(traces(), testing::AllOf(Not(HasSubstr("Rude")), HasSubstr("Polite")));
  rude.send(msg::Forget{});
  EXPECT_THAT(traces(), Not(HasSubstr("Polite")));
}

TEST_F(OldName, GoesWhenAnotherNodeReportsTheDeletion) {
  rude.hangUp();
  server.hub().nameChanged({rude.id()}, server.now());
  EXPECT_THAT(traces(), Not(HasSubstr("Rude")));
}

TEST_F(OldName, CanBeResetAfterItsPlayerHasLeftAndTheCupIsOver) {
  rude.send(msg::Leave{});
  runRace();
  ASSERT_THAT(encodeCupPage(server.cups().back().page), HasSubstr("Rude"));

  EXPECT_EQ(host.send(msg::ResetName{rude.id()}), "");
  EXPECT_THAT(traces(), Not(HasSubstr("Rude")));
  EXPECT_EQ(server.cups().back().page.table.back().racer.name, plainNameOf(rude.id()));
}

TEST_F(OldName, GoesWithARemovalButTheResultsOfAFinishedCupStay) {
  rude.send(msg::Leave{});
  runRace();
  EXPECT_EQ(host.send(msg::Remove{rude.id()}), "");
  EXPECT_THAT(traces(), Not(HasSubstr("Rude")));
  EXPECT_EQ(server.cups().back().page.table.back().racer.id, rude.id());
}

TEST_F(OldName, ThatWasChosenDuringARaceGoesToo) {
  host.send(msg::Begin{});
  rude.send(msg::Rename{"Hasty"});
  runToPhase(host, Phase::Results);
  rude.send(msg::Forget{});
  EXPECT_THAT(traces(), Not(HasSubstr("Hasty")));
}

TEST_F(OldName, IsHiddenInTheTopTenOfTheRoomThatResetItOnly) {
  const Visitor& elsewhere = create({"Elsewhere"});
  server.hub().boards().update({&Runner::kInfo, Mode::Survival},
                               {{.rank = 1, .id = rude.id(), .name = "Rude"}});
  host.send(msg::ResetName{rude.id()});
  server.advance(2s);
  EXPECT_EQ(host.last<msg::Leaderboard>().entries.at(0).name, plainNameOf(rude.id()));
  EXPECT_EQ(elsewhere.last<msg::Leaderboard>().entries.at(0).name, "Rude");

  // A new name in a greeting does not reach the boards until the next run.
  greet({.name = "Nice", .token = rude.last<msg::Welcome>().token});
  server.advance(2s);
  EXPECT_NE(host.last<msg::Leaderboard>().entries.at(0).name, "Rude");
}

}  // namespace
}  // namespace arcade::test
