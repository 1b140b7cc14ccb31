#include "common/build_off/way.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "common/build_off/bot_runs.hpp"
#include "common/courses/attempt.hpp"
#include "common/courses/bot_run.hpp"
#include "common/courses/clear.hpp"
#include "tests/support/random_layouts.hpp"

namespace arcade::test {
namespace {

using build_off::findWay;
using build_off::holdsForAPerson;
using build_off::pilotRun;
using build_off::Way;

constexpr int kBareSlices = 80;

/// Nothing but ground or lanterns, where the game needs them.
CourseDraft bareDraft(std::string_view gameId) {
  CourseDraft draft = filledDraft(*findGame(gameId, Mode::Rally), ' ', kBareSlices);
  for (int slice = 0; slice < kBareSlices; ++slice) {
    if (gameId == "runner") draft.slices[slice][0] = '#';
    if (gameId == "swing" && slice % 10 == 8) draft.slices[slice][12] = 'T';
  }
  return draft;
}

Course runnerWithCrates(std::initializer_list<int> slices) {
  CourseDraft draft = bareDraft("runner");
  for (const int slice : slices) draft.slices[slice][1] = 'X';
  return playable(draft);
}

bool startsBoost(const Input& input) { return input.isSteering() && input.value > 0; }

/// A draft that grows by hazards on its way, as far as they leave one.
struct TrappedCourse {
  CourseDraft draft;
  Way way = findWay(playable(draft), {}).value();

