#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// Red hosts and speaks JSON. Blue has the rules, and so gets binary frames.
class Race : public RoomFixture {
 protected:
  void begin() { makeReady({&red, &blue}); }

  std::vector<msg::Results::Standing> finish() {
    runToPhase(red, Phase::Results);
    return red.last<msg::Results>().standings;
  }

  std::vector<Relay> relaysToBlue() const {
    std::vector<Relay> relays;
    for (const Update& update : blue.updates()) {
      relays.insert(relays.end(), update.relays.begin(), update.relays.end());
    }
    return relays;
  }

  Visitor& red = create({"Red"});
  Visitor& blue = join(red, asBinaryClient({"Blue"}));
};

TEST_F(Race, BeginsThreeSecondsAfterEveryoneIsReady) {
  makeReady({&red});
  red.send(msg::Ready{false});
  makeReady({&blue});
  EXPECT_EQ(red.room().phase, Phase::Lobby);

  makeReady({&red});
  EXPECT_EQ(red.last<msg::Start>().startsInMs, 3000);
  EXPECT_EQ(red.course(), blue.course());
  EXPECT_EQ(red.send(msg::Ready{false}), "wrong_phase");
  server.advance(3s - timeOfTick(1) + 1ms);
  EXPECT_EQ(red.room().phase, Phase::Countdown);
  server.tick();
  EXPECT_EQ(red.room().phase, Phase::Racing);
}

TEST_F(Race, JsonClientsGetTwentyStatesASecondAndOthersOneUpdate) {
  begin();
  runToTick(red, 60);
  const std::size_t states = red.states().size();
  const std::size_t updates = blue.updates().size();
  runToTick(red, 120);
  EXPECT_EQ(red.states().size() - states, 20U);
  EXPECT_THAT(red.states().back(), HasSubstr(R"("tick":120,"players":[{"id":")" + red.id() +
                                             R"(","x":600,"y":0,"score":0,"alive":true)"));
  EXPECT_EQ(blue.updates().size() - updates, 1U);
  EXPECT_EQ(blue.updates().back().settledTick, 60);
  EXPECT_THAT(blue.states(), IsEmpty());
  EXPECT_THAT(red.updates(), IsEmpty());
}

TEST_F(Race, ResultsAreWhatTheStoredInputsGiveOffline) {
  begin();
  const std::vector<Input> presses = playWell(red, 5);
  const auto standings = finish();
  const Replay run = storedRunOf(red);
  EXPECT_EQ(run.inputs, presses);
  EXPECT_TRUE(verify(run));
  EXPECT_GT(run.score, 5);

  ASSERT_THAT(standings, SizeIs(2));
  EXPECT_THAT(standings[0], testing::FieldsAre(Racer{red.id(), "Red", 0}, 1, run.score, run.ticks,
                                               Outcome::Crashed, run.id, std::nullopt, std::nullopt,
                                               std::nullopt, std::nullopt));
  EXPECT_EQ(standings[1].place, 2);
  EXPECT_EQ(standings[1].replay, storedRunOf(blue).id);
}

TEST_F(Race, EqualResultsShareAPlaceAndWinsAreTalliedOverRematches) {
  const auto wins = [this] {
    return std::pair(red.room().players.at(0).wins, red.room().players.at(1).wins);
  };
  begin();
  EXPECT_EQ(finish().at(1).place, 1);
  EXPECT_EQ(wins(), std::pair(0, 0)) << "nobody was beaten";

  for (int rematch = 1; rematch <= 2; ++rematch) {
    const Course before = red.course();
    makeReady({&red});
    EXPECT_EQ(red.room().phase, Phase::Results);
    makeReady({&blue});
    EXPECT_NE(red.course(), before);
    playWell(red, 1);
    finish();
    EXPECT_EQ(wins(), std::pair(rematch, 0));
  }
}

TEST_F(Race, APressCountsOnItsOwnTickUntilThatIsSettled) {
  begin();
  runToTick(red, 100);
  EXPECT_EQ(red.press(71), 71);
  server.advance(50ms);
  EXPECT_THAT(relaysToBlue(), ElementsAre(Relay{0, Input{71}}));
  EXPECT_EQ(red.press(103), 103);
  server.advance(50ms);
  EXPECT_THAT(relaysToBlue(), SizeIs(2));
}

TEST_F(Race, LatePressesTakeTheFirstFreeTicksInOrder) {
  begin();
  runToTick(red, 100);
  EXPECT_EQ(red.press(72), 72);
  EXPECT_EQ(red.press(10), 71);
  EXPECT_EQ(red.press(70), 73);
  EXPECT_EQ(red.press(71), 74);
  EXPECT_THAT(red.all<msg::Error>(), IsEmpty());
}

