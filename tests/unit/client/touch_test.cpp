// Every screen in a browser, in every form, worked by taps alone.

#include <gmock/gmock.h>

#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using client::Form;
using client::Rect;

/// In layout units, which are about nine tenths of a phone's own pixels.
constexpr float kLeastTarget = 30;

class Touch : public AppFixture, public testing::WithParamInterface<Form> {
 protected:
  Touch() {
    platform.page.emplace().phone = GetParam() != Form::Wide;
    sizePx = leastLayout(GetParam());
    held.touch = true;
  }

  /// Also checks the screens before and after.
  void tap(std::string_view name) {
    checkControls();
    click(name);
    checkControls();
  }

  void checkControls() {
    std::vector<client::UiNode> controls = platform.tree.nodes;
    std::erase_if(controls, [](const client::UiNode& node) { return node.id.empty(); });
    const Rect screen = Rect{0, 0, sizePx.x, sizePx.y};
    for (auto control = controls.begin(); control != controls.end(); ++control) {
      SCOPED_TRACE(platform.title + ": " + control->name);
      const Rect rect = control->rect;
      EXPECT_TRUE(screen.contains({rect.x, rect.y}) &&
                  screen.contains({rect.right(), rect.bottom()}));
      // The rows of a race's standings are a shortcut, and have to be small to leave the game in
      // view.
      if (GetParam() != Form::Wide && (control->focusable || control->name == "Menu")) {
        EXPECT_GE(std::min(rect.w, rect.h), kLeastTarget);
      }
      for (auto other = controls.begin(); other != control; ++other) {
        EXPECT_FALSE(rect.inset(0.5F).overlaps(other->rect)) << other->name;
        EXPECT_NE(control->id, other->id);
      }
    }
  }

  void steerWithSwipe(float distance) {
    held.actionHeld = true;
    frame({client::Click{{60, sizePx.y - 30}}});
    held.dragged = distance;
    frame();
    held.dragged = 0;
    held.actionHeld = false;
    wait(200ms);
  }
};

TEST_P(Touch, FromTheMenuThroughARaceToItsReplay) {
  open({});
  for (const char* name : {"Change game*", "Flappy", "Choose", "Play with friends"}) tap(name);
  act({client::Edited{"Your name", "Thumb"}});
  tap("Go");
  ASSERT_EQ(session().room()->game, "flappy");
  EXPECT_EQ(session().seat()->racer.name, "Thumb");

  tap("Copy link");
  EXPECT_THAT(platform.page->copied, testing::EndsWith("/r/" + session().room()->code));
  tap("QR code");
  EXPECT_EQ(app->screen(), "Scan to join");
  tap("Back");
  tap("Add bots");
  for (int bot = 0; bot < 7; ++bot) tap("Add an easy bot");
  tap("Back");
  EXPECT_EQ(session().room()->players.size(), 8);
  tap("Start");
  waitFor(Screen::Race);
  tap("Menu");
  tap("Back to the race");
  waitFor(Screen::Results);
  wait(1s);

  for (const char* name : {"Room", "Scores", "Thumb*", "Watch"}) tap(name);
  EXPECT_EQ(platform.title, "Arcade - Replay");
  tap("Speed 1×");
  for (const char* name : {"Back", "Thumb*", "All runs", "Back", "Back", "Back", "Leave"})
    tap(name);
  EXPECT_EQ(app->screen(), Screen::Home);
}

TEST_P(Touch, TheOtherMenus) {
  greet({"Stranger"}).send(msg::Quick{"runner"});
  open();
  for (const char* name : {"Join a room", "Public rooms", "Join *"}) tap(name);
  EXPECT_EQ(session().room()->players.size(), 2);
  tap("Leave");

  tap("You");
  tap("Delete my data");
  tap("Cancel");
  tap("Back");

  tap("Change game*");
  tap("Practise");
  ASSERT_EQ(app->screen(), Screen::Practice);
  tap("Menu");
  tap("Resume");
  tap("Menu");
  tap("Back");
  for (const char* name : {"Back", "Options", "Front page"}) tap(name);
  EXPECT_TRUE(platform.page->exited);
}

TEST_P(Touch, ATapJumpsUnlessItIsOnTheMenuButton) {
  startRacing();
  tap("Menu");
  tap("Back to the race");
  act({client::Click{sizePx * 0.5F}});
  waitFor(Screen::Results);
  wait(1s);
  EXPECT_EQ(std::ranges::count_if(storedInputs(), [](const Input& in) { return in.isPress(); }), 1);
}

TEST_P(Touch, AFingerSteersFromWhereverItIs) {
  startRacing({"breakout"});
  const auto aim = [this] { return race().own()->present().steering().value; };
  steerWithSwipe(40);
  const int first = aim();
  EXPECT_GT(first, race().course().game->viewWidthPx / 2);
  steerWithSwipe(-20);
  EXPECT_LT(aim(), first);
}

TEST_P(Touch, ThePageIsToldWhereTheFieldsAre) {
  open();
  tap("You");
  tap("Rename");
  EXPECT_THAT(namesOf(client::Role::TextBox), testing::ElementsAre("Your name"));
  EXPECT_EQ(control("Your name").value, "Red");
  for (const char* name : {"Cancel", "Back", "Join a room"}) tap(name);
  EXPECT_THAT(namesOf(client::Role::TextBox), testing::ElementsAre("Room code"));
  tap("Back");
  EXPECT_THAT(namesOf(client::Role::TextBox), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Forms, Touch, testing::Values(Form::Wide, Form::Upright, Form::Sideways));

}  // namespace
}  // namespace arcade::test
