// A build-off on a player's own screen, with no big screen.

#include <gmock/gmock.h>

#include "client/view/screens/build_off/run_show.hpp"
#include "tests/unit/client/app_fixture.hpp"
#include "tests/unit/client/placements.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class BuildOffScreen : public AppFixture {
 protected:
  BuildOffScreen() { frameTime = 100ms; }

  void usePhone(Vec size = {360, 640}) {
    platform.page.emplace().phone = true;
    sizePx = size;
    held.touch = true;
  }

  /// Red hosts, and Mint is the other player.
  void openLobby() {
    open({.name = "Red"}, msg::Create{"runner", Mode::Rally});
    mint = &greet({"Mint"});
    mint->send(msg::Join{session().room()->code});
    wait(100ms);
  }

  void startBuilding(const msg::BuildOff& buildOff = {"runner", 2}) {
    openLobby();
    session().request(buildOff);
    waitFor("Building");
    wait(100ms);
  }

  const LiveBuildOff& live() { return *session().room()->buildOff; }
  const UiNode& withId(std::string_view id) const {
    const auto found = std::ranges::find(platform.tree.nodes, id, &UiNode::id);
    if (found == platform.tree.nodes.end()) throw std::runtime_error("no " + std::string(id));
    return *found;
  }
  std::vector<std::string> paragraphs() const { return namesOf(Role::Paragraph); }

  void touchCard() {
    held.pointer = aimAt(withId("card 1").name);
    held.holds = {held.pointer};
    held.actionHeld = true;
    frame({Click{held.pointer}});
  }
  /// In shares of the course's control, of which the map is the top.
  void moveFinger(Vec shares) {
    const Rect course = withId("course").rect;
    held.pointer =
        Vec{course.x + course.w * shares.x, course.y + course.h * shares.y} * platform.tree.scale;
    frame();
    frame();
  }
  void liftFinger() {
    held.holds.clear();
    held.actionHeld = false;
    act({});
  }
  /// `shares` are as for `moveFinger`. The piece is shown while the finger or the button is down.
  void pressCourse(Vec shares) {
    aimAt("Course");
    moveFinger(shares);
    held.holds = {held.pointer};
    held.actionHeld = true;
    frame({Click{held.pointer}});
  }
  void tapPad(unsigned button, Micros duration = {}) {
    held.gamepads[0] = {.buttons = 1U << button, .model = 1};
    frame();
    wait(duration);
    held.gamepads[0].buttons = 0;
    act({});
  }
  int column() const { return withId("course").position; }

  Placement mintPlaces(float atColumn) {
    Placement at = placementFor(mint->room(), mint->last<msg::Hand>().pieces[0], atColumn);
    mint->send(msg::Place{at});
    return at;
  }

  Visitor* mint = nullptr;
};

TEST_F(BuildOffScreen, IsTwoTapsFromTheLobbyAndIsHeldAndEndedUnderRoom) {
  usePhone();
  openLobby();
  clickEach({"Build-off", "Start a build-off"});
  ASSERT_EQ(app->screen(), "Building");
  EXPECT_THAT(paragraphs(), Contains("Waiting for Red and Mint"));

  clickEach({"Room", "Hold the timer"});
  EXPECT_TRUE(live().held);
  clickEach({"End the build-off", "End it"});
  EXPECT_FALSE(session().midBuildOff());

  press(Command::Back);
  clickEach({"Build-off", "Swing", "2 teams", "Start a build-off"});
  EXPECT_EQ(live().game, "swing");
  EXPECT_EQ(live().tables.teams.size(), 2U);
}

