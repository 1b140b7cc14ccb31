// What all five rallies share: their sections, their figures, the boost meter and the medals.

#include <ranges>
#include <set>

#include <gtest/gtest.h>

#include "common/games/medals.hpp"
#include "tests/figures/players.hpp"
#include "tests/figures/rally_figures.hpp"
#include "tests/figures/section_figures.hpp"

namespace arcade::test {
namespace {

using rally::Role;
using rally::Section;
using rally::Status;

template <class State>
class Rally : public testing::Test {
 protected:
  static const GameInfo& game() { return *findGame(State::kInfo.id, Mode::Rally); }
  static Course course(Seed seed = 0) { return {&game(), Mode::Rally, seed}; }

  /// The names of the things in a picture.
  static std::set<std::string_view> kindsIn(const Section& section) {
    std::set<std::string_view> kinds;
    for (const char tile : section.picture)
      kinds.insert(rally::kindOf(State::kGrid,
                                 tile == '1' || tile == '2' ? State::kGrid.variantTile : tile));
    kinds.erase("");
    return kinds;
  }
};
using Rallies = testing::Types<RunnerRally, FlappyRally, BreakoutRally, ShooterRally, SwingRally>;
TYPED_TEST_SUITE(Rally, Rallies);

TYPED_TEST(Rally, EveryPictureFitsItsGridAndUsesOnlyItsLegend) {
  constexpr const rally::Grid& kGrid = TypeParam::kGrid;
  std::string symbols = kGrid.variantTile == ' ' ? " " : " 12";
  for (const rally::Tile& tile : kGrid.legend) symbols += tile.symbol;
  const int mostRows = kGrid.direction == rally::Grid::Direction::Rightwards
                           ? kGrid.cellsPerSlice
                           : kGrid.slicesPerSection;

  for (const Section& section : this->game().tuning.sections) {
    SCOPED_TRACE(section.name);
    std::string_view rest = section.picture;
    ASSERT_TRUE(rest.starts_with('\n'));
    int rows = 0;
    for (rest.remove_prefix(1); !rest.empty(); ++rows) {
      const std::string_view row = rest.substr(0, kGrid.pictureWidth() + 3);
      ASSERT_TRUE(row.starts_with('|') && row.ends_with("|\n") &&
                  std::ssize(row) == kGrid.pictureWidth() + 3)
          << "row " << rows + 1 << " must have " << kGrid.pictureWidth()
          << " tiles between two bars";
      EXPECT_EQ(row.substr(1, kGrid.pictureWidth()).find_first_not_of(symbols), std::string::npos)
          << row;
      rest.remove_prefix(row.size());
    }
    EXPECT_LE(rows, mostRows);
  }
}

TYPED_TEST(Rally, HasFiftyDifferentSectionsOfWhichAThirdFork) {
  std::set<std::string_view> pictures;
  std::size_t forks = 0;
  for (const Section& section : this->game().tuning.sections) {
    EXPECT_TRUE(pictures.insert(section.picture).second) << section.name;
    const Ways ways = waysThrough(this->game(), section);
    EXPECT_TRUE(ways.solved) << section.name;
    if (ways.forks()) ++forks;
  }
  EXPECT_GE(pictures.size(), 50U);
  EXPECT_GE(3 * forks, pictures.size());
}

TYPED_TEST(Rally, HasThreeKindsOfThingThatItsFirstRulesLack) {
  std::set<std::string_view> kinds;
  for (const Section& section : this->game().tuning.sections) kinds.merge(this->kindsIn(section));
  for (const Section& section : TypeParam::kInfo.tuning.sections) {
    for (const std::string_view kind : this->kindsIn(section)) kinds.erase(kind);
  }
  EXPECT_GE(kinds.size(), 3U);
}

TYPED_TEST(Rally, ASeedOrdersTheSectionsAndRepeatsNone) {
  constexpr const rally::Grid& kGrid = TypeParam::kGrid;
  std::set<std::vector<std::string_view>> orders;
  std::set<std::string_view> used;
  for (Seed seed = 0; seed < 100; ++seed) {
    const rally::Track track = Lane(this->course(seed)).template as<TypeParam>().track;
    const auto picks = rally::pickSections(this->game().tuning, seed, false);
    EXPECT_EQ(std::ssize(picks) * kGrid.sectionLength(), track.length());
    std::vector<std::string_view> order;
    for (const rally::Pick& pick : picks) {
      EXPECT_EQ(pick.section->act, 1 + track.actAt(std::ssize(order) * kGrid.sectionLength()));
      order.push_back(pick.section->name);
    }
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), order.size());
    EXPECT_EQ(picks.back().section->role, Role::Finale);
    used.insert(order.begin(), order.end());
    orders.insert(order);
  }
  EXPECT_GT(orders.size(), 95U);
  EXPECT_EQ(used.size(), this->game().tuning.sections.size());
}

// The tables in docs/contributors/play-measurements.md have the same figures over 1,000 seeds.
TYPED_TEST(Rally, MeetsItsTargetsForPilots) {
  const PilotFigures figures = measurePilots(this->game(), 200);
  EXPECT_EQ(figures.humanRunsWithACrash, 0);
  EXPECT_GE(figures.hardSeconds, 55);
  EXPECT_LE(figures.hardSeconds, 75);
  EXPECT_GE(figures.easySeconds / figures.hardSeconds, 1.2);
  EXPECT_LE(figures.easySeconds / figures.hardSeconds, 1.4);
  EXPECT_EQ(figures.unfinishedIdleRuns, 0);
  EXPECT_GE(figures.riskGainPercent, 10);
  EXPECT_LE(figures.luckPercent, 6);
  EXPECT_GT(figures.closeRacePercent, 50);
}

