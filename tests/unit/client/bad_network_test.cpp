#include "client/core/practice.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;
using Status = Session::Status;

class BadNetwork : public AppFixture {
 protected:
  double serverClock() { return ticksIn(server.now() - race().start().startsAtMs * 1ms); }
  Tick pressNow() {
    frame({KeyPress{}});
    return race().own()->present().tick() + 1;
  }
  /// A rival in the client's room, who keeps a sprint going.
  Visitor& addRival() {
    Visitor& rival = greet({"Blue"});
    rival.send(msg::Join{session().room()->code});
    return rival;
  }
};

TEST_F(BadNetwork, ABreakIsMendedMidRaceAndEachPressCountsOnce) {
  startRacing({"runner", Mode::Sprint});
  // The first reaches the server unanswered, the second is lost, and the third is never sent.
  const Tick first = pressNow();
  server.runUntil(server.now() + 11ms);
  path.deliver();
  const Tick second = pressNow();
  path.cut(0s, false);
  const Tick third = pressNow();
  EXPECT_EQ(session().status(), Status::Reconnecting);
  EXPECT_TRUE(session().weakConnection());

  wait(1s);
  EXPECT_EQ(session().status(), Status::Online);
  EXPECT_EQ(race().own()->corrections(), 0);
  app->state().leaveRoom();
  wait(1s);
  EXPECT_EQ(storedInputs(), (std::vector<Input>{{first}, {second}, {third}}));
}

TEST_F(BadNetwork, RetriesBackOffAndKeepTheSeatForAMinute) {
  open({.name = "Red"}, msg::Quick{"runner"});
  path.cut(50s, false);
  wait(5s);
  const int early = session().reconnectAttempts();
  wait(24s);
  const int middle = session().reconnectAttempts();
  wait(16s);
  EXPECT_GE(early, 4);
  EXPECT_NEAR(middle - early, 23, 2) << "one try a second, while it may be a restart";
  EXPECT_NEAR(session().reconnectAttempts() - middle, 5, 1) << "then one in four seconds";
  wait(10s);
  EXPECT_EQ(session().status(), Status::Online);
  EXPECT_EQ(app->screen(), Screen::Results);

  path.cut(70s, false);
  waitFor(Screen::Home);
  wait(1s);
  EXPECT_EQ(platform.warnings.back(),
            "You are connected again, but your seat in the room is gone.");
}

TEST_F(BadNetwork, ItKeepsTryingForAsLongAsARestartedServerWouldWait) {
  open({.name = "Red"}, msg::Quick{"runner"});
  frameTime = 250ms;
  path.cut(1h, false);
  wait(limits::kRestartHold - 5s);
  EXPECT_EQ(session().status(), Status::Reconnecting);
  waitFor(Screen::Home);
  EXPECT_EQ(platform.warnings.back(), "Lost the connection to http://fake: the network is down.");
}

TEST_F(BadNetwork, APlayerWhoPressesOnIntoARestartsPauseDoesNotLeave) {
  startRacing({"runner", Mode::Sprint});
  // The room is paused, and its last save is not confirmed.
  server.setStoreStalled(true);
  server.hub().drain(server.now());
  server.hub().handover().handOverAll(server.now());
  for (int presses = 0; presses < 10; ++presses) act({KeyPress{}, KeyPress{Command::Confirm}});
  EXPECT_EQ(app->screen(), "Paused");
  wait(3s);
  click("Leave the room");
  EXPECT_EQ(app->screen(), Screen::Home);
}

TEST_F(BadNetwork, AHostKeepsTryingForAsLongAsTheRoomIsHeld) {
  open({.name = "Red"}, msg::Create{"runner"});
  frameTime = 250ms;
  path.cut(limits::kHostSeatHold - 30s, false);
  wait(limits::kHostSeatHold - 20s);
  EXPECT_EQ(session().status(), Status::Online);
  EXPECT_EQ(app->screen(), Screen::Lobby);

  path.cut(limits::kHostSeatHold + 1min, false);
  wait(limits::kHostSeatHold + 20s);
  EXPECT_EQ(app->screen(), Screen::Home);
}

TEST_F(BadNetwork, OneThatGoesSilentIsNoticedAndReplaced) {
  startRacing({"runner", Mode::Sprint});
  path.cut(1s, true);
  wait(3500ms);
  EXPECT_TRUE(session().weakConnection());
  wait(6s);
  EXPECT_EQ(session().status(), Status::Online);
  EXPECT_FALSE(session().weakConnection());
  EXPECT_NEAR(race().own()->settled().tick(), serverClock() - 60, 35);
}

TEST_F(BadNetwork, ARestartedClientResumesItsRace) {
  startRacing({"runner", Mode::Sprint});
  const Tick before = pressNow();
  wait(3s);
  open(platform.saved);
  ASSERT_EQ(app->screen(), Screen::Race);
  EXPECT_NEAR(race().own()->present().tick(), serverClock(), 2);
  const Tick after = pressNow();
  wait(1s);
  app->state().leaveRoom();
  wait(1s);
  EXPECT_EQ(storedInputs(), (std::vector<Input>{{before}, {after}}));
}