TEST_F(Race, APressOverASecondLaterStillIsDroppedAndReported) {
  begin();
  runToTick(red, 100);
  EXPECT_EQ(red.press(9), std::nullopt);
  EXPECT_EQ(red.last<msg::Error>().code, ErrorCode::InputTooLate);
  blue.send(encode(InputBatch{1, {{9}}}));
  finish();
  EXPECT_THAT(relaysToBlue(), ElementsAre(Relay{1})) << "only its sender is told";
  EXPECT_THAT(storedRunOf(red).inputs, IsEmpty());
}

TEST_F(Race, APressCountsOnceHoweverOftenAndLateItIsRepeated) {
  begin();
  runToTick(red, 20);
  EXPECT_EQ(red.press(20), 20);
  for (Tick tick = 20; tick < 150; ++tick) {
    runToTick(red, tick);
    EXPECT_EQ(red.press(20), std::nullopt) << "repeated on tick " << tick;
  }
  finish();
  EXPECT_THAT(storedRunOf(red).inputs, ElementsAre(Input{20}));
}

TEST_F(Race, NoInputCarriesOverIntoTheNextRace) {
  begin();
  runToTick(red, 200);
  EXPECT_EQ(red.press(250), 250) << "accepted, although the crash will come first";
  finish();
  EXPECT_EQ(red.press(260), std::nullopt);

  begin();
  EXPECT_EQ(red.press(100), std::nullopt);
  runToTick(red, 100);
  EXPECT_EQ(red.press(100, 1), std::nullopt);
  blue.send(encode(InputBatch{1, {{100}}}));
  EXPECT_EQ(red.press(101, 2), 101);
  finish();
  EXPECT_THAT(storedRunOf(red).inputs, ElementsAre(Input{101}));
  EXPECT_THAT(storedRunOf(blue).inputs, IsEmpty());
}

TEST_F(Race, NobodyRunsAheadOfTheClock) {
  begin();
  runToTick(red, 10);
  EXPECT_EQ(red.press(70), 70);
  EXPECT_EQ(red.press(71), std::nullopt);
  // Cut to 32 bits, this would be tick 20.
  red.send(msg::Play{.tick = (std::int64_t{1} << 32U) + 20, .action = true});
  EXPECT_EQ(red.last<msg::Ack>().counted, std::nullopt);
  runToTick(red, 12);
  EXPECT_THAT(red.states().back(), HasSubstr(red.id() + R"(","x":60,)"));
}

TEST_F(Race, NobodyActsForAnotherOrClaimsAScore) {
  Visitor& watcher = join(red, {"Watcher"}, true);
  begin();
  runToTick(red, 10);
  const Frame forged{R"({"type":"input","tick":10,"action":true,"lane":1,"score":999,"id":")" +
                     blue.id() + R"("})"};
  EXPECT_EQ(red.send(forged), "");
  EXPECT_EQ(watcher.send(forged), "not_racing");
  finish();
  EXPECT_THAT(storedRunOf(blue).inputs, IsEmpty());
  EXPECT_EQ(storedRunOf(red).score, storedRunOf(blue).score);
}

TEST_F(Race, APressThatWaitedOutAServerStallIsStillOnTime) {
  begin();
  runToTick(red, 50);
  server.stall(2s);
  server.tick();
  EXPECT_EQ(red.press(51), 51);
}

TEST_F(Race, ResultsWaitTwoSecondsForTheStoreAndReplaysFollow) {
  server.setStoreStalled(true);
  begin();
  while (server.runs().empty()) server.tick();
  const Micros endedAt = server.now();
  EXPECT_EQ(finish().at(0).replay, std::nullopt);
  EXPECT_EQ(server.now() - endedAt, 2s);

  begin();
  server.setStoreStalled(false);
  server.tick();
  ASSERT_THAT(red.all<msg::Stored>(), SizeIs(2));
  EXPECT_THAT(red.last<msg::Stored>(),
              testing::FieldsAre(blue.id(), storedRunOf(blue).id, 1, std::nullopt));
}

TEST_F(Race, IsUnrankedWhileTheStoreIsFull) {
  server.setStoreFull(true);
  begin();
  EXPECT_FALSE(red.last<msg::Start>().ranked);
  EXPECT_EQ(finish().at(0).replay, std::nullopt);
  EXPECT_THAT(server.runs(), IsEmpty());
}

