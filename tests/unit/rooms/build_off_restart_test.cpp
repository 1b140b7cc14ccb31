#include "tests/support/saved_bytes.hpp"
#include "tests/unit/rooms/build_off_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// The first process dies without warning, and `next` takes the room as its saves have left it.
class BuildOffRestart : public BuildOffFixture {
 protected:
  BuildOffRestart() {
    useQuickSolver(next);
    // The store answers nothing, so a room waits as long as it ever does.
    server.divertSaves([this](const server::RoomSave& save) {
      if (!save.state.empty()) saved.state = save.state;
      saved.log = (save.whole ? "" : saved.log) + save.log;
    });
  }

  server::Room& room() { return *server.hub().rooms().find(red.room().code); }
  /// As if the room's next save had just been made.
  void saveNow() { saved = bytesOf(room().save(server.now())); }

  void takeOver() {
    const std::string code = red.room().code;
    auto loaded = server::loadSavedRoom(code, saved.state, saved.log);
    ASSERT_NE(loaded, nullptr);
    next.hub().roomClaimed({code, std::move(loaded), 2, 1}, next.now());
    next.advance(30s);
  }

  Visitor& returns(const Visitor& old) {
    const auto welcome = old.last<msg::Welcome>();
    Visitor& visitor = returned_.emplace_back(next);
    visitor.send(msg::Hello{welcome.name, welcome.token});
    return visitor;
  }

  SavedBytes saved;
  FakeServer next{2};

 private:
  std::list<Visitor> returned_;
};

TEST_F(BuildOffRestart, BuildingKeepsItsPiecesAndHandsAndGetsItsTimeBackWhenAllHaveReturned) {
  begin();
  server.advance(15s);
  place(red);
  blue.send(msg::Place{spotFor(blue, 40)});
  takeOver();

  Visitor& guest = returns(blue);
  EXPECT_EQ(liveOf(guest), live());
  EXPECT_THAT(live().pieces, SizeIs(1));
  EXPECT_EQ(guest.last<msg::Hand>().pieces, blue.last<msg::Hand>().pieces);
  EXPECT_FALSE(guest.room().autoStartAtMs);
  EXPECT_THAT(returns(red).all<msg::Hand>(), IsEmpty());
  EXPECT_EQ(guest.room().autoStartAtMs, toMillis(next.now() + limits::kBuildTime));
  guest.send(msg::Place{spotFor(guest, 40)});
  next.advance(3s);
  EXPECT_THAT(liveOf(guest).pieces, SizeIs(2));
  EXPECT_EQ(guest.room().phase, Phase::Countdown);
}

/// The parameter is the race's tick, which in the countdown is before any bot has its run.
class BuildOffRaceRestart : public BuildOffRestart, public testing::WithParamInterface<Tick> {};
INSTANTIATE_TEST_SUITE_P(, BuildOffRaceRestart, testing::Values(-1000, 80));

TEST_P(BuildOffRaceRestart, TheRaceGoesOnAndEachBotHasItsOwnRun) {
  red.send(msg::AddBot{});
  begin(1);
  place(red);
  red.send(msg::Begin{});
  runToTick(red, GetParam());
  saveNow();
  takeOver();
  returns(blue);
  const Visitor& host = returns(red);
  EXPECT_EQ(host.last<msg::Start>().courseText, live().text);
  EXPECT_TRUE(host.last<msg::Start>().buildOff);
  next.advance(20s);
  EXPECT_TRUE(liveOf(host).over && liveOf(host).stored);
  const auto bots = std::ranges::find_if(next.runs(), &server::FinishedRun::drivenByServer);
  ASSERT_NE(bots, next.runs().end());
  EXPECT_THAT(replayOf(*bots).inputs, ElementsAre(Input{102}));
}

TEST_F(BuildOffRestart, ARaceThatHadEndedIsScoredOnce) {
  begin();
  red.send(msg::Begin{});
  while (!room().state().resultsDueAt) server.tick();
  takeOver();
  runToPhase(red, Phase::Results);
  EXPECT_EQ(liveOf(returns(red)), live());
}

TEST_F(BuildOffRestart, AnOutcomeIsShownAgainInFull) {
  begin();
  place(red);
  race();
  server.advance(9s);
  saveNow();
  takeOver();
  returns(blue);
  const Visitor& host = returns(red);
  next.advance(limits::kOutcomeTime - 1s);
  EXPECT_EQ(liveOf(host), live());
  next.advance(2s);
  EXPECT_EQ(liveOf(host).round, 2);
}

TEST_F(BuildOffRestart, PagesThatWentWithTheLastSaveCountAsStored) {
  red.send(msg::Cup{{{{.game = "runner", .buildOff = true}}}});
  red.send(msg::Begin{});
  playToEnd();
  EXPECT_FALSE(live().stored);
  takeOver();
  const msg::Room told = returns(red).room();
  EXPECT_TRUE(told.buildOff->stored && told.cup->stored);
  EXPECT_THAT(next.cups(), IsEmpty());
}

TEST_F(BuildOffRestart, ADamagedStateIsRefusedOrCanBePlayed) {
  begin();
  place(red);
  race();
  saveNow();
  // The build-off comes last but for the ledger, and ends with its course and its pieces.
  const std::size_t text = saved.state.find(live().text);
  const std::size_t table = saved.state.rfind(live().tables.id, text);
  int refused = 0;
  for (std::size_t index = table; index < saved.state.size(); ++index) {
    if (index == text) index += live().text.size();
    std::string damaged = saved.state;
    damaged[index] ^= 3;
    refused += int{!server::loadSavedRoom(red.room().code, damaged, saved.log)};
  }
  EXPECT_GT(refused, 10);
}

}  // namespace
}  // namespace arcade::test
