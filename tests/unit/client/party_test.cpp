// A games night, as it is worked from a phone and shown on a big screen.

#include <gmock/gmock.h>

#include "common/protocol/ids.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

class GamesNight : public AppFixture {
 protected:
  const msg::Room& room() { return *session().room(); }
  Visitor& arrive(const std::string& name, msg::Join join = {}) {
    Visitor& visitor = greet({name});
    join.code = room().code;
    EXPECT_EQ(visitor.send(join), "");
    wait(300ms);
    return visitor;
  }
  void host() {
    open();
    click("Play with friends");
  }
  std::size_t reactionsShown() { return app->state().reactions().shown().size(); }
};

TEST_F(GamesNight, ARoomTakesWhoeverComesUntilItsHostSetsASize) {
  host();
  for (int count = 0; count < 11; ++count) arrive("Friend");
  EXPECT_EQ(room().size, limits::kMaxSeats);
  click("Room");
  for (int count = 0; count < 9; ++count) click("Fewer seats");
  EXPECT_EQ(room().size, 12);
  for (int count = 0; count < 9; ++count) click("More seats");
  EXPECT_EQ(room().size, limits::kMaxSeats);
}

TEST_F(GamesNight, TwoPlayersWithOneNameAreToldApart) {
  host();
  arrive("Red");
  click("Room");
  const std::vector<std::string> people = namesOf(Role::ListItem);
  ASSERT_THAT(people, AllOf(SizeIs(2), Each(StartsWith("Red "))));
  EXPECT_NE(people[0].substr(0, people[0].find(',')), people[1].substr(0, people[1].find(',')));
}

TEST_F(GamesNight, ThePickerStartsACupWhoseRacesAndTeamsTheHostCanChange) {
  host();
  const Visitor& blue = arrive("Blue");
  clickEach({"Change game*", "Cup", "Start a cup"});
  EXPECT_EQ(app->screen(), "Cup");
  EXPECT_THAT(room().cup->races, SizeIs(5));

  click("Races, teams");
  EXPECT_TRUE(room().cup->held) << "the cup must not start while it is being set up";
  for (const char* name : {"Remove race 5", "Remove race 4", "Remove race 3", "Race 1 mode: *",
                           "2 teams", "Use these"})
    click(name);
  ASSERT_THAT(room().cup->races, SizeIs(2));
  EXPECT_NE(room().cup->races[0].mode, Mode::Rally);
  EXPECT_THAT(namesOf(Role::ListItem), Contains(AllOf(HasSubstr("Blue"), HasSubstr("Bolts"))));

  for (const char* name : {"Room", "Manage Blue", "Stars"}) click(name);
  EXPECT_EQ(room().cup->rowOf(blue.id())->team, 1);
  for (const char* name : {"Close", "End the cup", "End it"}) click(name);
  EXPECT_FALSE(room().cup);
}

TEST_F(GamesNight, ACupEndsOnAPodiumWithItsLinkAndEachRaceToWatchAgain) {
  host();
  arrive("Blue");
  clickEach({"Add bots", "Add a hard bot", "Back"});
  session().request(shortCup(2));
  waitFor("Cup");
  click("Start now");
  waitFor("Cup");
  EXPECT_THAT(namesOf(Role::ListItem), Contains(AllOf(StartsWith("1st"), HasSubstr("5 points"))));
  EXPECT_THAT(namesOf(Role::Paragraph), Contains("Last race: double points"));
  waitFor("Podium");
  EXPECT_THAT(platform.announcements, Contains(HasSubstr("(hard) wins the cup!")));

  click("Copy*");
  EXPECT_THAT(platform.copied, testing::EndsWith("/cups/" + room().cup->id));
  app->state().notices().clear();
  click("Replays");
  click("Watch Race 2*");
  ASSERT_EQ(app->screen(), "Race replay");
  std::set<std::string> watched;
  for (int count = 0; count < 3; ++count) {
    for (const std::string& text : namesOf(Role::Paragraph)) {
      if (text.starts_with("Watching")) watched.insert(text);
    }
    click("Switch");
  }
  EXPECT_THAT(watched, SizeIs(3));
}

TEST_F(GamesNight, ABigScreenNeedsNoInputAllEvening) {
  open({});
  clickEach({"Change game*", "Games night on a TV"});
  ASSERT_EQ(app->screen(), "Big screen lobby");
  EXPECT_THAT(namesOf(Role::Group), Contains("QR code"));
  EXPECT_THAT(namesOf(Role::Paragraph), Contains("Room code: " + room().code));

  Visitor& red = arrive("Red");
  arrive("Blue");
  ASSERT_EQ(room().host, red.id());
  red.send(msg::Begin{});
  waitFor("Big screen race");
  waitFor("Big screen results");
  for (int cup = 0; cup < 2; ++cup) {
    red.send(shortCup(2));
    for (int race = 0; race < 2; ++race) {
      waitFor("Cup");
      waitFor("Big screen race");
      frame();
      EXPECT_THAT(namesOf(Role::Group),
                  testing::IsSupersetOf({"The course of Red", "The course of Blue"}));
    }
    waitFor("Podium");
  }
}