TEST_F(Race, LeavingStoresTheRunAsItStands) {
  begin();
  runToTick(red, 50);
  blue.send(msg::Leave{});
  EXPECT_THAT(finish(), SizeIs(2));
  const Replay run = storedRunOf(blue);
  EXPECT_EQ(std::tuple(run.score, run.ticks, run.outcome), std::tuple(0, 50, Outcome::Stopped));
  EXPECT_TRUE(verify(run));
}

TEST_F(Race, EndsWithItsLastPersonAndMarksOrSkipsTheRunsOfBots) {
  red.send(msg::AddBot{Skill::Hard});
  Visitor& script = join(red, {.name = "Script", .bot = true});
  makeReady({&script});
  begin();
  playWell(script, 1);
  const auto standings = finish();
  ASSERT_THAT(standings, SizeIs(4));
  for (const auto& standing : standings) {
    EXPECT_EQ(standing.outcome, standing.racer.bot ? Outcome::Stopped : Outcome::Crashed);
  }
  ASSERT_THAT(server.runs(), SizeIs(3));
  for (const auto& run : server.runs()) EXPECT_EQ(run.bot, run.receipt.player == script.id());
}

TEST_F(Race, ASprintEndsForAnIdlePlayerHalfAMinuteAfterTheWinner) {
  red.send(msg::Configure{"runner", Mode::Sprint});
  begin();
  playWell(red, runner::kSprintRows);
  const auto standings = finish();
  EXPECT_EQ(standings.at(0).outcome, Outcome::Finished);
  EXPECT_EQ(standings.at(1).outcome, Outcome::Stopped);
  EXPECT_EQ(standings.at(1).ticks, standings.at(0).ticks + 30 * kTicksPerSecond);
  EXPECT_TRUE(verify(storedRunOf(blue)));
}

TEST_F(Race, ADrainLetsItEndAndStartsNoOther) {
  begin();
  runToTick(red, 50);
  server.hub().drain(server.now());
  EXPECT_EQ(blue.last<msg::Error>().code, ErrorCode::Draining);
  EXPECT_EQ(finish().at(0).outcome, Outcome::Crashed);
  begin();
  EXPECT_EQ(red.send(msg::Begin{}), "draining");
  EXPECT_EQ(red.room().phase, Phase::Results);
}

TEST_F(Race, WhoeverArrivesDuringADrainIsTold) {
  Visitor& seeker = greet({"Seeker"});
  seeker.send(msg::Quick{"runner"});
  begin();
  blue.hangUp();
  server.hub().drain(server.now());

  EXPECT_EQ(greet({"Late"}).send(msg::Join{red.room().code}), "draining");
  EXPECT_EQ(greet({"Late"}).send(msg::Quick{"runner"}), "draining");
  Visitor& back = connect();
  EXPECT_EQ(back.send(msg::Hello{"Blue", blue.last<msg::Welcome>().token}), "draining");
  EXPECT_THAT(back.all<msg::Start>(), SizeIs(1)) << "the seat is still given back";
}

using Bots = RoomFixture;

TEST_F(Bots, ThatAreStillRunningAreAheadOfSomeoneWhoCrashedAtOnce) {
  Visitor& red = create({"Red"}, {"flappy"});
  for (int count = 0; count < 3; ++count) red.send(msg::AddBot{Skill::Hard});
  makeReady({&red});
  runToPhase(red, Phase::Results);
  const auto standings = red.last<msg::Results>().standings;
  EXPECT_EQ(standings.front().score, standings.back().score);
  EXPECT_EQ(standings.front().stillRunning, true);
  EXPECT_EQ(std::tie(standings.back().racer.id, standings.back().place), std::tuple(red.id(), 4));
}

using Wins = RoomFixture;

TEST_F(Wins, OutlastWatchingReconnectingAndLeaving) {
  Visitor& red = create({"Red"});
  Visitor& blue = join(red, {"Blue"});
  makeReady({&red, &blue});
  playWell(blue, 2);
  runToPhase(red, Phase::Results);
  const std::string code = red.room().code;
  const auto winsOfBlue = [&red] { return red.room().players.at(1).wins; };
  ASSERT_EQ(winsOfBlue(), 1);

  blue.send(msg::Join{code, true});
  Visitor& again = comeBack(blue);
  again.send(msg::Join{code});
  EXPECT_EQ(winsOfBlue(), 1);
  again.send(msg::Leave{});
  again.send(msg::Join{code});
  EXPECT_EQ(winsOfBlue(), 1);
}

}  // namespace
}  // namespace arcade::test
