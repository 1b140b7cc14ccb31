#include <gmock/gmock.h>

#include "client/view/games/rally_layout.hpp"
#include "client/view/ui/keys.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

class ChosenControls : public AppFixture {
 protected:
  static Settings withKey(GameControl control, const Key& key) {
    Settings settings{.name = "Red"};
    (key.isOnGamepad() ? settings.buttons : settings.keys).choose(control, key);
    return settings;
  }
  void hit(const std::string& code, const std::string& label = "") {
    act({pressOf({code, label})});
  }
  void openControls() {
    open();
    clickEach({"Options", "Controls"});
  }
  void start(const Settings& chosen, const msg::Create& create) {
    open(chosen, create);
    press(Command::Confirm);
    for (waitFor(Screen::Race); race().clock() < 0;) frame();
  }
  Settings& settings() { return app->state().settings(); }
  const Lane& lane() { return race().own()->present(); }
};

TEST_F(ChosenControls, ALineTakesTheNextKeyOrButtonAndCanBeReset) {
  openControls();
  click("Action: Space, A");
  hit("KeyM", "M");
  EXPECT_FALSE(settings().muted);
  click("Action: M, A");
  hit("PadB", "B");
  EXPECT_NE(findControl("Action: M, B"), nullptr);
  clickEach({"More sensitive", "Reset the controls"});
  EXPECT_EQ(settings(), Settings{.name = "Red"});
}

TEST_F(ChosenControls, AKeyThatIsTakenIsExchanged) {
  openControls();
  click("Boost: Shift, RB");
  hit("Space", " ");
  EXPECT_NE(findControl("Boost: Space, RB"), nullptr);
  EXPECT_NE(findControl("Action: Shift, A"), nullptr);
}

TEST_F(ChosenControls, TheKeysOfTheMenuCancelAndCannotBeChosen) {
  openControls();
  for (const Key& key : {Key{"Escape"}, Key{"PadStart", "Start"}, Key{"Tab"}}) {
    click("Action: Space, A");
    hit(key.code, key.label);
    EXPECT_NE(findControl("Action: Space, A"), nullptr) << key.code;
  }
}

TEST_F(ChosenControls, OnlyTheChosenKeyPlaysAndThePromptNamesIt) {
  start(withKey(GameControl::Action, {"KeyM", "M"}), {"runner", Mode::Rally});
  hit("Space", " ");
  hit("ArrowUp");
  EXPECT_TRUE(lane().as<RunnerRally>().grounded());
  hit("KeyM", "M");
  EXPECT_FALSE(lane().as<RunnerRally>().grounded());
  EXPECT_FALSE(settings().muted);
  wait(10s);
  EXPECT_THAT(platform.announcements, testing::Contains("M to jump"));
}

TEST_F(ChosenControls, AHeldKeySteersAndTheOthersKeepTheirSecondKeys) {
  start(withKey(GameControl::Left, {"KeyJ", "J"}), {"shooter"});
  for (const auto& [code, move] :
       {std::pair{"KeyJ", -1}, {"ArrowLeft", 0}, {"KeyD", 1}, {"KeyA", 0}}) {
    held.keysHeld = {code};
    wait(100ms);
    EXPECT_EQ(lane().steering().value, move) << code;
  }
}

TEST_F(ChosenControls, AButtonThatWentBackPlaysAndStartStillOpensTheMenu) {
  start(withKey(GameControl::Boost, {"PadB", "B"}), {"runner", Mode::Rally});
  hit("PadB", "B");
  EXPECT_EQ(findControl("Back to the race"), nullptr);
  hit("PadStart", "Start");
  EXPECT_NE(findControl("Back to the race"), nullptr);
  hit("PadB", "B");
  EXPECT_EQ(findControl("Back to the race"), nullptr);
}

TEST_F(ChosenControls, SensitivityScalesAFingersDrag) {
  start({.name = "Red"}, {"breakout"});
  held.touch = true;
  const auto travel = [this](int percent) {
    settings().steeringPercent = percent;
    const Milli before = lane().position().x;
    held.dragged = 30;
    frame();
    held.dragged = 0;
    wait(300ms);
    return pixels(lane().position().x - before);
  };
  const float usual = travel(100);
  EXPECT_GT(usual, 20);
  EXPECT_NEAR(travel(200), 2 * usual, 2);
}

TEST_F(ChosenControls, SwappedPadsSlideUnderTheOtherThumb) {
  sizePx = leastLayout(Form::Upright);
  held.touch = true;
  start({.name = "Red", .swapsPads = true}, {"runner", Mode::Rally});
  const RallyLayout usual(*race().course().game, {0, 0, sizePx.x, sizePx.y}, Form::Upright);
  held.holds = {{sizePx.x - usual.duckPad.x - 10, usual.duckPad.centre().y}};
  ASSERT_FALSE(usual.duckPad.inset(-4).contains(held.holds[0]));
  act({Click{held.holds[0]}});
  EXPECT_EQ(lane().as<RunnerRally>().stance, RunnerRally::Stance::Sliding);
}

TEST(ChosenControlsInSettings, AreKeptAndMustGiveEachControlItsOwnKey) {
  Settings settings{.swapsPads = true, .steeringPercent = 140};
  settings.keys.choose(GameControl::Duck, {"Semicolon", "Ö"});
  settings.buttons.choose(GameControl::Action, {"PadRT", "RT"});
  EXPECT_EQ(*parseSettings(encodeSettings(settings)), settings);
  for (const char* file :
       {R"({"keys": {"boost": {"code": "Space", "label": "Space"}}})",
        R"({"keys": {"left": {"code": "Escape", "label": "Esc"}}})", R"({"steering_percent": 0})"})
    EXPECT_FALSE(parseSettings(file)) << file;
}

}  // namespace
}  // namespace arcade::test
