// A rally as its player sees, hears and works it.

#include <gmock/gmock.h>

#include "client/core/practice.hpp"
#include "client/view/games/rally_layout.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "common/wording/wording.hpp"
#include "tests/support/piloted_run.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class RallyScreen : public AppFixture {
 protected:
  void usePhone() {
    sizePx = leastLayout(Form::Upright);
    held.touch = true;
    platform.page.emplace().phone = true;
  }
  RallyLayout layout() {
    return {*race().course().game, {0, 0, sizePx.x, sizePx.y}, Form::Upright};
  }
  const Lane& lane() { return race().own()->present(); }
  const rally::Status& status() { return *lane().rallyStatus(); }

  void start(const std::string& game, std::optional<Skill> bot = {},
             Settings settings = {.name = "Red"}) {
    open(std::move(settings), msg::Create{game, Mode::Rally});
    if (bot) session().request(msg::AddBot{*bot});
    press(Command::Confirm);
    for (waitFor(Screen::Race); race().clock() < 0;) frame();
  }

  /// Presses the keys that the hard autopilot would, in a rally that runs rightwards.
  template <class Done>
  void playUntil(Done done, bool boosts = true) {
    while (!done()) {
      Lane next = lane();
      next.step(race().own()->unstepped());
      const Intent intent = intentOf(next, {});
      held.move = boosts ? intent.steering.value : std::min<int>(intent.steering.value, 0);
      frame(std::vector<InputEvent>(intent.presses, KeyPress{Command::Action}));
    }
    held.move = 0;
  }
  void playToTheFinish() {
    playUntil([this] { return lane().over(); });
  }
};

TEST_F(RallyScreen, IsWhatANewPlayerIsOffered) {
  open();
  EXPECT_NE(findControl("Change game: Runner rally"), nullptr);
  click("Quick match");
  EXPECT_EQ(session().room()->mode, Mode::Rally);
}

TEST_F(RallyScreen, SendsNoInputThatThePlayerDidNotMake) {
  start("runner");
  wait(1s);
  session().leave();
  wait(2s);
  EXPECT_THAT(storedInputs(), testing::IsEmpty());
}

TEST_F(RallyScreen, OneThumbSlidesOrBoostsWhileTheOtherJumps) {
  usePhone();
  start("runner");
  held.holds = {layout().duckPad.centre()};
  act({Click{held.holds[0]}});
  EXPECT_EQ(lane().as<RunnerRally>().stance, RunnerRally::Stance::Sliding);
  frame({Click{layout().actionPad.centre()}});
  wait(50ms);
  EXPECT_EQ(lane().as<RunnerRally>().stance, RunnerRally::Stance::Airborne);
  held.holds.clear();

  playUntil([this] { return status().canBoost() && lane().as<RunnerRally>().grounded(); }, false);
  frame({Click{layout().boostPad.centre()}});
  wait(50ms);
  EXPECT_TRUE(status().boosting);
  EXPECT_TRUE(lane().as<RunnerRally>().grounded()) << "the pad is no jump";
  EXPECT_THAT(platform.page->vibrations, Contains(40ms));
}

TEST_F(RallyScreen, AFingerThatLandsToSteerSpendsNoBoost) {
  usePhone();
  start("shooter");
  act({Click{layout().played.centre()}});
  held.dragged = 5;
  wait(200ms);
  held.dragged = 0;
  EXPECT_GT(lane().position().x, px(250));
  act({Click{layout().boostPad.centre()}});
  session().leave();
  wait(2s);
  EXPECT_EQ(std::ranges::count_if(storedInputs(), &Input::isPress), 1);
}

TEST_F(RallyScreen, TheMouseDoesNotSteerARunner) {
  start("runner");
  held.pointer = {700, 300};
  act({KeyPress{Command::Down}});
  EXPECT_FALSE(lane().steering().aiming);
  held.downHeld = true;
  wait(100ms);
  EXPECT_EQ(lane().steering().value, -1);
}

TEST_F(RallyScreen, ARaceHasItsCallsItsMusicAndItsFinish) {
  start("runner", Skill::Easy);
  EXPECT_THAT(namesOf(Role::Group), Contains("1st of 2"));
  // The bot gets ahead while the player crashes.
  wait(12s);
  EXPECT_THAT(namesOf(Role::Group), Contains("2nd of 2"));
  playUntil([this] { return status().act() == 2; });
  wait(300ms);
  EXPECT_GT(platform.musicGains[2], 0);
  playToTheFinish();
  wait(900ms);

  EXPECT_THAT(platform.sounds, IsSupersetOf({Sound::Crash, Sound::CloseCall, Sound::Boost,
                                             Sound::NewAct, Sound::Overtake, Sound::Finish}));
  EXPECT_THAT(platform.announcements,
              IsSupersetOf({HasSubstr("Act 2: Vulture gorge"), HasSubstr("1st!  Passed")}));
  EXPECT_THAT(namesOf(Role::Paragraph), Contains(HasSubstr("1st of 2")));
  waitFor(Screen::Results);
  wait(2s);
  EXPECT_THAT(namesOf(Role::ListItem), Contains(ContainsRegex("you.* medal")));
  EXPECT_EQ(platform.musicGains, StemGains{});
  ASSERT_EQ(platform.saved.bests.size(), 1U);
  EXPECT_EQ(platform.saved.bests[0].splitTicks.back(), session().results()->standings[0].ticks);
}

