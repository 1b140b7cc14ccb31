// Battles in real rooms.

#include <set>

#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::Each;
using testing::Field;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class BattleRoom : public RoomFixture {
 protected:
  static msg::Hello quiet(std::string name) { return {.name = std::move(name), .stateHz = 0}; }

  /// Plays as the hard autopilot would, knowing of attacks only what JSON messages say.
  void playUntil(Visitor& player, Tick end) {
    LaneTimeline timeline{Lane(player.course())};
    while (timeline.settled().tick() < end && !timeline.settled().over()) {
      const Tick next = timeline.settled().tick() + 1;
      runToTick(player, next);
      if (next % server::Referee::kRoundTicks == 0) addLandingAttacks(player, timeline, next);
      for (const Input& input : timeline.settled().inputsBy({})) {
        timeline.add(input);
        player.send(encode(input.isPress() ? msg::Play{next, true}
                                           : msg::Play{.tick = next, .move = input.value}));
      }
      timeline.settle(next);
    }
  }

  static void addLandingAttacks(const Visitor& player, LaneTimeline& timeline, Tick tick) {
    const auto isNow = [&](const msg::Attack& it) {
      return it.tick == tick && it.to == player.id();
    };
    for (const msg::Attack& attack : player.all<msg::Attack>()) {
      if (!isNow(attack) || std::ranges::any_of(player.all<msg::AttackCancelled>(), isNow))
        continue;
      timeline.add(
          battle::Attack{tick, player.course().game->findAttack(attack.kind).value(), attack.earned}
              .asInput());
    }
  }
};

TEST_F(BattleRoom, BothPlayersHearOfAnAttackAndTheReplayListsThoseThatLanded) {
  Visitor& red = create(quiet("Red"), {"runner", Mode::Battle});
  Visitor& fan = join(red, quiet("Fan"), true);
  red.send(msg::AddBot{Skill::Hard});
  makeReady({&red});
  EXPECT_FALSE(red.last<msg::Start>().ranked);
  playUntil(red, 4200);
  runToPhase(red, Phase::Results);

  const Replay replay = orThrow(parseVerifiedReplay(encodeReplay(storedRunOf(red))));
  EXPECT_GT(replay.ticks, 4200);
  std::vector<Input> landed;
  int sent = 0;
  for (const msg::Attack& attack : red.all<msg::Attack>()) {
    EXPECT_GE(attack.tick, attack.earned + 120);
    const auto isSame = [&](const msg::Attack& it) {
      return it.tick == attack.tick && it.to == attack.to;
    };
    sent += int{attack.from == red.id()};
    if (attack.to == red.id() && attack.tick <= replay.ticks &&
        std::ranges::none_of(red.all<msg::AttackCancelled>(), isSame))
      landed.push_back(
          battle::Attack{attack.tick, *replay.course.game->findAttack(attack.kind), attack.earned}
              .asInput());
  }
  std::vector<Input> listed = replay.inputs;
  std::erase_if(listed, [](const Input& it) { return it.kind != InputKind::Attack; });
  EXPECT_EQ(listed, landed);
  EXPECT_THAT(landed, Not(IsEmpty()));
  EXPECT_GT(sent, 0);
  EXPECT_THAT(red.all<msg::AttackCancelled>(), Not(IsEmpty()));
  EXPECT_THAT(fan.all<msg::Attack>(), IsEmpty());
}

TEST_F(BattleRoom, TheLastOneStandingWinsAndTheBattleEndsSoonAfter) {
  Visitor& red = create(quiet("Red"), {"runner", Mode::Battle});
  Visitor& blue = join(red, quiet("Blue"));
  makeReady({&red, &blue});
  playUntil(red, 1500);
  runToPhase(red, Phase::Results);
  const auto standings = red.last<msg::Results>().standings;
  EXPECT_EQ(standings[0].racer.name, "Red");
  EXPECT_EQ(standings[1].outcome, Outcome::Crashed);
  EXPECT_EQ(standings[1].place, 2);
  EXPECT_THAT(standings[0].ticks - standings[1].ticks,
              testing::AllOf(testing::Ge(84), testing::Lt(96)));
  ASSERT_THAT(server.runs(), SizeIs(2));
  EXPECT_EQ(server.runs()[0].place, 2);
  EXPECT_EQ(server.runs()[1].place, 1);
  EXPECT_EQ(server.runs()[1].racers, 2);
}

TEST_F(BattleRoom, OneThatTheHostStopsGivesNoPlace) {
  Visitor& red = create(quiet("Red"), {"runner", Mode::Battle});
  red.send(msg::AddBot{});
  makeReady({&red});
  runToTick(red, 100);
  red.send(msg::StopRace{});
  runToPhase(red, Phase::Results);
  EXPECT_EQ(server.runs().at(0).place, 0);
}

TEST_F(BattleRoom, QuickMatchFillsItWithBotsWhosePlacesAreWorkedOutOnceThePersonIsOut) {
  Visitor& red = greet(quiet("Red"));
  const Micros askedAt = server.now();
  red.send(msg::Quick{"runner", Mode::Battle});
  runToPhase(red, Phase::Racing);
  EXPECT_LT(server.now() - askedAt, 20s);
  const std::vector<Racer> lanes = red.last<msg::Start>().lanes;
  ASSERT_THAT(lanes, SizeIs(100));
  EXPECT_THAT(std::span(lanes).subspan(1), Each(Field(&Racer::bot, true)));

  runToPhase(red, Phase::Results);
  const auto standings = red.last<msg::Results>().standings;
  const auto own = std::ranges::find(standings, false, [](const auto& it) { return it.racer.bot; });
  EXPECT_LT(clockOf(red), own->ticks + 4 * kTicksPerSecond);
  EXPECT_EQ(own->place, server.runs().at(0).place);
  EXPECT_GT(standings[0].ticks, 120 * kTicksPerSecond);
  EXPECT_EQ(standings[1].place, 2);
  EXPECT_TRUE(std::ranges::is_sorted(standings, std::greater(), &msg::Results::Standing::ticks));
  EXPECT_THAT(red.room().players, SizeIs(1)) << "the bots were for that battle only";
}

