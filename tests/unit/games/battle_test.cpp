// What a battle adds to a lane.

#include <set>

#include <gmock/gmock.h>

#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

using battle::Hindrance;

template <class State>
class BattleLane : public testing::Test {
 protected:
  static const GameInfo& game() { return *findGame(State::kInfo.id, Mode::Battle); }
  static Course course(Seed seed = 3) { return {&game(), Mode::Battle, seed}; }

  static void fly(Lane& lane, Tick ticks) {
    for (; ticks > 0 && !lane.over(); --ticks) lane.step(lane.inputsBy({}));
  }
  static void attack(Lane& lane, int kind) {
    std::vector<Input> inputs = lane.inputsBy({});
    inputs.push_back(battle::Attack{lane.tick() + 1, kind, lane.tick() - 200}.asInput());
    lane.step(inputs);
  }
  static const battle::Status& statusOf(const Lane& lane) { return lane.rallyStatus()->battle; }
};
using BattleGames =
    testing::Types<RunnerRally, FlappyRally, BreakoutRally, ShooterRally, SwingRally>;
TYPED_TEST_SUITE(BattleLane, BattleGames);

TYPED_TEST(BattleLane, IsOutOnItsThirdCrashAndSafeForFourSecondsAfterTheOthers) {
  Lane lane(this->course());
  std::vector<Tick> crashes;
  while (!lane.over()) {
    lane.step(std::array{Input{lane.tick() + 1, InputKind::Move, -1}});
    if (lane.run().cued(Cue::Crash)) crashes.push_back(lane.tick());
    ASSERT_EQ(lane.summary().lives, 3 - std::ssize(crashes));
  }
  ASSERT_EQ(crashes.size(), 3U);
  EXPECT_EQ(lane.run().outcome, Outcome::Crashed);
  EXPECT_GE(crashes[1] - crashes[0], 4 * kTicksPerSecond);
}

TYPED_TEST(BattleLane, HasTheRallysCourseAndThenNoEnd) {
  constexpr const rally::Grid& kGrid = TypeParam::kGrid;
  for (Seed seed = 0; seed < 20; ++seed) {
    const rally::Track track = Lane(this->course(seed)).template as<TypeParam>().track;
    const rally::Layout race = rally::composeLayout(this->game().tuning, seed, false);
    const int finale = kGrid.sliceAt(race.length - kGrid.sectionLength());
    EXPECT_TRUE(std::equal(race.slices.begin(), race.slices.begin() + finale,
                           track.layout().slices.begin()));
    const auto picks = rally::pickSections(this->game().tuning, seed, true);
    for (const rally::Pick& pick : std::span(picks).subspan(finale / kGrid.slicesPerSection))
      EXPECT_EQ(pick.section->role, rally::Role::Test);
    for (int index = 0; index < 100; ++index)
      EXPECT_TRUE(track[index * kGrid.slicesPerSection].inCourse());
  }
}

TYPED_TEST(BattleLane, SpeedsUpWithTheClockAndWhenTheServerSaysSo) {
  Lane lane(this->course());
  EXPECT_EQ(this->statusOf(lane).tempoPercent, 85);
  this->fly(lane, 1800);
  Lane hurried = lane;
  hurried.step(std::array{Input{lane.tick() + 1, InputKind::SpeedUp, 2}});
  this->fly(hurried, 59);
  this->fly(lane, 60);
  EXPECT_GT(this->statusOf(lane).tempoPercent, 90);
  EXPECT_EQ(this->statusOf(hurried).tempoPercent, this->statusOf(lane).tempoPercent + 10);
}

TYPED_TEST(BattleLane, EarnsAttacksByPlayingWell) {
  Lane lane(this->course());
  std::set<Tick> earned;
  while (lane.tick() < 60 * kTicksPerSecond && !lane.over()) {
    this->fly(lane, 1);
    earned.insert(this->statusOf(lane).earnedTick);
  }
  EXPECT_THAT(earned.size(), testing::AllOf(testing::Gt(8U), testing::Lt(60U)));
}

TYPED_TEST(BattleLane, SuffersEachAttackForFiveSecondsAndSeesNoTileChange) {
  std::set<Hindrance> hindrances;
  for (int kind = 0; kind < std::ssize(this->game().attacks); ++kind) {
    const Hindrance hindrance = this->game().attacks[kind].hindrance;
    EXPECT_TRUE(hindrances.insert(hindrance).second);
    Lane lane(this->course());
    this->fly(lane, 600);
    Lane spared = lane;
    this->attack(lane, kind);
    this->fly(spared, 1);
    const auto kindsIn = [](const Lane& it) {
      std::vector<std::string_view> kinds;
      for (const Sketch::Thing& thing : it.sketch().things) kinds.push_back(thing.kind);
      return kinds;
    };
    if (hindrance == Hindrance::Hazards) {
      EXPECT_EQ(kindsIn(lane), kindsIn(spared));
    }
    EXPECT_TRUE(lane.summary().hindered);
    this->fly(lane, 298);
    EXPECT_TRUE(this->statusOf(lane).suffers(hindrance));
    this->fly(lane, 1);
    EXPECT_FALSE(lane.summary().hindered);
  }
}

TYPED_TEST(BattleLane, EveryAttackShortensAMediumPilotsRuns) {
  const auto meanTicksUnder = [](std::optional<int> kind) {
    Tick total = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
      Lane lane(TestFixture::course(seed));
      while (!lane.over()) {
        std::vector<Input> inputs = lane.inputsBy({Skill::Medium, seed});
        if (kind && lane.tick() % 300 == 299)
          inputs.push_back(battle::Attack{lane.tick() + 1, *kind, 1 + lane.tick() - 240}.asInput());
        lane.step(inputs);
      }
      total += lane.tick();
    }
    return total / 20;
  };
  const Tick spared = meanTicksUnder({});
  for (int kind = 0; kind < std::ssize(this->game().attacks); ++kind)
    EXPECT_LT(meanTicksUnder(kind), spared * 95 / 100) << this->game().attacks[kind].id;
}

TEST(BattleTrack, KeepsAWorsenedStretchThatIsStillInViewWhenTheNextBegins) {
  const rally::Grid& grid = FlappyRally::kGrid;
  rally::Track track = Lane({&FlappyRally::kInfo, Mode::Battle}).as<FlappyRally>().track;
  const auto thornySlices = [&] {
    std::vector<int> slices;
    for (int slice = 0; slice < 400; ++slice) {
      if (track[slice][0] == '%' || track[slice][12] == '%') slices.push_back(slice);
    }
    return slices;
  };
  track.worsenAhead(10 * grid.sliceLength);
  const std::vector<int> first = thornySlices();
  EXPECT_THAT(first,
              testing::AllOf(testing::Not(testing::IsEmpty()),
                             testing::Each(testing::AllOf(testing::Ge(25), testing::Lt(55)))));
  track.worsenAhead(50 * grid.sliceLength);
  EXPECT_THAT(thornySlices(),
              testing::AllOf(testing::IsSupersetOf(first), testing::Contains(testing::Ge(65))));
}

TEST(BattleMerit, IsTheOrderOfGoingOutThenLivesThenScore) {
  const auto merit = [](Tick tick, int lives, int score) {
    return LaneSummary{.tick = tick, .score = score, .lives = lives}.merit(Mode::Battle);
  };
  EXPECT_GT(merit(101, 0, 0), merit(100, 3, 999'999));
  EXPECT_GT(merit(100, 1, 0), merit(100, 0, 999'999));
  EXPECT_GT(merit(100, 1, 8), merit(100, 1, 7));
}

}  // namespace
}  // namespace arcade::test