TEST_F(BuildOffScreen, OneDragReachesEitherEndAndLandsWhereItWasShown) {
  for (const Vec size : {Vec{360, 640}, Vec{640, 360}}) {
    usePhone(size);
    startBuilding();
    touchCard();
    moveFinger({0.02F, 0.03F});
    EXPECT_LT(column(), 20);
    moveFinger({0.98F, 0.03F});
    EXPECT_GT(column(), 140);
    moveFinger({0.01F, 0.99F});
    const int before = column();
    wait(500ms);
    EXPECT_LT(column(), before - 8) << "the edge scrolls";

    moveFinger({0.5F, 0.99F});
    wait(300ms);
    const Placement shown = mint->last<msg::Hovering>().at;
    EXPECT_EQ(shown.x, column());
    EXPECT_THAT(live().pieces, IsEmpty());
    liftFinger();
    ASSERT_EQ(live().pieces.size(), 1U);
    EXPECT_EQ(live().pieces[0].at, shown);
    EXPECT_THAT(paragraphs(), Contains(HasSubstr("Your piece is placed")));
  }
}

TEST_F(BuildOffScreen, LettingGoOverTheHandPlacesNothing) {
  usePhone();
  startBuilding();
  touchCard();
  moveFinger({0.5F, 0.9F});
  held.pointer = held.holds[0];
  liftFinger();
  EXPECT_THAT(live().pieces, IsEmpty());
  EXPECT_EQ(withId("card 1").pressed, false);
}

TEST_F(BuildOffScreen, ATapTakesACardAndAnotherPlacesItAfterOneOnTheMap) {
  usePhone();
  startBuilding();
  touchCard();
  liftFinger();
  EXPECT_EQ(withId("card 1").pressed, true);
  pressCourse({0.8F, 0.03F});
  liftFinger();
  EXPECT_THAT(live().pieces, IsEmpty());
  const int middle = column();
  EXPECT_GT(middle, 100);

  pressCourse({0.25F, 0.9F});
  liftFinger();
  ASSERT_EQ(live().pieces.size(), 1U);
  EXPECT_THAT(middle - live().pieces[0].at.x, testing::AllOf(testing::Gt(0), testing::Lt(9)));
}

TEST_F(BuildOffScreen, APieceFollowsTheMouseBetweenTwoClicks) {
  startBuilding();
  touchCard();
  liftFinger();
  moveFinger({0.2F, 0.9F});
  const int left = column();
  moveFinger({0.8F, 0.9F});
  const int shown = column();
  EXPECT_GT(shown, left + 5);
  EXPECT_THAT(live().pieces, IsEmpty());
  pressCourse({0.8F, 0.9F});
  liftFinger();
  ASSERT_EQ(live().pieces.size(), 1U);
  EXPECT_EQ(live().pieces[0].at.x, shown);
}

TEST_F(BuildOffScreen, AGamepadFindsTheCardsFromTheCourseAndPlacesOne) {
  constexpr unsigned kA = 0;
  constexpr unsigned kB = 1;
  constexpr unsigned kRight = 15;
  startBuilding();
  act({Focused{"course"}});
  for (const unsigned button : {kA, kA, kB, kRight, kA}) tapPad(button);
  EXPECT_EQ(withId("card 2").pressed, true);
  const std::string piece = session().hand()[1];
  const int first = column();
  tapPad(kRight, 800ms);
  const int shown = column();
  EXPECT_GT(shown, first + 5);
  tapPad(kA);
  ASSERT_EQ(live().pieces.size(), 1U);
  EXPECT_EQ(live().pieces[0].at.piece, piece);
  EXPECT_EQ(live().pieces[0].at.x, shown);
}

TEST_F(BuildOffScreen, KeysTakeMoveAndPlaceAPiece) {
  startBuilding();
  press(Command::Action);
  press(Command::Back);
  EXPECT_TRUE(withId("card 1").focused);
  press(Command::Action);
  held.move = -1;
  wait(4s);
  held.move = 0;
  const int first = column();
  EXPECT_LT(first, 15);
  for (int step = 0; step < 20; ++step) frame({KeyPress{Command::Right}});
  frame();
  const int wanted = column();
  EXPECT_GT(wanted, first);

  server.jobDelay = [] { return 500ms; };
  press(Command::Confirm);
  EXPECT_THAT(paragraphs(), Contains("Looking for a way through…"));
  wait(500ms);
  ASSERT_EQ(live().pieces.size(), 1U);
  EXPECT_EQ(live().pieces[0].at.x, wanted);
}