  /// Returns whether there is still a way. If not, nothing changes.
  bool trapAt(Tick tick) {
    solver::PlayedRun run{Lane(playable(draft))};
    run.play(way, tick);
    const rally::Grid& grid = *draft.game->tuning.grid;
    CourseDraft trapped = draft;
    trapped.slices.at(grid.sliceAt(run.end.progress())).at(grid.cellAt(run.end.position().y)) =
        draft.game->id == "runner" ? 'X' : '#';
    std::optional<Way> found = findWay(playable(trapped), way);
    if (!found) return false;
    draft = std::move(trapped);
    way = std::move(*found);
    return true;
  }
};

class BuildOffWay : public testing::TestWithParam<const char*> {
 protected:
  TrappedCourse grown{bareDraft(GetParam())};
  Course bare = playable(grown.draft);
};
INSTANTIATE_TEST_SUITE_P(EveryBuildOff, BuildOffWay, testing::Values("runner", "flappy", "swing"));

TEST_P(BuildOffWay, HoldsForAPersonAfterEachPieceThatBreaksTheLastOne) {
  ASSERT_TRUE(holdsForAPerson(bare, grown.way));
  int taken = 0;
  for (const Tick tick : {400, 200, 560, 290, 480, 140, 350, 520}) {
    const Way before = grown.way;
    if (!grown.trapAt(tick)) continue;
    ++taken;
    const Course course = playable(grown.draft);
    EXPECT_FALSE(holdsForAPerson(course, before)) << tick;
    EXPECT_TRUE(holdsForAPerson(course, grown.way)) << tick;
    EXPECT_TRUE(std::ranges::none_of(grown.way, startsBoost));
    EXPECT_EQ(findWay(course, before), grown.way) << "the same arguments give the same way";
    EXPECT_EQ(findWay(course, grown.way), grown.way) << "a way that holds is kept";
  }
  EXPECT_GE(taken, 6);
}

TEST_P(BuildOffWay, KeepsTheKnownInputsUntilALittleBeforeTheNewPiece) {
  ASSERT_TRUE(grown.trapAt(150));
  Way early = grown.way;
  std::erase_if(early, [](const Input& input) { return input.tick > 300; });
  ASSERT_FALSE(early.empty());
  ASSERT_TRUE(grown.trapAt(580));
  grown.way.resize(early.size());
  EXPECT_EQ(grown.way, early);
}

TEST_P(BuildOffWay, IsRefusedByAWall) {
  rally::Layout::Tiles& wall = grown.draft.slices[40];
  if (grown.draft.game->id == "runner") {
    std::fill_n(&wall[1], 5, 'W');
  } else {
    std::fill_n(wall.begin(), 13, '#');
  }
  EXPECT_EQ(findWay(playable(grown.draft), grown.way), std::nullopt);
}

TEST_P(BuildOffWay, TakesNothingOnTrustFromTheKnownOne) {
  ASSERT_TRUE(grown.trapAt(300));
  const Course course = playable(grown.draft);
  const Input boost{6, InputKind::Move, 1};
  for (const Way& known : {Way{{3}, {6}}, Way{{4}}, Way{{90}, {30}}, Way{{-3}}, Way{boost},
                           Way{{3, InputKind::Aim, 200}}, Way{{kMaxRunTicks}}}) {
    const Way way = findWay(course, known).value();
    EXPECT_TRUE(holdsForAPerson(course, way)) << known[0].tick;
    EXPECT_TRUE(std::ranges::none_of(way, startsBoost));
  }
}

TEST(BuildOffWayPastAPiece, ChangesIfOnlyASlipWouldHitIt) {
  const CourseDraft bare = bareDraft("flappy");
  const Way known = findWay(playable(bare), {}).value();
  int narrowMisses = 0;
  for (int place = 0; place < 5 * 12; ++place) {
    CourseDraft draft = bare;
    draft.slices[60 + place / 5][4 + place % 5] = '#';
    const Course course = playable(draft);
    if (!checkClear(course, known).cleared() || holdsForAPerson(course, known)) continue;
    ++narrowMisses;
    EXPECT_TRUE(holdsForAPerson(course, findWay(course, known).value())) << place;
  }
  EXPECT_GT(narrowMisses, 0);
}

TEST(BuildOffWayPastAPiece, IsOneJumpWithRoomToSpareForOneCrate) {
  const Course course = runnerWithCrates({40});
  const Way way = findWay(course, {}).value();
  ASSERT_EQ(way.size(), 1U);
  for (Tick slip = -solver::kWideSlipTicks; slip <= solver::kWideSlipTicks; ++slip)
    EXPECT_TRUE(checkClear(course, Way{{way[0].tick + slip}}).cleared()) << slip;
}

TEST(BuildOffWayPastAPiece, NeverCountsOnABoost) {
  CourseDraft draft = bareDraft("runner");
  for (int slice = 20; slice < 24; ++slice) draft.slices[slice][1] = '*';
  std::fill_n(&draft.slices[30][1], 6, 'W');
  const Course course = playable(draft);
  const solver::Solution boosted = solver::solve(Lane(course), {.asPerson = true, .width = 16});
  ASSERT_TRUE(boosted.solved);
  EXPECT_EQ(findWay(course, boosted.inputs), std::nullopt);
}

TEST(APersonsLimits, LeaveOutTheFirstAndLastTwoTicksOfAJumpThatClears) {
  const Course course = runnerWithCrates({20});
  std::vector<Tick> clear;
  std::vector<Tick> fair;
  for (Tick tick = 110; tick < 190; ++tick) {
    if (checkClear(course, Way{{tick}}).cleared()) clear.push_back(tick);
    if (holdsForAPerson(course, {{tick}})) fair.push_back(tick);
  }
  ASSERT_GT(clear.size(), 4U);
  EXPECT_THAT(fair, testing::ElementsAreArray(clear.begin() + 2, clear.end() - 2));
}

TEST(APersonsLimits, GiveEachThumbItsOwnRest) {
  const Course course = runnerWithCrates({});
  const auto duck = [](Tick tick) { return Input{tick, InputKind::Move, -1}; };
  EXPECT_TRUE(holdsForAPerson(course, {{30}, duck(31), {39}, {40, InputKind::Move}}));
  EXPECT_FALSE(holdsForAPerson(course, {{30}, {38}}));
  EXPECT_FALSE(holdsForAPerson(course, {duck(30), {38, InputKind::Move}}));
  EXPECT_FALSE(holdsForAPerson(course, {duck(60), {30}})) << "out of order";
}

Lane flownOut(const Course& course, std::span<const Input> inputs) {
  Lane lane(course);
  while (!lane.over() && lane.tick() < rally::kLimitTicks) stepWith(lane, inputs);
  return lane;
}

/// Of several runs together.
struct Flights {
  static constexpr int kRuns = 8;
  int crashes = 0;
  Tick ticks = 0;

