// No control acts on a press that was meant for what was there before it.

#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

class Presses : public AppFixture {
 protected:
  void doubleClick(std::string_view name, Micros gap = 450ms) {
    const Vec at = aimAt(name);
    frame({Click{at}});
    wait(gap);
    act({Click{at}});
  }
  std::size_t playerCount() { return session().room()->players.size(); }
};

TEST_F(Presses, ADoubleClickRemovesABotAndPressesNothingBehindItsDialog) {
  open({.name = "Red"}, msg::Create{"runner"});
  clickEach({"Add bots", "One of each", "Manage Gizmo*"});
  doubleClick("Remove");
  EXPECT_EQ(playerCount(), 3U);
  EXPECT_EQ(app->screen(), Screen::Lobby);
}

TEST_F(Presses, AClickForSomeoneWhoHasJustLeftIsNotTakenForWhoeverSlidesIntoTheirPlace) {
  open({.name = "Red"}, msg::Create{"runner"});
  Visitor& leaver = greet({"Leaver"});
  leaver.send(msg::Join{session().room()->code});
  greet({"Blue"}).send(msg::Join{session().room()->code});
  wait(1s);
  const Vec at = aimAt("Manage Leaver");
  leaver.send(msg::Leave{});
  wait(200ms);
  act({Click{at}});
  EXPECT_EQ(app->screen(), Screen::Lobby);
}

TEST_F(Presses, AButtonThatStaysTakesQuickClicksButOneThatChangesItsMeaningDoesNot) {
  open({.name = "Red"}, msg::Create{"runner"});
  greet({"Blue"}).send(msg::Join{session().room()->code});
  click("Add bots");
  doubleClick("Add an easy bot", 100ms);
  EXPECT_EQ(playerCount(), 4U);
  click("Back");
  doubleClick("Start");
  EXPECT_TRUE(session().seat()->ready);
  EXPECT_EQ(app->screen(), Screen::Lobby) << "it did not go on to start without Blue";
}

TEST_F(Presses, ADoubleClickOnBackClosesOneSheet) {
  startRacing();
  waitFor(Screen::Results);
  clickEach({"Room", "Scores", "Red*", "All runs"});
  doubleClick("Back");
  EXPECT_EQ(app->screen(), "Leaderboards");
}

TEST_F(Presses, TappingOnAfterAPracticeCrashPressesNothingUntilThePlayerStops) {
  held.touch = true;
  open({.name = "Red", .game = "flappy", .mode = Mode::Survival});
  practise();
  wait(10s);
  const Vec back = aimAt("Back");
  click("Try again");
  for (int tap = 0; tap < 40; ++tap) act({Click{back}});
  ASSERT_EQ(app->screen(), Screen::Practice);
  EXPECT_EQ(std::ranges::count(platform.sounds, Sound::Crash), 2);
  click("Back");
  EXPECT_EQ(app->screen(), "Games");
}

}  // namespace
}  // namespace arcade::test
