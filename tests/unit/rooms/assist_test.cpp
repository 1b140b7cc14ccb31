// Assists in rooms, cups and ghosts, and the beginners that fill a newcomer's battle.

#include <gmock/gmock.h>

#include "common/games/battle/step.hpp"
#include "server/room/race/beginners.hpp"
#include "tests/support/room_fixture.hpp"
#include "tests/support/saved_bytes.hpp"

namespace arcade::test {
namespace {

class Assists : public RoomFixture {
 protected:
  /// Long enough for someone who touches nothing to have crashed.
  static constexpr Tick kRaceTicks = 20 * kTicksPerSecond;

  /// The room is saved and read back in the middle.
  void raceForAWhile(std::initializer_list<Visitor*> players) {
    makeReady(players);
    runToTick(red, kRaceTicks / 2);
    server.saveAndRestoreRooms();
    runToTick(red, kRaceTicks);
    red.send(msg::StopRace{});
    runToPhase(red, Phase::Results);
  }

  Assist inResults(const std::string& name) const {
    const auto standings = red.last<msg::Results>().standings;
    return std::ranges::find(standings, name, [](const auto& it) { return it.racer.name; })
        ->racer.assist;
  }

  Visitor& red = create({"Red"}, {"flappy", Mode::Rally});
};

TEST_F(Assists, OneIsThePlayersOwnAndEveryoneSeesIt) {
  Visitor& blue = join(red, asBinaryClient({"Blue"}));
  EXPECT_EQ(blue.send(msg::SetAssist{Assist::Full}), "");
  EXPECT_EQ(red.room().players.at(1).racer.assist, Assist::Full);
  raceForAWhile({&red, &blue});
  EXPECT_EQ(red.last<msg::Start>().lanes.at(1).assist, Assist::Full);
  EXPECT_EQ(inResults("Blue"), Assist::Full);
  EXPECT_EQ(inResults("Red"), Assist::None);
  EXPECT_EQ(red.room().players.at(1).racer.assist, Assist::Full);

  const Replay replay = orThrow(parseVerifiedReplay(encodeReplay(storedRunOf(blue))));
  EXPECT_EQ(replay.assist, Assist::Full);
  EXPECT_NE(orThrow(verify(replay)).hash(), orThrow(verify(storedRunOf(red))).hash());
  EXPECT_THAT(encodeReplay(storedRunOf(red)), testing::Not(testing::HasSubstr("assist")));
}

TEST_F(Assists, OneIsChosenInASeatBetweenThePlayersOwnRaces) {
  EXPECT_EQ(greet({"Lost"}).send(msg::SetAssist{Assist::Light}), "not_in_room");
  EXPECT_EQ(join(red, {"Watcher"}, true).send(msg::SetAssist{Assist::Light}), "not_seated");
  for (const std::string level : {"3", "-1", "1.5", "true", R"("1")", "null"}) {
    EXPECT_EQ(red.send(Frame{R"({"type":"assist","level":)" + level + '}'}), "bad_message");
    EXPECT_EQ(red.last<msg::Error>().message, R"(The field "level" must be 0, 1 or 2.)");
  }
  makeReady({&red});
  EXPECT_EQ(red.send(msg::SetAssist{Assist::Light}), "wrong_phase");
  EXPECT_EQ(join(red, {"Late"}).send(msg::SetAssist{Assist::Light}), "");
}

TEST_F(Assists, AClassicRaceHasNoneAndLeavesTheChoiceAsItWas) {
  red.send(msg::SetAssist{Assist::Light});
  red.send(msg::Configure{"flappy"});
  makeReady({&red});
  runToPhase(red, Phase::Results);
  EXPECT_EQ(inResults("Red"), Assist::None);
  EXPECT_EQ(red.room().players.at(0).racer.assist, Assist::Light);

  Replay replay = storedRunOf(red);
  EXPECT_EQ(replay.assist, Assist::None);
  replay.assist = Assist::Light;
  EXPECT_EQ(parseReplay(encodeReplay(replay)).problem().code, ErrorCode::BadReplay);
}

TEST_F(Assists, AGhostKeepsItsOwn) {
  red.send(msg::SetAssist{Assist::Full});
  raceForAWhile({&red});
  const Replay run = storedRunOf(red);
  red.send(msg::SetAssist{Assist::None});
  red.send(msg::RaceGhost{run.id});
  server.advance(std::chrono::seconds(1));
  EXPECT_EQ(red.room().ghost.value().assist, Assist::Full);

  Visitor& watcher = join(red, asBinaryClient({"Watcher"}), true);
  raceForAWhile({&red});
  EXPECT_EQ(inResults("Red (ghost)"), Assist::Full);
  const Lane last = watcher.updates().back().find(1)->lane;
  EXPECT_EQ(last.hash(), orThrow(verify(run)).hash());
  EXPECT_EQ(last.run().assist, Assist::Full);
}

TEST_F(Assists, ACupCountsTheRunAndShowsTheAssist) {
  red.send(msg::SetAssist{Assist::Light});
  red.send(msg::Cup{{{{"flappy", Mode::Battle}, {"flappy"}}}});
  for (int race = 0; race < 2; ++race) {
    makeReady({&red});
    runToPhase(red, Phase::Results);
    server.saveAndRestoreRooms();
  }
  const CupPage& page = server.cups().at(0).page;
  EXPECT_EQ(page.table.at(0).racer.assist, Assist::Light);
  EXPECT_GT(page.races.at(0).standings->at(0).points, 0);
  EXPECT_EQ(page.races.at(0).standings->at(0).racer.assist, Assist::Light);
  EXPECT_EQ(page.races.at(1).standings->at(0).racer.assist, Assist::None);
}

TEST(FullAssist, SavesNobodyLateInABattle) {
  Lane lane = Lane({findGame("flappy", Mode::Battle), Mode::Battle}).withAssist(Assist::Full);
  while (!lane.over() && lane.tick() < battle::kFullAssistTicks + rally::Status::kRescueRestTicks)
    lane.step(lane.inputsBy({}));
  ASSERT_FALSE(lane.over());
  while (!lane.over()) {
    lane.step({});
    ASSERT_EQ(lane.rallyStatus()->rescueRestTicks, 0);
  }
  EXPECT_EQ(lane.rallyStatus()->crashes, 6);
  EXPECT_EQ(lane.run().assist, Assist::Full);
}

/// How many inputs each of nine filling bots makes in five seconds, after the room has been saved.
std::vector<int> inputsOfFillingBots(Tick lastedTicks) {
  server::RoomState state{.choice = {{findGame("flappy", Mode::Battle), Mode::Battle}},
                          .isPublic = true,
                          .roster = server::Roster(10)};
  state.admit({.id = "red"}, server::Attendance::Player, {});
  state.startRace(server::Start::WithEveryone, 1, {}, true, {});
  state.finishRace({.mode = Mode::Battle, .standings = {{.racer = {"red"}, .ticks = lastedTicks}}});
  state.startRace(server::Start::WithEveryone, 1, {}, true, {}, 9);
  const SavedBytes bytes = bytesOf({state, server::RunLedger(std::vector<std::string>(10))});
  server::Race race = server::parseSavedRoom(bytes.state, bytes.log).value().state.race.value();
  for (Tick tick = 0; tick < 5 * kTicksPerSecond; ++tick) {
    race.advanceClock(race.terms().startsAt + timeOfTick(tick), {});
    race.settle();
  }
  std::vector<int> counts;
  for (const server::RaceLane& lane : race.lanes()) counts.push_back(lane.receivedCount());
  return counts;
}

TEST(Beginners, TakeOnlyTheEasySeatsAndOnlyUntilThePlayerHasLasted) {
  const std::vector<int> gentle = inputsOfFillingBots(server::kNewcomerTicks - 1);
  const std::vector<int> usual = inputsOfFillingBots(server::kNewcomerTicks);
  EXPECT_NE(gentle, usual);
  for (int seat = 1; seat < 10; seat += 2) EXPECT_EQ(gentle.at(seat), usual.at(seat)) << seat;
}

}  // namespace
}  // namespace arcade::test
