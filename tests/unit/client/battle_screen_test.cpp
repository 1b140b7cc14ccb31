// A battle as its player sees and hears it.

#include <gmock/gmock.h>

#include "client/core/practice.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ContainsRegex;

class BattleScreen : public AppFixture {
 protected:
  void start(int bots, Skill skill) {
    open({.name = "Red"}, msg::Create{"runner", Mode::Battle, 100});
    for (int bot = 0; bot < bots; ++bot) session().request(msg::AddBot{skill});
    press(Command::Confirm);
    for (waitFor(Screen::Race); race().clock() < 0;) frame();
  }

  /// Presses the keys that the hard autopilot would, but for boost.
  template <class Done>
  void playUntil(Done done) {
    while (!done() && !race().own()->present().over()) {
      Lane next = race().own()->present();
      const auto waiting = race().own()->unstepped();
      next.step(waiting.first(std::ranges::count(waiting, next.tick() + 1, &Input::tick)));
      const Intent intent = intentOf(next, {});
      held.move = std::min<int>(intent.steering.value, 0);
      frame(std::vector<InputEvent>(intent.presses, KeyPress{Command::Action}));
    }
    held.move = 0;
  }
  bool heard(Sound sound) const { return std::ranges::count(platform.sounds, sound) > 0; }
};

TEST_F(BattleScreen, TellsOfAttacksWithTheirSendersAndOfTheLastTenTheLastTwoAndTheWin) {
  start(13, Skill::Easy);
  EXPECT_THAT(namesOf(Role::Group), Contains("14 left, 3 lives"));
  playUntil([this] { return heard(Sound::Climax); });
  const StemGains beforeLastTen = platform.musicGains;
  playUntil([this, end = race().clock() + 30] { return race().clock() > end; });
  EXPECT_GT(platform.musicGains[2], 3 * beforeLastTen[2]);
  playUntil([] { return false; });
  waitFor(Screen::Results);

  for (const char* call :
       {R"((Spikes|Sandstorm|Gale) from .*\(easy\))", " sent to ", " hit ", " blocked!",
        "Knocked out ", "Last ten!", "Last two!", "You win! The last one standing"})
    EXPECT_THAT(platform.announcements, Contains(ContainsRegex(call)));
  EXPECT_TRUE(heard(Sound::Warning) && heard(Sound::Block) && heard(Sound::KnockOut));
  EXPECT_EQ(race().own()->corrections(), 0);
}

TEST_F(BattleScreen, SomeoneWhoIsOutIsNotCheeredForTheLastTen) {
  start(13, Skill::Hard);
  waitFor(Screen::Results);
  EXPECT_THAT(platform.announcements, testing::Not(Contains("Last ten!")));
  EXPECT_FALSE(heard(Sound::Climax));
}

TEST_F(BattleScreen, InACrowdOnlyAFewRivalsAreFollowed) {
  start(60, Skill::Medium);
  wait(1s);
  const RaceView view = race().view();
  EXPECT_EQ(std::ranges::count(view.lanes, true, &LaneView::followed), 5);
  EXPECT_EQ(view.standings.size(), 61U);
}

TEST_F(BattleScreen, WhoeverIsOutIsToldTheirPlaceAndThenWatchesSomeoneElse) {
  Visitor& host = create({.name = "Host", .stateHz = 0}, {"flappy", Mode::Battle, 100});
  for (int bot = 0; bot < 20; ++bot) host.send(msg::AddBot{Skill::Hard});
  open({.name = "Red"}, msg::Join{host.room().code});
  makeReady({&host});
  press(Command::Confirm);
  waitFor(Screen::Race);
  // The host flies as a bot would, to keep the battle going.
  Lane lane(host.course());
  const auto hostFliesFor = [&](Tick ticks) {
    for (const Tick end = lane.tick() + ticks; lane.tick() < end && !lane.over(); frame()) {
      if (lane.tick() >= clockOf(host)) continue;
      std::vector<Input> inputs = lane.inputsBy({.keepsToSafeLine = true});
      std::erase_if(inputs, [](const Input& it) { return !it.isPress(); });
      if (!inputs.empty()) host.press(lane.tick() + 1);
      lane.step(inputs);
    }
  };
  while (!race().own()->present().over()) hostFliesFor(10);
  hostFliesFor(360);
  EXPECT_THAT(platform.announcements, Contains(testing::StartsWith("22nd of 22")));
  EXPECT_THAT(namesOf(Role::Paragraph), Contains(testing::StartsWith("You are out. Watching ")));
  EXPECT_NE(findControl("React: Cheer"), nullptr);
}

}  // namespace
}  // namespace arcade::test