TEST_F(BuildOffScreen, WhoeverComesSecondIsToldWhoTookThePlaceAndTriesAgain) {
  usePhone();
  startBuilding();
  server.jobDelay = [] { return 200ms; };
  touchCard();
  moveFinger({0.5F, 0.99F});
  wait(300ms);
  const Placement wanted = mint->last<msg::Hovering>().at;
  mintPlaces(static_cast<float>(wanted.x) + 0.5F);
  liftFinger();
  wait(500ms);
  ASSERT_EQ(live().pieces.size(), 1U);
  EXPECT_THAT(paragraphs(),
              Contains(testing::MatchesRegex("Mint's .* took that place before Red's .*")));
  EXPECT_FALSE(app->state().notices().current());

  touchCard();
  moveFinger({0.8F, 0.99F});
  liftFinger();
  EXPECT_EQ(live().pieces.size(), 2U);
}

TEST_F(BuildOffScreen, WhoeverCameFirstSeesTheClashToo) {
  startBuilding();
  const Placement own = placementFor(*session().room(), session().hand()[0], 50);
  session().place(own);
  wait(200ms);
  mint->send(msg::Place{{mint->last<msg::Hand>().pieces[0], own.x, own.y}});
  wait(200ms);
  EXPECT_THAT(paragraphs(),
              Contains(testing::MatchesRegex("Red's .* took that place before Mint's .*")));
}

TEST_F(BuildOffScreen, OthersPiecesHoverOnlyWhileTheyAreHeld) {
  startBuilding();
  mint->send(msg::Hover{placementFor(mint->room(), mint->last<msg::Hand>().pieces[0], 50)});
  wait(100ms);
  EXPECT_EQ(session().building().hovering.size(), 1U);
  frameTime = 500ms;
  wait(2s);
  EXPECT_THAT(session().building().hovering, IsEmpty());
}

TEST_F(BuildOffScreen, APieceThatWasLostWithTheConnectionCanBePlacedAgain) {
  startBuilding();
  press(Command::Action);
  frame({KeyPress{Command::Confirm}});
  path.cut(1s, false);
  wait(4s);
  ASSERT_EQ(session().status(), Session::Status::Online);
  ASSERT_THAT(live().pieces, IsEmpty());
  click("Place it");
  EXPECT_EQ(live().pieces.size(), 1U);
}

TEST_F(BuildOffScreen, ABusyServerSaysSoAndLeavesThePieceInHand) {
  startBuilding();
  server.workersFull = true;
  press(Command::Action);
  press(Command::Confirm);
  wait(limits::kProofWait);
  EXPECT_TRUE(app->state().notices().current());
  server.workersFull = false;
  press(Command::Confirm);
  EXPECT_EQ(live().pieces.size(), 1U);
}

TEST_F(BuildOffScreen, ACursorAsksOnlyForAPlaceThatFits) {
  startBuilding();
  BuildSite site;
  ASSERT_TRUE(site.follow(*session().room()));
  const std::array<std::string, 2> hand{"crate", "eraser"};
  Cursor cursor;
  for (const Command command : {Command::Left, Command::Action, Command::Action})
    EXPECT_EQ(cursor.press(command, site, hand), std::nullopt);
  EXPECT_EQ(cursor.landing(site, hand).value().piece, "eraser");
  for (const Command command : {Command::Back, Command::Right, Command::Action})
    cursor.press(command, site, hand);
  EXPECT_EQ(cursor.press(Command::Action, site, hand).value().piece, "crate");
}

