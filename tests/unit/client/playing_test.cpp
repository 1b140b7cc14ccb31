#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

class Playing : public AppFixture {
 protected:
  LaneView own() { return race().view().lanes.at(*race().view().ownLane); }
};

class AtFrameRate : public Playing, public testing::WithParamInterface<int> {};

TEST_P(AtFrameRate, TheGameRunsAtOneSpeedAndMovesOnEveryFrame) {
  frameTime = Micros{1'000'000 / GetParam()};
  startRacing();
  const float pixelsPerFrame = 300.0F / static_cast<float>(GetParam());
  wait(1s);
  for (float x = own().position().x; race().clock() < 180;) {
    frame();
    const float before = std::exchange(x, own().position().x);
    ASSERT_NEAR(x - before, pixelsPerFrame, pixelsPerFrame * 0.06F) << race().clock();
  }
}

TEST_P(AtFrameRate, AJumpIsTheSameJump) {
  frameTime = Micros{1'000'000 / GetParam()};
  startRacing();
  frame({KeyPress{}});
  const Tick pressedOn = race().own()->present().tick() + 1;
  for (; race().clock() < pressedOn + 44; frame()) {
    const Tick n = race().own()->present().tick() - pressedOn + 1;
    ASSERT_EQ(race().own()->present().position().y, n * (18'000 - 400 * n));
  }
  waitFor(Screen::Results);
  EXPECT_EQ(storedInputs(), (std::vector<Input>{{pressedOn, InputKind::Press}}));
}

INSTANTIATE_TEST_SUITE_P(FramesPerSecond, AtFrameRate, testing::Values(30, 60, 144, 240));

TEST_F(Playing, APressShowsOnTheFrameThatReadsIt) {
  startRacing();
  wait(500ms);
  ASSERT_EQ(own().position().y, 0);
  frame({KeyPress{}});
  EXPECT_EQ(own().after.position().y, 17'600);
}

TEST_F(Playing, TwoPressesWithinOneFrameAreTwoActions) {
  startRacing();
  frame({KeyPress{}, Click{}});
  waitFor(Screen::Results);
  ASSERT_EQ(storedInputs().size(), 2U);
  EXPECT_EQ(storedInputs()[1].tick, storedInputs()[0].tick + 1);
}

TEST_F(Playing, AKeyThatIsStillHammeredDoesNotStartARematch) {
  startRacing();
  waitFor(Screen::Results);
  press(Command::Action);
  EXPECT_EQ(app->screen(), Screen::Results);
  wait(1s);
  press(Command::Action);
  EXPECT_EQ(app->screen(), Screen::Race);
}

TEST_F(Playing, AWindowThatWasHiddenForHalfAMinuteIsBackInThePresentAtOnce) {
  startRacing({"runner", Mode::Sprint});
  for (const Micros end = server.now() + 30s; server.now() < end; app->idle(server.now())) {
    server.advance(1s);
    path.deliver();
  }
  frame();
  EXPECT_EQ(session().status(), Session::Status::Online);
  EXPECT_NEAR(own().time(), ticksIn(server.now() - race().start().startsAtMs * 1ms), 60);
  wait(1s);
  EXPECT_NEAR(own().time(), ticksIn(server.now() - race().start().startsAtMs * 1ms), 2);
}

}  // namespace
}  // namespace arcade::test
