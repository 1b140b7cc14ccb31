#include <gmock/gmock.h>

#include "client/core/practice.hpp"
#include "client/view/ui/gamepad.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using Menus = AppFixture;

TEST_F(Menus, ANameIsAskedForBeforeARoomIsMade) {
  open({});
  click("Play with friends");
  EXPECT_THAT(namesOf(Role::Dialog), ElementsAre(HasSubstr("name")));
  act({Typed{"Zoë 한"}, KeyPress{Command::Confirm}});
  EXPECT_EQ(app->screen(), Screen::Lobby);
  EXPECT_EQ(session().seat()->racer.name, "Zoë 한");
  EXPECT_EQ(platform.saved.name, "Zoë 한");
  EXPECT_EQ(platform.saved.identityOn("http://fake")->token, session().token());
}

TEST_F(Menus, ALetterThatIsAlsoACommandIsOnlyTypedInAField) {
  open({});
  click("Play with friends");
  act({KeyPress{Command::Mute, true}, Typed{"m"}, KeyPress{Command::Action, true}, Typed{" "},
       Typed{"é"}, Typed{"é"}, KeyPress{Command::Erase}});
  EXPECT_EQ(control("Your name").value, "m é");
  EXPECT_FALSE(platform.saved.muted);
}

TEST_F(Menus, APastedCodeJoinsInAnyCaseAndWithLineEnds) {
  const Visitor& host = create({"Host"});
  open();
  for (const char letter : host.room().code)
    platform.copied += static_cast<char>(std::tolower(letter));
  platform.copied = ' ' + platform.copied + "\r\n";
  click("Join a room");
  press(Command::Paste);
  press(Command::Confirm);
  EXPECT_EQ(host.room().players.size(), 2U);
}

TEST_F(Menus, ClicksLineUpAndTheSceneFillsTheWindowAtAnyDensity) {
  for (const float density : {0.5F, 1.0F, 2.0F}) {
    sizePx = kLeastLayout * density;
    open();
    click("Play with friends");
    clickEach({"Add bots", "Add a medium bot", "Back", "Start"});
    ASSERT_EQ(app->screen(), Screen::Race) << density;
    EXPECT_EQ(race().start().lanes.size(), 2U);

    Vec furthest;
    for (const Mesh::Vertex& vertex : frame().vertices) {
      furthest = {std::max(furthest.x, vertex.position.x), std::max(furthest.y, vertex.position.y)};
    }
    EXPECT_GE(furthest.x, sizePx.x);
    EXPECT_GE(furthest.y, sizePx.y);
  }
}

TEST_F(Menus, MuteSilencesEverythingAndIsRemembered) {
  startRacing();
  press(Command::Action);
  EXPECT_THAT(platform.sounds, testing::IsSupersetOf({Sound::Count, Sound::Go, Sound::Action}));

  press(Command::Mute);
  platform.sounds.clear();
  waitFor(Screen::Results);
  EXPECT_THAT(platform.sounds, testing::IsEmpty());
  EXPECT_TRUE(platform.saved.muted);
}

TEST_F(Menus, TheWinnerHearsTheirScoreTheirCrashAndTheFanfare) {
  Visitor& idler = create({"Idler"});
  open({.name = "Red"}, msg::Join{idler.room().code});
  makeReady({&idler});
  press(Command::Confirm);
  while (race().own()->present().run().score < 3) {
    const bool jump = intentOf(race().own()->present(), {Skill::Hard}).presses > 0;
    jump ? frame({KeyPress{}}) : frame();
  }
  waitFor(Screen::Results);
  for (const Sound sound : {Sound::Score, Sound::Crash, Sound::Win}) {
    EXPECT_THAT(platform.sounds, Contains(sound));
  }
}

TEST_F(Menus, PracticeNeedsNoServerAndStandsStillWhilePaused) {
  open({.name = "Red", .mode = Mode::Survival});
  practise();
  wait(3s);
  press(Command::Back);
  wait(1min);
  EXPECT_THAT(platform.sounds, testing::Not(Contains(Sound::Crash)));

  press(Command::Back);
  wait(10s);
  EXPECT_EQ(std::ranges::count(platform.sounds, Sound::Crash), 1);
  press(Command::Restart);
  wait(10s);
  EXPECT_EQ(std::ranges::count(platform.sounds, Sound::Crash), 2);
  EXPECT_EQ(server.hub().census().guests, 0U);
}

TEST_F(Menus, PracticeInARoomGivesWayToTheNextRace) {
  Visitor& host = create({"Host"});
  open({.name = "Red"}, msg::Join{host.room().code});
  press(Command::Confirm);
  press(Command::Practise);
  ASSERT_EQ(app->screen(), Screen::Practice);
  makeReady({&host});
  wait(100ms);
  EXPECT_EQ(app->screen(), Screen::Race);
}

TEST_F(Menus, AGamepadAloneGetsFromTheMenuIntoARaceAndJumps) {
  Gamepad gamepad;
  const auto tap = [&](const GamepadState& state) {
    InputFrame input;
    // Held over several frames, it is still one press.
    for (const GamepadState& now : {state, state, GamepadState{}}) gamepad.read(now, input);
    act(input.events);
  };
  open();
  tap({.buttons = 1});
  ASSERT_EQ(app->screen(), Screen::Race);
  wait(3s);
  tap({.buttons = 1});
  frameTime = 250ms;
  waitFor(Screen::Results);
  EXPECT_EQ(storedInputs().size(), 1U);
}

TEST(Gamepad, ATremblingStickMovesOnce) {
  Gamepad gamepad;
  InputFrame input;
  for (const float tilt : {0.2F, 0.55F, 0.45F, 0.55F}) gamepad.read({.stick = {-tilt, 0}}, input);
  ASSERT_EQ(input.events.size(), 1U);
  EXPECT_EQ(std::get<KeyPress>(input.events[0]).command, Command::Left);
  EXPECT_EQ(input.move, -1);
}

TEST(Sounds, AreAudibleAndEndWithoutAClick) {
  for (int sound = 0; sound < kSoundCount; ++sound) {
    const auto samples = synthesise(static_cast<Sound>(sound));
    EXPECT_GT(std::ranges::max(samples), 2'000) << sound;
    EXPECT_LT(std::ranges::max(samples), 32'767) << sound;
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 50) << sound;
  }
}

}  // namespace
}  // namespace arcade::test
