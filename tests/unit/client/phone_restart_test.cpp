// What a phone shows of a build-off whose server dies, and comes back from its latest save.

#include <gmock/gmock.h>

#include "tests/support/saved_bytes.hpp"
#include "tests/unit/client/app_fixture.hpp"
#include "tests/unit/client/placements.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// The build-off begins on `first`, and the fixture's own server is the process that comes next.
class PhoneThroughRestart : public AppFixture {
 protected:
  PhoneThroughRestart() : AppFixture({.clockId = "next"}) {
    frameTime = 100ms;
    platform.page.emplace().phone = true;
    sizePx = {360, 640};
    path.leadTo("", firstPath);
  }
  // Its link is one of `firstPath`'s.
  void TearDown() override { app.reset(); }

  /// Draws only the last frame, and notes each screen on the way.
  void runUntil(const std::function<bool()>& done, Micros step = 20ms) {
    for (const Micros end = server.now() + 2min; !done(); app->idle(server.now())) {
      if (server.now() > end) throw std::runtime_error("stuck on " + base());
      if (screens.empty() || screens.back() != base()) screens.push_back(base());
      server.runUntil(server.now() + step);
      first.runUntil(server.now());
      firstPath.deliver();
      path.deliver();
    }
    frame();
  }
  void runTo(std::string_view screen) {
    runUntil([&] { return base() == screen; });
  }
  std::string base() { return std::string(app->state().navigator().base()->name().source); }

  void startBuilding(int rounds) {
    open({.name = "Red"}, msg::Create{"runner", Mode::Rally});
    runTo(Screen::Lobby);
    session().request(msg::BuildOff{"runner", rounds});
    runUntil([this] { return !session().hand().empty(); });
  }
  void startRound(int rounds) {
    startBuilding(rounds);
    session().request(msg::Begin{});
    runUntil([this] { return session().midRace() && race().clock() > 30; });
  }
  void save() {
    saved_ = bytesOf(first.hub().rooms().find(session().room()->code)->save(first.now()));
  }
  /// Returns once the phone has heard all from the next process. Every frame is drawn.
  void restart() {
    const std::string code = session().room()->code;
    server.hub().roomClaimed({code, server::loadSavedRoom(code, saved_.state, saved_.log), 2, 1},
                             server.now());
    firstPath.cut(1h, false);
    path.leadTo("", path);
    frame();
    ASSERT_EQ(session().status(), Session::Status::Reconnecting);
    wait(1500ms);
    ASSERT_EQ(session().status(), Session::Status::Online);
  }
  const LiveBuildOff& live() { return *session().room()->buildOff; }

  FakeServer first{2, {.clockId = "first"}};
  FakePath firstPath{first, {.roundTrip = 20ms, .jitter = 80ms}};
  std::vector<std::string> screens;

 private:
  SavedBytes saved_;
};

TEST_F(PhoneThroughRestart, APieceThatIsHeldCanStillBePlaced) {
  startBuilding(2);
  press(Command::Action);
  save();
  restart();
  click("Place it");
  EXPECT_EQ(live().pieces.size(), 1U);
}

TEST_F(PhoneThroughRestart, APieceThatWasNotSavedIsBackInTheHand) {
  startBuilding(2);
  save();
  session().place(placementFor(*session().room(), session().hand()[0], 50));
  runUntil([this] { return !live().pieces.empty(); });
  frame();
  restart();
  EXPECT_THAT(session().building().answers, IsEmpty());
  EXPECT_THAT(namesOf(Role::Paragraph), Contains("Drag one piece onto the course."));
  press(Command::Action);
  press(Command::Action);
  EXPECT_EQ(live().pieces.size(), 1U);
}

TEST_F(PhoneThroughRestart, ARaceThatWasNotSavedGoesBackToBuilding) {
  startBuilding(2);
  save();
  session().request(msg::Begin{});
  runTo(Screen::Race);
  restart();
  EXPECT_EQ(app->screen(), "Building");
  EXPECT_EQ(std::ssize(session().hand()), build_off::kHandSize);
}

TEST_F(PhoneThroughRestart, NoScreenFlashesUpBetweenBuildingAndTheRace) {
  startBuilding(2);
  screens.clear();
  session().request(msg::Begin{});
  bool startCameLate = false;
  runUntil(
      [&] {
        startCameLate |= session().room()->phase == Phase::Countdown && !session().race();
        return session().midRace();
      },
      1ms);
  ASSERT_TRUE(startCameLate);
  EXPECT_THAT(screens, ElementsAre("Building"));
}

TEST_F(PhoneThroughRestart, ARaceGoesOnToItsPoints) {
  startRound(2);
  save();
  restart();
  EXPECT_EQ(app->screen(), Screen::Race);
  EXPECT_TRUE(race().own() && race().start().buildOff);
  skipTo("Points");
  EXPECT_EQ(live().points.size(), 1U);
}

TEST_F(PhoneThroughRestart, AnOutcomeStaysAndLeadsToTheNextRound) {
  startRound(2);
  runTo("Points");
  save();
  restart();
  ASSERT_EQ(app->screen(), "Points");
  click("Start now");
  EXPECT_EQ(app->screen(), "Building");
  EXPECT_EQ(live().round, 2);
}

TEST_F(PhoneThroughRestart, APodiumStays) {
  startRound(1);
  runTo("Podium");
  save();
  restart();
  ASSERT_EQ(app->screen(), "Podium");
  click("Play again");
  EXPECT_EQ(app->screen(), "Building");
}

TEST_F(PhoneThroughRestart, APodiumThatWasNotSavedIsRacedForAgain) {
  startRound(1);
  save();
  runTo("Podium");
  restart();
  EXPECT_EQ(app->screen(), Screen::Race);
  skipTo("Points");
  click("Next");
  EXPECT_EQ(app->screen(), "Podium");
}

}  // namespace
}  // namespace arcade::test
