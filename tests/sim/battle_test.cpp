// Whole battles: between autopilots, and between real clients under lag.

#include <gmock/gmock.h>

#include "client/core/rival_picker.hpp"
#include "tests/sim/seeds.hpp"
#include "tests/sim/world.hpp"
#include "tests/support/battle_figures.hpp"
#include "tests/support/perfect_play.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

class EveryBattle : public testing::TestWithParam<const GameInfo*> {};

// The table in docs/contributors/play-measurements.md has the same figures over 200 battles.
TEST_P(EveryBattle, MeetsItsTargets) {
  const BattleFigures figures = measureBattles({GetParam(), Mode::Battle}, 16);
  EXPECT_GE(figures.shortestSeconds, 120);
  EXPECT_LE(figures.medianSeconds, 180);
  EXPECT_LE(figures.longestSeconds, 240);
  EXPECT_GT(figures.easySeconds, 45);
  EXPECT_GT(figures.hardInTopTenPercent, 50);
  EXPECT_LT(figures.earningPlace + 4, figures.notEarningPlace);
}

TEST_P(EveryBattle, CanBePlayedWithoutACrashUnderTheWorstAttacks) {
  EXPECT_EQ(countImpossibleCourses(*GetParam(), 8), 0);
}

std::vector<const GameInfo*> newestBattles() {
  std::vector<const GameInfo*> games = currentGames();
  for (const GameInfo*& game : games) game = findGame(game->id, Mode::Battle);
  return games;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryBattle, testing::ValuesIn(newestBattles()),
                         [](const auto& game) { return std::string(game.param->id); });

TEST(PerfectPlay, IsNotFoundWhereThereIsNone) {
  const Course course{findGame("runner", Mode::Battle), Mode::Battle};
  LaneTimeline forced{Lane(course)};
  for (Tick tick = 1; tick < 3000; ++tick) {
    forced.add({tick, InputKind::Press});
    forced.add({tick, InputKind::Move, 0});
  }
  EXPECT_LT(ticksWithoutACrash(course, forced), 3000);
}

/// Five people and seven bots in one battle.
class LaggedBattle {
 public:
  LaggedBattle(Seed seed, FakePath::Quality network, Micros stall) : world_(seed), stall_(stall) {
    world_.restoresRooms = stall > 0s && seed % 2 == 0;
    const std::string game(currentGames()[seed % currentGames().size()]->id);
    for (Seed index = 0; index < kPeople; ++index) {
      // Quick enough to see every tick, so that what a player presses depends on their lane alone.
      SimPlayer& player = world_.players.emplace_back(
          world_.server, SimPlayer::Machine{network, 4ms},
          Pilot{index == 0 ? Skill::Medium : Skill::Easy, seed + index}, kMaxRunTicks);
      client::Session& session = player.session();
      session.request(index > 0 ? ClientMessage(msg::Join{host().room()->code})
                                : msg::Create{game, Mode::Battle, 12});
      waitUntil([&] { return session.seat() != nullptr; }, 5s);
      session.request(msg::SetAssist{static_cast<Assist>(index % 3)});
    }
    for (int bot = 0; bot < 7; ++bot) host().request(msg::AddBot{static_cast<Skill>(bot % 3)});
    waitUntil([&] { return host().room()->players.size() == 12; }, 5s);
  }

  /// The results, and every person's run with the attacks that landed on it.
  std::vector<std::string> fight() {
    for (SimPlayer& player : world_.players) player.session().request(msg::Ready{});
    waitUntil(
        [this] {
          for (SimPlayer& player : world_.players) {
            if (world_.happensEvery(2s)) player.path().stall(stall_);
          }
          return host().results().has_value();
        },
        5min);
    std::vector<std::string> record{encode(*host().results()).bytes};
    for (const server::FinishedRun& run : world_.server.runs()) {
      const SimPlayer::Attempt& attempt = *world_.attemptAt(run);
      require(attempt.lateInputs + attempt.corrections == 0, "a player was late or corrected");
      const Replay replay = replayOf(run);
      attacksLanded_ += std::ranges::count(replay.inputs, InputKind::Attack, &Input::kind);
      record.push_back(encodeReplay(replay));
      orThrow(parseVerifiedReplay(record.back()));
      checkSightings(replay);
    }
    std::ranges::sort(record);
    return record;
  }

  std::int64_t attacksLanded() const { return attacksLanded_; }
  std::size_t sightings() const { return sightings_.size(); }

 private:
  static constexpr Seed kPeople = 5;

  client::Session& host() { return world_.players.front().session(); }

  template <class Done>
  void waitUntil(Done done, Micros timeout) {
    world_.runUntil(done, timeout, "the battle got stuck", [this](SimPlayer& player) {
      if (&player == &world_.players.back() && player.session().midRace() && ++frames_ % 16 == 0)
        lookAround(player.session());
    });
  }

  /// The last player follows one rival after another, and once out is shown them as they settled.
  void lookAround(client::Session& session) {
    const client::RaceView race = session.race()->view();
    const auto focus = static_cast<int>(frames_ / 600 % kPeople);
    session.follow(rivals_.pick(race, focus));
    const client::LaneView& lane = race.lanes[focus];
    if (lane.followed && race.lanes[*race.ownLane].out && !lane.before.over() &&
        lane.before.tick() <= race.standingOf(focus)->ticks)
      sightings_.push_back(lane);
  }

  void checkSightings(const Replay& replay) const {
    const LaneTimeline timeline = timelineOf(replay);
    Lane lane = timeline.settled();
    for (const client::LaneView& seen : sightings_) {
      if (seen.racer.id != replay.player || seen.before.tick() < lane.tick()) continue;
      timeline.advance(lane, seen.before.tick());
      require(lane.hash() == seen.before.hash(), "a followed lane differs from its run");
    }
  }

  World world_;
  Micros stall_;
  client::RivalPicker rivals_;
  std::vector<client::LaneView> sightings_;
  std::int64_t attacksLanded_ = 0;
  Seed frames_ = 0;
};

TEST(Fairness, ABattleUnderLagIsTheSameAsWithout) {
  std::int64_t attacks = 0;
  std::size_t sightings = 0;
  const bool ranAll = forEachSeed(10, [&](Seed seed) {
    LaggedBattle lagged(seed, {300ms, 50ms}, 250ms);
    const std::vector<std::string> record = lagged.fight();
    require(record == LaggedBattle(seed, {}, 0s).fight(), "lag changed a battle");
    attacks += lagged.attacksLanded();
    sightings += lagged.sightings();
  });
  if (!ranAll) return;
  EXPECT_GT(attacks, 50);
  EXPECT_GT(sightings, 100U);
}

}  // namespace
}  // namespace arcade::test
