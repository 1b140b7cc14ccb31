// How little stands between a player and a race, and that nobody is left stranded.

#include <gmock/gmock.h>

#include "client/view/screens/runs/practice_screen.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class WaysIn : public AppFixture {
 protected:
  const msg::Room& room() { return session().room().value(); }

  /// Without the rows of a list.
  long controlCount() const {
    return std::ranges::count_if(platform.tree.nodes, [](const UiNode& node) {
      return !node.id.empty() && !node.name.starts_with("Manage ");
    });
  }

  Visitor& arrive(const std::string& name) {
    Visitor& visitor = greet({name});
    EXPECT_EQ(visitor.send(msg::Join{room().code}), "");
    wait(300ms);
    return visitor;
  }

  void goOfflineFor(Micros duration) {
    frameTime = 250ms;
    path.cut(duration, false);
    wait(duration + 20s);
  }
};

TEST_F(WaysIn, ANewcomerRacesBotsWithOneTapAndIsAskedTheirNameForTheResult) {
  open({.mode = Mode::Survival});
  click("Quick match");
  ASSERT_EQ(app->screen(), Screen::Race);
  EXPECT_THAT(race().start().lanes, SizeIs(4));
  waitFor(Screen::Results);
  EXPECT_EQ(platform.saved.name, "");

  wait(1s);
  click("Add your name");
  act({Typed{"Mo"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(app->screen(), Screen::Results);
  EXPECT_EQ(platform.saved.name, "Mo");
  EXPECT_THAT(**web.download("/api/v1/leaderboards/runner")->poll(), HasSubstr("\"Mo\""));
}

TEST_F(WaysIn, AQuickMatchKeepsItsResultsUntilAnotherPersonWaits) {
  open({.name = "Red"}, msg::Quick{"flappy"});
  waitFor(Screen::Results);
  frameTime = 250ms;
  wait(3 * limits::kPublicWait);
  EXPECT_EQ(app->screen(), Screen::Results);

  greet(asBinaryClient({"Blue"})).send(msg::Quick{"flappy"});
  waitFor(Screen::Race);
  EXPECT_THAT(race().start().lanes, SizeIs(2));
}

TEST_F(WaysIn, TheHomeScreenAndAHostsLobbyHaveAtMostTenControls) {
  for (const Form form : {Form::Wide, Form::Upright, Form::Sideways}) {
    platform.page.emplace().phone = form != Form::Wide;
    sizePx = leastLayout(form);
    open();
    EXPECT_LE(controlCount(), 10);
    click("Play with friends");
    arrive("Blue");
    EXPECT_LE(controlCount(), 10);
    EXPECT_TRUE(control("Start").focused);
  }
}

TEST_F(WaysIn, AHostWhoIsReadyCanStartWithoutTheOthers) {
  open({.name = "Red"}, msg::Create{"runner"});
  arrive("Blue");
  clickEach({"Start", "Start without the others"});
  EXPECT_THAT(race().start().lanes, SizeIs(1));
}

TEST_F(WaysIn, APageIsToldWhyItsInvitationFailedAndCanTryAgain) {
  const Visitor& host = create({"Host"});
  platform.page.emplace();
  open({.name = std::string(21, 'x')}, msg::Join{host.room().code});
  EXPECT_THAT(platform.page->refusals, ElementsAre("The name is longer than 20 characters."));
  app->enterAs("Red");
  waitFor(Screen::Lobby);
  EXPECT_EQ(session().seat()->racer.name, "Red");
}

TEST_F(WaysIn, TodaysCourseIsRacedAndPractisedOnTheSeedOfTheDay) {
  open({.name = "Red", .game = "flappy", .mode = Mode::Survival});
  clickEach({"Change game*", "Today's course", "Practise"});
  EXPECT_EQ(dynamic_cast<PracticeScreen&>(*app->state().navigator().shown()).course().seed,
            server.daily.seed);

  open();
  click("Today's course");
  EXPECT_EQ(race().course().seed, server.daily.seed);
}

TEST_F(WaysIn, TheResultsAReplayAndABoardsRowShareAChallenge) {
  startRacing();
  waitFor(Screen::Results);
  wait(1s);
  const auto expectShared = [this] {
    platform.copied.clear();
    click("Beat my score");
    EXPECT_THAT(platform.copied,
                testing::EndsWith("/race/" + server.runs().back().receipt.replayId));
  };
  expectShared();
  click("Replay");
  expectShared();
  clickEach({"Back", "Room", "Scores", "Red*"});
  expectShared();
}

TEST_F(WaysIn, LargeTextIsHalfAsLargeAgain) {
  open();
  const float usual = control("Join a room").textSize;
  clickEach({"Options", "Large text: off", "Back"});
  EXPECT_FLOAT_EQ(control("Join a room").textSize, 1.5F * usual);
}

TEST_F(WaysIn, APhoneThatHasLostItsSeatInACupGoesBackByItself) {
  Visitor& host = create({"Host"});
  open({.name = "Red"}, msg::Join{host.room().code});
  host.send(shortCup(2));
  host.send(msg::Begin{});
  waitFor(Screen::Race);
  waitFor("Cup");
  host.send(msg::Hold{true});
  host.send(msg::Lock{});
  goOfflineFor(75s);
  EXPECT_EQ(app->screen(), "Cup");
  EXPECT_NE(session().seat(), nullptr);
  EXPECT_THAT(platform.warnings, testing::IsEmpty());
}

TEST_F(WaysIn, ABigScreenGoesBackAfterAnyBreakOrElseOpensANewRoom) {
  open({}, bigScreenRoom());
  Visitor& phone = arrive("Red");
  const std::string code = room().code;
  for (const Micros away : {Micros(75s), limits::kRestartHold + 1min}) {
    goOfflineFor(away);
    EXPECT_EQ(app->screen(), "Big screen lobby");
    EXPECT_EQ(room().code, code);
  }
  phone.send(msg::Leave{});
  goOfflineFor(limits::kRestartHold + 1min);
  EXPECT_EQ(app->screen(), "Big screen lobby");
  EXPECT_NE(room().code, code);
}

TEST_F(WaysIn, WhenAllHaveLeftAfterACupTheBigScreenInvitesAndTheNextPhoneHosts) {
  open({}, bigScreenRoom());
  Visitor& red = arrive("Red");
  red.send(shortCup(1));
  red.send(msg::Begin{});
  waitFor("Podium");
  EXPECT_THAT(namesOf(Role::Paragraph), Contains("Room code: " + room().code));
  red.send(msg::Leave{});
  waitFor("Big screen lobby");
  const PlayerId next = arrive("Blue").id();
  EXPECT_EQ(room().host, next);
}

TEST_F(WaysIn, APlayerIsToldThatTheyHostAndThatTheirNameWasReset) {
  Visitor& host = create({"Host"});
  open({.name = "Red"}, msg::Join{host.room().code});
  host.send(msg::ResetName{session().self()});
  wait(300ms);
  EXPECT_THAT(platform.warnings, ElementsAre(HasSubstr("reset your name")));
  EXPECT_THAT(platform.announcements, Not(Contains("You are now the host.")));
  host.send(msg::Leave{});
  wait(300ms);
  EXPECT_THAT(platform.announcements, Contains("You are now the host."));
}

TEST_F(WaysIn, LeavingTheCupsSetUpPutsItsTimerBackAsItWas) {
  open({.name = "Red"}, msg::Create{"runner"});
  session().request(shortCup(2));
  waitFor("Cup");
  clickEach({"Races, teams", "Back"});
  EXPECT_FALSE(room().cup->held);
  clickEach({"Hold the timer", "Races, teams", "Use these"});
  EXPECT_TRUE(room().cup->held);
}

TEST_F(WaysIn, ACupCannotBeEndedWhileARestartHasPausedItsRace) {
  RoomView view;
  view.apply(msg::Room{.phase = Phase::Racing});
  view.apply(msg::Paused{});
  EXPECT_FALSE(view.betweenRaces());
}

TEST_F(WaysIn, AllFourTeamsOfATieStandOnThePodium) {
  open({.name = "Red"}, msg::Create{"runner"});
  for (const char* name : {"Blue", "Green", "Pink"}) arrive(name);
  session().request(shortCup(1, 4));
  waitFor("Cup");
  click("Start now");
  waitFor("Podium");
  EXPECT_THAT(namesOf(Role::Heading), Contains("4 teams share the cup!"));
  EXPECT_THAT(namesOf(Role::Group),
              Contains(testing::AllOf(HasSubstr("Stars"), HasSubstr("Bolts"), HasSubstr("Gems"),
                                      HasSubstr("Rings"))));
}

TEST_F(WaysIn, NoTimeIsCountedDownOnceNoPersonIsRacing) {
  frameTime = 100ms;
  open({.name = "Red"}, msg::Create{"shooter", Mode::Rally});
  session().request(msg::AddBot{Skill::Easy});
  click("Start");
  int framesAfterTheFinish = 0;
  for (waitFor(Screen::Race); app->screen() == Screen::Race; frame()) {
    if (!race().own()->present().over()) continue;
    ++framesAfterTheFinish;
    for (const UiNode& node : platform.tree.nodes) ASSERT_THAT(node.name, Not(HasSubstr("s left")));
  }
  EXPECT_GT(framesAfterTheFinish, 0);
}

}  // namespace
}  // namespace arcade::test