TEST_F(RallyScreen, ACloseFinishShowsItsMargin) {
  start("runner", Skill::Hard);
  Tick margin = 0;
  // Two hard pilots seldom tie or end far apart, but the course decides that.
  for (int rematch = 0;; ++rematch) {
    playToTheFinish();
    waitFor(Screen::Results);
    const auto& standings = session().results()->standings;
    margin = standings[1].ticks - standings[0].ticks;
    if (margin > 0 && margin < 2 * kTicksPerSecond) break;
    ASSERT_LT(rematch, 5) << "no finish was close";
    click("Play again");
    for (waitFor(Screen::Race); race().clock() < 0;) frame();
  }
  EXPECT_THAT(namesOf(Role::Heading), Contains(HasSubstr(" by " + english(gapText(margin)))));
}

TEST_F(RallyScreen, EachActIsComparedWithTheBestWhichASlowerRunLeavesAlone) {
  const Settings::Best best{"runner", {600, 9000, 1800}, findGame("runner", Mode::Rally)->rules};
  start("runner", {}, {.name = "Red", .bests = {best}});
  playToTheFinish();
  wait(300ms);
  const auto [second, third] = status().splits;
  EXPECT_THAT(platform.announcements,
              IsSupersetOf({HasSubstr(english(gapText(second - 600)) + " behind your best"),
                            HasSubstr(english(gapText(9000 - third)) + " ahead of your best")}));
  EXPECT_EQ(platform.saved.bests, std::vector{best});
}

TEST_F(RallyScreen, APromptNamesEachControlUntilItHasBeenUsed) {
  start("runner");
  playToTheFinish();
  EXPECT_THAT(platform.announcements,
              IsSupersetOf({"Space to jump", "Hold ↓ to slide", "Shift to boost"}));
  EXPECT_THAT(platform.saved.learned,
              testing::UnorderedElementsAre("runner action", "runner duck", "runner boost"));

  platform.announcements.clear();
  start("runner", {}, {.name = "Blue", .learned = platform.saved.learned});
  wait(10s);
  EXPECT_THAT(platform.announcements, Not(Contains("Space to jump")));
}

TEST_F(RallyScreen, PracticeCanBePausedAndEndsWithTheMedalTimes) {
  open();
  practise();
  wait(5s);
  press(Command::Back);
  wait(1s);
  EXPECT_EQ(platform.musicGains, StemGains{});
  press(Command::Back);
  EXPECT_GT(platform.musicGains[0], 0);
  frameTime = 100ms;
  wait(130s);
  EXPECT_NE(findControl("Try again"), nullptr);
  EXPECT_THAT(namesOf(Role::Paragraph),
              Contains(ContainsRegex("Gold 1:.., Silver 1:.., Bronze 1:..")));
  EXPECT_EQ(platform.saved.bests.size(), 1U);
}

TEST_F(RallyScreen, AGhostRaceComparesEachActWithTheGhost) {
  const Replay ghost = pilotedRun({findGame("runner", Mode::Rally), Mode::Rally, 5}, Skill::Hard);
  open();
  app->state().open<PracticeScreen>(app->state(), PracticePlan::against(ghost));
  frameTime = 100ms;
  wait(50s);
  EXPECT_THAT(platform.announcements, Contains(ContainsRegex("Act 2: .* s behind the ghost")));
  EXPECT_THAT(namesOf(Role::Group), Contains("2nd of 2"));
}

TEST_F(RallyScreen, WithReducedMotionACrashShakesNothing) {
  usePhone();
  for (const bool calm : {false, true}) {
    platform.page->asksForLessMotion = calm;
    start("runner", {}, {.name = calm ? "Calm" : "Lively"});
    while (status().crashes == 0) frame();
    // The first shape is the sky, whose middle is the horizon.
    const float horizon = frame().vertices.at(2).position.y;
    EXPECT_EQ(frame().vertices.at(2).position.y == horizon, calm);
  }
}

}  // namespace
}  // namespace arcade::test