TEST_F(BattleRoom, CountsInACup) {
  Visitor& red = create(quiet("Red"), {"runner"});
  red.send(msg::AddBot{Skill::Hard});
  red.send(msg::AddBot{Skill::Easy});
  ASSERT_EQ(red.send(msg::Cup{std::vector<CupRace>{{"flappy", Mode::Battle}}}), "");
  makeReady({&red});
  runToPhase(red, Phase::Results);
  const auto table = red.room().cup->table;
  EXPECT_THAT(table.front().racer.name, testing::HasSubstr("hard"));
  EXPECT_EQ(table.back().racer.name, "Red");
  ASSERT_THAT(server.runs(), SizeIs(3));
  for (const server::FinishedRun& run : server.runs())
    EXPECT_TRUE(verify(replayOf(run))) << run.name;
}

TEST_F(BattleRoom, AClientGetsItsOwnLaneAndThoseThatItFollows) {
  Visitor& red = create(asBinaryClient({"Red"}), {"flappy", Mode::Rally, 100});
  for (int bot = 0; bot < 40; ++bot) red.send(msg::AddBot{});
  makeReady({&red});
  const auto lanesHeardOfUntil = [&](Tick tick) {
    const std::size_t first = red.updates().size();
    runToTick(red, tick - 60);
    red.press(tick - 60);
    runToTick(red, tick);
    std::set<int> lanes;
    for (const Update& update : std::span(red.updates()).subspan(first)) {
      for (const Relay& relay : update.relays) lanes.insert(relay.lane);
      for (const SettledLane& settled : update.settledLanes) lanes.insert(settled.index);
    }
    return lanes;
  };
  EXPECT_EQ(lanesHeardOfUntil(400), std::set{0});
  ASSERT_EQ(red.send(msg::Follow{1, {7, 0, 9, 7}}), "");
  EXPECT_THAT(red.updates().back().settledLanes, SizeIs(2));
  EXPECT_EQ(lanesHeardOfUntil(700), (std::set{0, 7, 9}));
  const auto summaries = std::ranges::count_if(
      red.updates(), [](const Update& it) { return it.summaries.size() == 41; });
  EXPECT_EQ(summaries, 1 + (700 - 30) / 24);

  EXPECT_EQ(red.send(msg::Follow{1, {41}}), "bad_message");
  EXPECT_EQ(red.send(msg::Follow{1, std::vector(9, 1)}), "bad_message");
  EXPECT_EQ(red.send(msg::Follow{2, {41}}), "") << "it is for another race";
}

class StateRates : public RoomFixture {
 protected:
  static std::size_t occurrences(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
  }
};

TEST_F(StateRates, AreWhatEachClientAskedFor) {
  Visitor& red = create({.name = "Red", .stateHz = 60, .stateLanes = StateLanes::Own},
                        {"runner", Mode::Rally});
  Visitor& blue = join(red, {.name = "Blue", .stateHz = 7});
  Visitor& fan = join(red, {.name = "Fan", .stateHz = 0}, true);
  makeReady({&red, &blue});
  runToTick(red, 119);
  EXPECT_THAT(red.states(), SizeIs(120));
  EXPECT_THAT(blue.states(), SizeIs(14));
  EXPECT_THAT(fan.states(), IsEmpty());
  EXPECT_EQ(occurrences(red.states().back(), "alive"), 1U);
  EXPECT_EQ(occurrences(blue.states().back(), "alive"), 2U);
  EXPECT_EQ(connect().send(msg::Hello{.name = "Fast", .stateHz = 61}), "bad_message");
}

TEST_F(StateRates, ALargeRoomDescribesOnlyOwnAndFollowedLanesInFull) {
  Visitor& red = create({"Red"}, {"breakout", Mode::Battle, 100});
  for (int bot = 0; bot < 40; ++bot) red.send(msg::AddBot{});
  makeReady({&red});
  red.send(msg::Follow{1, {3}});
  runToTick(red, 3);
  EXPECT_EQ(occurrences(red.states().back(), R"("lives":3)"), 41U);
  EXPECT_EQ(occurrences(red.states().back(), R"("things":[])"), 39U);
}

TEST_F(StateRates, ACrowdOfSpectatorsGetsFewerAndTheRacersNoticeNothing) {
  Visitor& red = create({"Red"}, {"breakout", Mode::Survival, 32});
  for (int bot = 0; bot < 31; ++bot) red.send(msg::AddBot{});
  std::vector<Visitor*> fans;
  while (fans.size() < 20) fans.push_back(&join(red, {"Fan"}, true));
  makeReady({&red});
  runToTick(red, 179);
  EXPECT_THAT(red.states(), SizeIs(60));
  EXPECT_THAT(fans.front()->states().size(), testing::AllOf(testing::Gt(5U), testing::Lt(30U)));
  EXPECT_EQ(fans.back()->states().size(), fans.front()->states().size());
}

}  // namespace
}  // namespace arcade::test
