#include <gtest/gtest.h>

#include "client/platform/browser/controls.hpp"
#include "client/view/ui/gamepad.hpp"
#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

Command commandIn(const InputEvent& event) { return std::get<KeyPress>(event).command; }
InputFrame takeForGame(Controls& controls) { return asGameInput(controls.take(), {}); }

TEST(BrowserControls, AHeldKeyIsOnePressHoweverOftenItRepeats) {
  Controls controls;
  for (int repeat = 0; repeat < 3; ++repeat)
    EXPECT_TRUE(controls.keyDown("Space", " ", false, "Space"));
  const InputFrame input = takeForGame(controls);
  ASSERT_EQ(input.events.size(), 1);
  EXPECT_EQ(commandIn(input.events[0]), Command::Action);
  EXPECT_TRUE(input.actionHeld);

  controls.keyUp("Space", "Space");
  EXPECT_FALSE(takeForGame(controls).actionHeld);
}

TEST(BrowserControls, KeysThatTheGameHasNoUseForAreLeftToTheBrowser) {
  Controls controls;
  EXPECT_FALSE(controls.keyDown("F5", "", false, "F5"));
  EXPECT_TRUE(controls.take().events.empty());
  controls.keyDown("Tab", "", true, "Tab");
  EXPECT_EQ(commandIn(controls.take().events.at(0)), Command::Previous);
}

TEST(BrowserControls, ATapBetweenTwoFramesStillCounts) {
  Controls controls;
  controls.point(10, 20);
  controls.press(1);
  controls.drag(3);
  controls.drag(4);
  controls.release(1);
  const InputFrame input = takeForGame(controls);
  EXPECT_EQ(std::get<Click>(input.events.at(0)).at, (Vec{10, 20}));
  EXPECT_EQ(input.dragged, 7);
  EXPECT_EQ(controls.take().dragged, 0);
}

TEST(BrowserControls, ARightClickTheWheelAndShortcutsCountOnce) {
  Controls controls;
  controls.holdRight(true);
  controls.holdRight(false);
  controls.turnWheel(1);
  controls.turnWheel(0.5F);
  controls.shortcut('z', true);
  controls.keyDown("Delete", "", false, "Delete");
  const InputFrame input = controls.take();
  EXPECT_TRUE(input.rightHeld);
  EXPECT_EQ(input.wheel, 1.5F);
  EXPECT_EQ(commandIn(input.events.at(0)), Command::Redo);
  EXPECT_EQ(commandIn(input.events.at(1)), Command::Erase);
  const InputFrame next = controls.take();
  EXPECT_FALSE(next.rightHeld);
  EXPECT_EQ(next.wheel, 0);
}

TEST(BrowserControls, LosingTheFocusLetsGoOfEverything) {
  Controls controls;
  controls.keyDown("KeyA", "A", false, "KeyA");
  controls.press(1);
  EXPECT_EQ(takeForGame(controls).move, -1);
  controls.releaseAll();
  const InputFrame input = takeForGame(controls);
  EXPECT_EQ(input.move, 0);
  EXPECT_FALSE(input.actionHeld);
}

TEST(BrowserControls, AGamepadIsReadInTheStandardLayout) {
  constexpr unsigned kSouth = 1U << 0U;
  constexpr unsigned kRight = 1U << 15U;
  Controls controls;
  controls.setGamepad(2, 7, kSouth | kRight, 0, 0);
  InputFrame input = controls.take();
  Gamepad().readFirst(input);
  input = asGameInput(input, {});
  EXPECT_TRUE(input.actionHeld);
  EXPECT_EQ(input.move, 1);
}

}  // namespace
}  // namespace arcade::client