  Flights(const Course& course, const Way& way, Skill skill) {
    for (Seed seed = 0; seed < kRuns; ++seed) {
      const std::vector<Input> inputs = pilotRun(course, way, skill, seed);
      EXPECT_TRUE(std::is_sorted(inputs.begin(), inputs.end(), slotBefore));
      const Lane end = flownOut(course, inputs);
      EXPECT_EQ(end.run().outcome, Outcome::Finished);
      crashes += end.rallyStatus()->crashes;
      ticks += end.tick();
    }
  }
};

TEST_P(BuildOffWay, LetsPilotsSeldomCrashOnABareCourse) {
  EXPECT_LE(Flights(bare, grown.way, Skill::Medium).crashes, 1);
}

TEST_P(BuildOffWay, GivesEachSeedOfAPilotItsOwnRun) {
  ASSERT_TRUE(grown.trapAt(200) && grown.trapAt(400));
  const Course course = playable(grown.draft);
  const auto runOf = [&](Seed seed) { return pilotRun(course, grown.way, Skill::Medium, seed); };
  EXPECT_EQ(runOf(1), runOf(1));
  EXPECT_NE(runOf(1), runOf(2));
}

TEST(BuildOffPilots, NeverCrashWhereNothingIsInTheWay) {
  EXPECT_EQ(Flights(runnerWithCrates({}), {}, Skill::Easy).crashes, 0);
}

TEST(BuildOffPilots, CrashOftenOnATightCourseAndLessWithMoreSkill) {
  CourseDraft draft = bareDraft("runner");
  // A jump over two crates has about nine ticks that work.
  for (int slice = 12; slice < kBareSlices; slice += 9)
    std::fill_n(&draft.slices[slice][1], 2, 'X');
  const Course course = playable(draft);
  const Way way = findWay(course, {}).value();
  const Flights easy(course, way, Skill::Easy);
  const Flights medium(course, way, Skill::Medium);
  const Flights hard(course, way, Skill::Hard);
  EXPECT_GE(easy.crashes, Flights::kRuns);
  EXPECT_GT(easy.crashes, medium.crashes);
  EXPECT_GT(medium.crashes, hard.crashes);
  EXPECT_GT(easy.ticks, medium.ticks);
  EXPECT_GT(medium.ticks, hard.ticks);
}

TEST(BuildOffPilots, FlyOnlyTheStretchThatIsAskedFor) {
  const Course course = runnerWithCrates({15, 40, 70});
  const Way way = findWay(course, {}).value();
  solver::PlayedRun run{Lane(course)};
  run.play(way, 240);
  const std::vector<Input> inputs = build_off::pilotStretch(
      run.end, 45 * px(40), build_off::heightsOf(course, way), Skill::Hard, 1);
  ASSERT_EQ(inputs.size(), 1U);
  EXPECT_NEAR(inputs[0].tick, way.at(1).tick, 15);
}

TEST(BuildOffPilots, SpendTheirMeterAndLetGoOfTheBoost) {
  CourseDraft draft = bareDraft("runner");
  for (int slice = 10; slice < 13; ++slice) draft.slices[slice][1] = '*';
  const Course course = playable(draft);
  const std::vector<Input> inputs = pilotRun(course, {}, Skill::Hard, 1);
  EXPECT_TRUE(std::ranges::any_of(inputs, startsBoost));
  const Lane end = flownOut(course, inputs);
  EXPECT_EQ(end.steering(), Steering{});
  EXPECT_LT(end.tick(), checkClear(course, {}).tick - 30);
}

TEST(BuildOffPilots, GoOnAfterACrashThatNobodyCouldAvoid) {
  CourseDraft draft = bareDraft("flappy");
  std::fill_n(draft.slices[30].begin(), 13, '#');
  const Course course = playable(draft);
  const Lane end = flownOut(course, pilotRun(course, {}, Skill::Hard, 1));
  EXPECT_EQ(end.run().outcome, Outcome::Finished);
  EXPECT_EQ(end.rallyStatus()->crashes, 1);
}

}  // namespace
}  // namespace arcade::test