TYPED_TEST(Rally, RewardsNoScriptButDoesRewardSavingTheBoost) {
  const ScriptFigures figures = measureScripts(this->game(), 15);
  EXPECT_GE(figures.blindOverBronzePercent, 20) << figures.bestBlindScript;
  EXPECT_EQ(figures.ruleGolds, 0) << figures.bestRule;
  EXPECT_GE(figures.boostGainPercent, 4);
}

TYPED_TEST(Rally, AssistsHelpTheWeakAndNotTheStrong) {
  const AssistFigures figures = measureAssists(this->game(), 41);
  EXPECT_LE(figures.tappingOverMedium, 1.15);
  EXPECT_GT(figures.tappingOverHard, 1);
  EXPECT_NEAR(figures.easyOverMedium, 1, 0.05);
  EXPECT_LE(figures.hardGainPercent, 1);
}

TYPED_TEST(Rally, LeavesMoreToLearnAfterGold) {
  const SolverFigures figures = measureSolver(this->game(), 1);
  EXPECT_EQ(figures.unsolved, 0);
  EXPECT_GE(figures.gainPercent, 6);
}

TYPED_TEST(Rally, KeepsTheTimeAtWhichEachActBegan) {
  Lane lane(this->course());
  std::vector<Tick> cued;
  while (!lane.over()) {
    lane.step(lane.inputsBy({}));
    if (lane.run().cued(Cue::NewAct)) cued.push_back(lane.tick());
  }
  EXPECT_EQ(lane.run().outcome, Outcome::Finished);
  EXPECT_TRUE(std::ranges::equal(lane.rallyStatus()->splits, cued));
}

TYPED_TEST(Rally, MedalTimesAreWholeSecondsInOrderHoweverTheWorkIsDivided) {
  const auto timesInStepsOf = [](Tick ticks) {
    MedalTrial trial(TestFixture::course(5));
    while (!trial.advance(ticks)) {
    }
    return trial.advance(0).value();
  };
  const MedalTimes times = timesInStepsOf(777);
  EXPECT_EQ(times.ticks, timesInStepsOf(kMaxRunTicks).ticks);
  const auto [champion, gold, silver, bronze] = times.ticks;
  EXPECT_EQ(champion, 0);
  EXPECT_TRUE(gold < silver && silver < bronze);
  EXPECT_EQ(gold % kTicksPerSecond + silver % kTicksPerSecond + bronze % kTicksPerSecond, 0);
  EXPECT_NEAR(gold, runBy(Lane(this->course(5)), Pilot{}).tick(), 4 * kTicksPerSecond);
  EXPECT_EQ(times.medalFor(gold), Medal::Gold);
  EXPECT_EQ(times.medalFor(gold + 1), Medal::Silver);
  EXPECT_EQ(times.medalFor(bronze), Medal::Bronze);
  EXPECT_EQ(times.medalFor(bronze + 1), Medal::None);
}

class Boost : public testing::Test {
 protected:
  void advance(Tick ticks, bool asks = false) {
    for (; ticks > 0; --ticks) status.advance(run, asks);
  }

  arcade::Run run{.game = &RunnerRally::kInfo};
  Status status;
};

TEST_F(Boost, NeedsAThirdOfTheMeterAndThenSpendsAllOfIt) {
  status.earn(run, Status::kLeastToBoost - 1);
  advance(1, true);
  EXPECT_FALSE(status.boosting);
  status.earn(run, 1);
  advance(1, true);
  advance(Status::kLeastToBoost - 1);
  EXPECT_EQ(status.pacePercent, 150);
  advance(60);
  EXPECT_EQ(status.meter, 0);
  EXPECT_EQ(status.pacePercent, 100);
}

TEST_F(Boost, IsLostInACrashWhichThenShieldsThePlayerFromTheNext) {
  status.earn(run, 1000);
  EXPECT_EQ(status.meter, Status::kFullMeter);
  status.crash(run, {});
  EXPECT_EQ(status.meter, 0);
  EXPECT_EQ(status.pacePercent, Status::kStunnedPercent);
  EXPECT_EQ(run.outcome, Outcome::Playing);
  advance(Status::kStunTicks + Status::kShieldTicks - 1);
  status.crash(run, {});
  EXPECT_EQ(status.crashes, 1);
  advance(1);
  status.crash(run, {});
  EXPECT_EQ(status.crashes, 2);
}

TEST_F(Boost, ACloseCallPaysOnlyWhenThePlayerComesAwayUnhurt) {
  status.noteNearness(run, true, {});
  EXPECT_EQ(status.meter, 0);
  status.noteNearness(run, false, {});
  EXPECT_EQ(status.meter, Status::kCloseCallCharge);

  status.noteNearness(run, true, {});
  status.crash(run, {});
  status.noteNearness(run, true, {});
  status.noteNearness(run, false, {});
  EXPECT_EQ(status.meter, 0);
}

}  // namespace
}  // namespace arcade::test
