// Practice from a point of a run, and the gap to a ghost.

#include "client/core/practice.hpp"

#include <gmock/gmock.h>

#include "client/core/pacer.hpp"
#include "common/tour/tour.hpp"

namespace arcade::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

constexpr Micros kTickTime{16'667};

Course seedOf(std::string_view game) { return {findGame(game, Mode::Rally), Mode::Rally, 5}; }

Practice takingOver(const Replay& lead, Tick tick) {
  Practice practice(lead.course, {}, 3s);
  practice.takeOver(lead, tick);
  return practice;
}

void playUntil(Practice& practice, Tick tick, const Intent& intent = {}) {
  while (practice.present().tick() < tick && !practice.present().over()) {
    practice.advance(kTickTime);
    practice.play(intent);
  }
}

TEST(PracticeFromAPoint, BeginsWhereTheRunWasWhateverIsPressedInTheRunUp) {
  for (const GameInfo* game : currentGames()) {
    SCOPED_TRACE(game->id);
    const Replay lead = runBy({Skill::Medium, 9}, seedOf(game->id));
    Practice practice = takingOver(lead, 900);
    EXPECT_NEAR(practice.view().ticksSinceStart(), -kTicksPerSecond, 0.1);
    playUntil(practice, 900, {.presses = 1, .steering = {false, 1}});
    EXPECT_EQ(practice.present().hash(), timelineOf(lead).predict(900).hash());

    playUntil(practice, 1000, {.presses = 1});
    EXPECT_NE(practice.present().hash(), timelineOf(lead).predict(1000).hash());
    EXPECT_EQ(timelineOf(practice.run()).predict(1000).hash(), practice.present().hash());
    EXPECT_FALSE(practice.isWhole());
  }
}

TEST(PracticeFromAPoint, HoldsWhatTheRunHeldUntilItLetGoOrThePlayerSteers) {
  Replay lead{.course = seedOf("runner"),
              .inputs = {{90, InputKind::Move, -1}, {130, InputKind::Move, 0}},
              .ticks = 300};
  Practice idle = takingOver(lead, 100);
  playUntil(idle, 129);
  EXPECT_EQ(idle.present().steering().value, -1);
  playUntil(idle, 130);
  EXPECT_EQ(idle.present().steering().value, 0);

  Practice steered = takingOver(lead, 100);
  playUntil(steered, 105, {.steering = {false, -1}});
  playUntil(steered, 110);
  EXPECT_EQ(steered.present().steering().value, 0);
}

TEST(PracticeFromAPoint, IsSlowedButForItsCountdownAndIsThenNoWholeRun) {
  Practice practice(seedOf("runner"), {}, 1s);
  practice.setSpeed(50);
  practice.advance(1s);
  EXPECT_EQ(practice.clock(), 0);
  EXPECT_TRUE(practice.isWhole());
  practice.advance(2s);
  EXPECT_EQ(practice.present().tick(), kTicksPerSecond);
  practice.setSpeed(100);
  practice.advance(1s);
  EXPECT_FALSE(practice.isWhole());
}

TEST(Pacer, IsLevelWithItselfAndLeadsByTheDifferenceAtTheFinish) {
  for (const GameInfo* game : currentGames()) {
    SCOPED_TRACE(game->id);
    const Replay fast = runBy({Skill::Hard, 9}, seedOf(game->id));
    const Replay slow = runBy({Skill::Easy, 9}, seedOf(game->id));
    const auto leadOf = [](const Replay& ghost, const Replay& own, Tick tick) {
      Playback playback(own);
      playback.seek(tick);
      LaneView lane = playback.view({});
      lane.after = lane.before;
      return Pacer(ghost).viewBeside(lane, {}).leadTicks.value();
    };
    EXPECT_EQ(leadOf(slow, slow, 0), 0);
    EXPECT_NEAR(leadOf(slow, slow, 1500), 0, 6);
    EXPECT_GT(leadOf(fast, slow, slow.ticks - 100), 0);
    EXPECT_LT(leadOf(slow, fast, fast.ticks - 100), 0);
    EXPECT_EQ(leadOf(fast, slow, slow.ticks), slow.ticks - fast.ticks);
  }
}

TEST(MedalTrial, NamesAnAutopilotThatEarnsEachMedal) {
  MedalTrial trial(seedOf("flappy"));
  const MedalTimes times = trial.advance(10 * kMaxRunTicks).value();
  for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze})
    EXPECT_EQ(times.medalFor(runBy(trial.pilotFor(medal), trial.course()).ticks), medal);
}

}  // namespace
}  // namespace arcade::test
