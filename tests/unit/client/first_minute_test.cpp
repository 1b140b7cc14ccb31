// What a new player meets on the way into their first races.

#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using FirstMinute = AppFixture;

TEST_F(FirstMinute, ANewcomerBetweenRacesGetsTheLobbyAndThenTheirOwnResults) {
  Visitor& host = create({"Host"});
  makeReady({&host});
  runToPhase(host, Phase::Results);
  open({.name = "Red"}, msg::Join{host.room().code});
  EXPECT_EQ(app->screen(), Screen::Lobby);
  EXPECT_THAT(namesOf(Role::ListItem), Contains("Red, you, not ready"));

  click("Ready");
  makeReady({&host});
  waitFor(Screen::Results);
  open(platform.saved);
  EXPECT_EQ(app->screen(), Screen::Results) << "after a reload";
}

TEST_F(FirstMinute, BotsThatWereStillRunningAreAheadOfAPlayerWhoCrashedAtOnce) {
  open({.name = "Red"}, msg::Create{"flappy"});
  clickEach({"Add bots", "One of each", "Start"});
  waitFor(Screen::Results);
  EXPECT_THAT(namesOf(Role::Paragraph), Contains(HasSubstr("You are 4th of 4")));
  EXPECT_THAT(namesOf(Role::ListItem), Contains(HasSubstr("still running")).Times(3));
}

TEST_F(FirstMinute, PracticeInAPublicRoomShowsTheTimerThatWillEndIt) {
  greet({"Stranger"}).send(msg::Quick{"runner"});
  open({.name = "Red"}, msg::Quick{"runner"});
  click("Practise");
  EXPECT_THAT(namesOf(Role::Heading), ElementsAre(StartsWith("The race starts in 1")));
}

TEST_F(FirstMinute, TheGameOfTheLastRoomStaysChosen) {
  open({.name = "Red"}, msg::Create{"flappy"});
  clickEach({"Change game*", "Swing", "Sprint", "Choose", "Leave", "Change game*"});
  EXPECT_EQ(control("Swing").pressed, true);
  EXPECT_EQ(control("Sprint").pressed, true);
}

TEST_F(FirstMinute, APastedLinkForSpectatorsTakesNoSeat) {
  const Visitor& host = create({"Host"});
  open();
  click("Join a room");
  act({Edited{"Room code", "http://fake/r/" + host.room().code + "?watch=1"}});
  click("Join");
  EXPECT_EQ(host.room().players.size(), 1U);
  EXPECT_EQ(host.room().spectators, 1);
}

TEST_F(FirstMinute, AnInvitationIsStillFollowedOnceARefusedNameIsCorrected) {
  const Visitor& host = create({"Host"});
  open({.name = std::string(21, 'x')}, msg::Join{host.room().code});
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("longer than 20")));
  act({Edited{"Your name", "Red"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(host.room().players.size(), 2U);
}

class OnAPhone : public AppFixture {
 protected:
  OnAPhone() {
    platform.page.emplace().phone = true;
    sizePx = {360, 640};
    held.touch = true;
  }
};

TEST_F(OnAPhone, SoundIsSwitchedInTheLobbyAndInThePauseDialog) {
  platform.page->hasFullScreen = false;
  open({.name = "Red"}, msg::Create{"runner"});
  clickEach({"Room", "Options", "Sound: on"});
  EXPECT_TRUE(platform.saved.muted);
  clickEach({"Back", "Back", "Practise", "Menu", "Options", "Sound: off"});
  EXPECT_FALSE(platform.saved.muted);
  EXPECT_EQ(findControl("Full screen"), nullptr);
}

TEST_F(OnAPhone, TheLinkGoesToTheShareSheetAndOnlyThePageSaysThatItWasCopied) {
  web.urls.stated = "https://arcade.example";
  open({.name = "Red"}, msg::Create{"swing"});
  const std::string url = "https://arcade.example/r/" + session().room()->code;
  click("Copy link");
  EXPECT_EQ(platform.page->copied, url);
  EXPECT_THAT(platform.announcements, testing::Not(Contains(HasSubstr("Copied"))));

  platform.page->hasShareSheet = true;
  frame();
  click("Share");
  EXPECT_THAT(platform.page->shared, testing::AllOf(HasSubstr("Swing"), testing::EndsWith(url)));
}

}  // namespace
}  // namespace arcade::test
