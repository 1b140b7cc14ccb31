// The accessibility tree, and working the client through it.

#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Tree : public AppFixture {
 protected:
  void activate(std::string_view name) { act({Activated{control(name).id}}); }
};

TEST_F(Tree, IsSentOnlyWhenItChanges) {
  open();
  wait(1s);
  const int before = platform.treesShown;
  wait(2s);
  EXPECT_EQ(platform.treesShown, before);
  press(Command::Next);
  EXPECT_EQ(platform.treesShown, before + 1);
  EXPECT_TRUE(control("Today's course").focused);
}

TEST_F(Tree, AMovedFocusDecidesWhatEnterPresses) {
  open();
  act({Focused{control("You").id}, Focused{"no such control"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(app->screen(), "You");
}

TEST_F(Tree, ADisabledControlSaysSoAndDoesNothing) {
  open();
  activate("You");
  EXPECT_TRUE(control("Delete my data").disabled);
  activate("Delete my data");
  EXPECT_THAT(namesOf(Role::Dialog), testing::IsEmpty());
}

TEST_F(Tree, ADialogHidesWhatIsUnderItAndTakesTheFocus) {
  held.touch = true;
  startRacing();
  activate("Menu");
  EXPECT_EQ(platform.tree.nodes.at(0).role, Role::Dialog);
  EXPECT_THAT(namesOf(Role::Heading), ElementsAre("The race goes on"));
  EXPECT_EQ(findControl("Menu"), nullptr);
  EXPECT_TRUE(control("Back to the race").focused);
}

TEST_F(Tree, TheLobbyNamesItsCodeItsPlayersAndWhoIsReady) {
  open({.name = "Red"}, msg::Create{"runner"});
  const std::string code = session().room()->code;
  Visitor& guest = greet({"Blue"});
  guest.send(msg::Join{code});
  makeReady({&guest});
  wait(100ms);
  EXPECT_THAT(namesOf(Role::Paragraph), Contains("Room code: " + code));
  EXPECT_THAT(namesOf(Role::ListItem), ElementsAre("Red, you, Host, not ready", "Blue, ready"));
  for (const char* name : {"Manage Blue", "Remove", "Remove"}) activate(name);
  EXPECT_EQ(session().room()->players.size(), 1U);
}

TEST_F(Tree, ScreensAndTheCountdownAreAnnounced) {
  startRacing();
  waitFor(Screen::Results);
  const std::string room = session().room()->code + " - ";
  EXPECT_THAT(platform.announcements,
              ElementsAre("Home", room + "Lobby", room + "Countdown", "3", "2", "1",
                          room + "Racing", "Go!", room + "Watching", room + "Results", "Run over"));
}

TEST_F(Tree, AScreenForgetsItsStateWhenItIsLeftButNotWhenItIsCovered) {
  open();
  activate("Join a room");
  act({Edited{"Room code", "ABC"}});
  activate("Public rooms");
  activate("Back");
  EXPECT_EQ(control("Room code").value, "ABC");
  activate("Back");
  activate("Join a room");
  EXPECT_EQ(control("Room code").value, "");
}

TEST_F(Tree, TheListOfRoomsCountsOnlyTheSeatsThatCannotBeHad) {
  Visitor& host = greet({"Host"});
  host.send(msg::Quick{"runner"});
  host.send(msg::AddBot{Skill::Easy});
  greet({.name = "Script", .bot = true}).send(msg::Join{host.room().code});
  ASSERT_EQ(host.room().players.size(), 3U);
  open();
  activate("Join a room");
  activate("Public rooms");
  EXPECT_THAT(namesOf(Role::ListItem), ElementsAre(HasSubstr(" 2 of 8,")));
}

TEST(TreeJson, IsOneLineInDisplayPixelsWhateverANameHolds) {
  const UiNode node{.role = Role::Button,
                    .rect = {1, 2, 3, 4},
                    .id = "a",
                    .pressed = false,
                    .name = "\"A\"\n\xFF",
                    .focusable = true};
  EXPECT_EQ(encodeTree({{20, 10}, 2, {node}}),
            R"({"width":20,"height":10,"nodes":[{"role":"button","name":"\"A\"\n)"
            "\uFFFD"
            R"(","depth":0,"x":2,"y":4,"width":6,"height":8,"id":"a","focused":false,)"
            R"("pressed":false}]})");
}

}  // namespace
}  // namespace arcade::test