TEST_F(BuildOffScreen, ASpectatorIsToldWhyTheyHaveNoHandAndWatchesTheWay) {
  Visitor& host = create({"Mint"});
  host.send(msg::BuildOff{"flappy"});
  open({.name = "Red"}, msg::Join{host.room().code, true});
  ASSERT_EQ(app->screen(), "Building");
  EXPECT_THAT(paragraphs(), Contains(HasSubstr("You are watching")));
  click("Watch the way");
  const int before = column();
  wait(5s);
  EXPECT_GT(column(), before + 10);
  click("Take a seat");
  EXPECT_NE(session().seat(), nullptr);
}

TEST_F(BuildOffScreen, AWayThatIsBeingWatchedGoesOnOverAPieceThatLands) {
  startBuilding();
  BuildSite site;
  ASSERT_TRUE(site.follow(*session().room()));
  RunShow way(site, live(), {});
  mintPlaces(50);
  wait(200ms);
  ASSERT_TRUE(site.follow(*session().room()));
  ASSERT_NE(way.course(), site.course());
  way.followWay(site, live());
  EXPECT_EQ(way.course(), site.course());
}

TEST_F(BuildOffScreen, ARemovedPlayersPieceWearsNobodysColour) {
  startBuilding();
  mintPlaces(50);
  wait(200ms);
  session().request(msg::Remove{mint->id()});
  wait(200ms);
  const PieceMark mark = marksIn(*session().room()).at(0);
  EXPECT_EQ(withoutIsolates(english(mark.name)), "Former player");
  EXPECT_EQ(mark.color.r, palette::kMuted.r);
}

TEST_F(BuildOffScreen, ARoundInARoomOfOneIsNoTimeTrial) {
  open({.name = "Red"}, msg::Create{"runner", Mode::Rally});
  session().request(msg::Configure{.size = 1});
  session().request(msg::BuildOff{"runner", 2});
  session().request(msg::Begin{});
  wait(300ms);
  ASSERT_TRUE(session().midRace());
  EXPECT_THAT(namesOf(Role::Heading), Contains("Runner build-off"));
  skipTo("Points");
  EXPECT_EQ(live().round, 1);
}

TEST_F(BuildOffScreen, ACrashNamesItsPieceAndTheCourseIsKeptFromThePodium) {
  startBuilding({"runner", 1});
  const std::string crash =
      english(crashText(*session().room(), session().self(), {mintPlaces(16), mint->id()}));
  click("Skip my turn");
  waitFor(Screen::Race);
  while (race().own()->present().rallyStatus()->crashes == 0) frame();
  EXPECT_THAT(withoutIsolates(crash), testing::StartsWith("Red crashed on Mint's "));
  EXPECT_THAT(platform.announcements, Contains(crash));

  skipTo("Points");
  EXPECT_THAT(namesOf(Role::Heading), Contains("Mint fell into their own trap!"));
  EXPECT_THAT(namesOf(Role::ListItem), Contains("Clean run: +0"));

  skipTo("Podium");
  wait(1s);
  click("Copy link");
  EXPECT_THAT(platform.copied, testing::EndsWith("/cups/" + live().tables.id));
  clickEach({"Keep the course", "Share the course"});
  EXPECT_THAT(platform.copied,
              testing::EndsWith("/courses/" + orThrow(parseCourseFile(live().text)).id()));
  mint->send(msg::Vote{0});
  click("Play again");
  EXPECT_EQ(app->screen(), "Building");
}

TEST_F(BuildOffScreen, IsChosenAsARaceOfACupWhichGoesOnAfterIt) {
  openLobby();
  session().request(msg::Cup{{{{"runner", Mode::Sprint}, {"runner", Mode::Rally}}}});
  waitFor("Cup");
  clickEach({"Races, teams", "Race 1 mode*", "Use these", "Start now"});
  ASSERT_EQ(app->screen(), "Building");
  skipTo("Cup");
  EXPECT_EQ(session().room()->cup->racesRun, 1);
}

}  // namespace
}  // namespace arcade::test