TEST_F(BadNetwork, APlayerWhoWasPutOutMeanwhileComesBackWatching) {
  open({.name = "Red"}, msg::Create{"runner"});
  Visitor& rival = addRival();
  makeReady({&rival});
  press(Command::Confirm);
  const std::string code = session().room()->code;
  app.reset();
  path.deliver();
  playWell(rival, 6);
  open(platform.saved);
  EXPECT_EQ(platform.title, "Arcade - " + code + " - Watching");
}

TEST_F(BadNetwork, ALatePressIsCorrectedSmoothlyUnderAWeakSign) {
  startRacing({"runner", Mode::Sprint});
  wait(2s);
  EXPECT_FALSE(session().weakConnection());
  path.stall(800ms);
  const Tick stamped = pressNow();
  const auto height = [this] { return race().view().lanes.front().position().y; };
  for (float y = height(); race().clock() < stamped + 90;) {
    frame();
    const float before = std::exchange(y, height());
    ASSERT_NEAR(y, before, 36) << "twice the speed of a jump, at most";
  }
  EXPECT_EQ(race().own()->lateInputs(), 1);
  EXPECT_GE(race().own()->corrections(), 1);
  EXPECT_TRUE(session().weakConnection());
  wait(5s);
  EXPECT_FALSE(session().weakConnection());
}

TEST_F(BadNetwork, TheClocksAgreeAgainAfterTheServerStalls) {
  startRacing({"runner", Mode::Sprint});
  wait(1500ms);
  // Pings wait in the stalled server's sockets, and are answered late.
  for (const Micros end = server.now() + 2s; server.now() < end; app->idle(server.now()))
    server.stall(50ms);
  for (const Micros end = server.now() + 5s; server.now() < end; frame())
    ASSERT_NEAR(race().clock(), serverClock(), 1);
  EXPECT_NEAR(race().own()->settled().tick(), serverClock() - 60, 35);
}

TEST(ClockSync, FollowsAClockThatIsHalfAPercentOffForAnHour) {
  for (const int perMille : {995, 1005}) {
    ClockSync clock;
    const auto local = [perMille](Micros server) { return 77h + server * perMille / 1000; };
    for (Micros now = 1s; now < 1h; now += 20ms) {
      if (now % 2s == 1s) clock.sample(local(now - 100ms), now - 50ms, local(now));
      clock.update(local(now), now > 1s);
      ASSERT_LT(std::chrono::abs(clock.serverTime(local(now)) - now), 20ms) << perMille;
    }
  }
}

TEST(ClockSync, TheFirstSampleCountsBeforeTheNextUpdate) {
  ClockSync clock;
  clock.sample(77h, 5s, 77h + 100ms);
  clock.guess(5s, 77h + 100ms);
  EXPECT_EQ(clock.serverTime(77h + 100ms), 5050ms);
}

class Watching : public BadNetwork {};

TEST_F(Watching, ASpectatorSeesThePresentWithinASecond) {
  Visitor& red = create({"Red"}, {"runner", Mode::Sprint});
  makeReady({&red});
  runToTick(red, 1000);
  open({.name = "Eye"}, msg::Join{red.room().code, true});
  wait(600ms);
  ASSERT_EQ(app->screen(), Screen::Race);
  EXPECT_NEAR(race().view().lanes.front().time(), serverClock() - 30, 30);
}

TEST_F(Watching, TheStandingsDoNotFavourWhoseInputsArriveFirst) {
  open({.name = "Red"}, msg::Create{"runner", Mode::Sprint});
  Visitor& rival = addRival();
  makeReady({&rival});
  press(Command::Confirm);
  // The rival makes the very same presses, and each reaches the server 400 ms later.
  std::deque<Tick> underWay;
  for (; race().clock() < 1200;) {
    if (race().clock() >= 0 && intentOf(race().own()->present(), {}).presses > 0) {
      underWay.push_back(pressNow());
    } else {
      frame();
    }
    if (!underWay.empty() && serverClock() >= underWay.front() + 24) {
      rival.press(underWay.front());
      underWay.pop_front();
    }
    const std::vector<Standing> standings = race().view().standings;
    for (const Standing& standing : standings) {
      ASSERT_EQ(standing.place, 1) << race().clock();
      ASSERT_EQ(standing.progress, standings.front().progress) << race().clock();
    }
  }
  EXPECT_GT(race().view().standings.front().progress, px(5000));
  EXPECT_GT(race().own()->present().run().score, 5);
}

TEST_F(Watching, TheStandingsNeverStepBack) {
  open({.name = "Red"}, msg::Create{"runner", Mode::Sprint});
  Visitor& rival = addRival();
  makeReady({&rival});
  press(Command::Confirm);
  Milli progress = 0;
  // The presses' relays come at every point of the server's twelve-tick batches.
  for (int frames = 0; race().clock() < 900; ++frames) {
    frame();
    if (serverClock() > 0 && frames % 17 == 0) rival.press(static_cast<Tick>(serverClock()));
    const Milli leading = race().view().standings.front().progress;
    ASSERT_GE(leading, std::exchange(progress, leading)) << race().clock();
  }
  EXPECT_GT(progress, px(2000));
}

}  // namespace
}  // namespace arcade::test