TEST_F(GamesNight, AHiddenCodeIsNowhereOnTheScreenOrInTheTitle) {
  open({}, bigScreenRoom());
  Visitor& red = arrive("Red");
  red.send(msg::HideCode{});
  const auto expectHidden = [this](std::string_view screen) {
    waitFor(screen);
    wait(300ms);
    EXPECT_THAT(platform.title, Not(HasSubstr(room().code)));
    for (const UiNode& node : platform.tree.nodes)
      EXPECT_THAT(node.name, AllOf(Not(HasSubstr(room().code)), Not("QR code")));
  };
  expectHidden("Big screen lobby");
  red.send(shortCup(1));
  expectHidden("Cup");
  expectHidden("Big screen race");
  expectHidden("Podium");
}

TEST_F(GamesNight, APhoneLeavesTheMusicToABigScreen) {
  open({.name = "Red"}, msg::Create{"runner", Mode::Rally});
  Visitor& screen = arrive("TV", {.watch = true, .screen = true});
  click("Start");
  wait(6s);
  EXPECT_THAT(platform.musicGains, Each(0.0F));
  screen.send(msg::Leave{});
  wait(3s);
  EXPECT_THAT(platform.musicGains, Contains(testing::Gt(0.0F)));
}

TEST_F(GamesNight, ReactionsAreShownUnlessMutedAndEagerTappingMeetsNoError) {
  host();
  Visitor& blue = arrive("Blue");
  click("React");
  for (int tap = 0; tap < 20; ++tap) click("React: Laugh");
  EXPECT_EQ(blue.last<msg::Reacted>().reaction, Reaction::Laugh);
  EXPECT_GT(reactionsShown(), 0U);
  EXPECT_THAT(platform.warnings, IsEmpty());

  clickEach({"Close the reactions", "Room", "Options", "Reactions: on"});
  wait(Reactions::kLife);
  blue.send(msg::React{});
  wait(300ms);
  EXPECT_EQ(reactionsShown(), 0U);
  EXPECT_FALSE(platform.saved.showsReactions);
}

TEST_F(GamesNight, NoReactionIsDrawnForSomeoneWhoIsRacing) {
  startRacing();
  Visitor& fan = arrive("Fan", {.watch = true});
  frameTime = 1us;
  const std::size_t quiet = frame().vertices.size();
  app->state().reactions().update({{fan.id(), "Fan"}}, server.now());
  EXPECT_EQ(frame().vertices.size(), quiet);
  EXPECT_EQ(findControl("React: *"), nullptr);
}

TEST_F(GamesNight, RemovingSomeoneLocksTheRoomSoThatTheyMustKnockUnderANewName) {
  host();
  arrive("Pest");
  clickEach({"Manage Pest", "Remove", "Cancel"});
  EXPECT_THAT(room().players, SizeIs(2));
  EXPECT_FALSE(room().locked);
  clickEach({"Manage Pest", "Remove", "Remove"});
  EXPECT_THAT(room().players, SizeIs(1));
  EXPECT_TRUE(room().locked);
  const Visitor& pest = arrive("Not Pest", {.knock = true});
  const Visitor& late = arrive("Late", {.knock = true});
  app->state().notices().clear();
  frame();
  click("Turn away Not Pest");
  click("Let in Late");
  EXPECT_THAT(pest.all<msg::Room>(), IsEmpty());
  EXPECT_THAT(late.room().players, SizeIs(2));
}

TEST_F(GamesNight, ALatecomerWaitsAtTheDoorAlsoThroughABreakInTheConnection) {
  Visitor& owner = create({"Host"});
  owner.send(msg::Lock{});
  open({.name = "Late"}, msg::Join{owner.room().code});
  path.cut(0s, false);
  wait(3s);
  EXPECT_NE(findControl("Stop waiting"), nullptr);
  owner.send(msg::Admit{owner.last<msg::Visitors>().knocks.at(0).id});
  waitFor(Screen::Lobby);
}

TEST_F(GamesNight, TheHostResetsANameStopsARaceAndHandsOverFromTheRace) {
  host();
  Visitor& rude = arrive("Rude");
  makeReady({&rude});
  click("Start");
  wait(limits::kCountdown);
  press(Command::Back);
  for (const char* name : {"Room", "Manage Rude", "Reset name", "Stop the race"}) click(name);
  waitFor(Screen::Results);
  EXPECT_TRUE(session().results()->stopped);
  click("Room");
  click("Manage " + plainNameOf(rude.id()));
  click("Make host");
  EXPECT_EQ(room().host, rude.id());
}

}  // namespace
}  // namespace arcade::test
