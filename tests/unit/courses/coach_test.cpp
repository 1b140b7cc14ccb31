#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "common/courses/attempt.hpp"
#include "common/courses/coach/analysis.hpp"
#include "common/tour/tour.hpp"
#include "tests/figures/players.hpp"

namespace arcade::test {
namespace {

using coach::Advice;
using TipKind = coach::Tip::Kind;

/// A run, played with none of the coach's own code.
struct CoachedRun {
  std::vector<Input> inputs;
  std::vector<Lane> lanes;  ///< One for each tick.

  static CoachedRun of(const Lane& start, const std::vector<Input>& inputs,
                       Tick untilTick = rally::kLimitTicks) {
    CoachedRun run{inputs, {start}};
    std::ranges::stable_sort(run.inputs, slotBefore);
    for (Lane lane = start; !lane.over() && lane.tick() < untilTick; run.lanes.push_back(lane)) {
      const auto due = std::ranges::equal_range(run.inputs, lane.tick() + 1, {}, &Input::tick);
      lane.step({due.begin(), due.end()});
    }
    return run;
  }
  static CoachedRun by(const Lane& start, const Script& script) {
    std::vector<Input> inputs;
    const auto noting = [&](const Lane& lane) {
      const Controls controls = script.decide(lane);
      if (controls.action) inputs.push_back({lane.tick() + 1, InputKind::Press});
      if (controls.steering != lane.steering())
        inputs.push_back(controls.steering.asInput(lane.tick() + 1));
      return controls;
    };
    runBy(start, Script{script.name, noting});
    return of(start, inputs);
  }
  static CoachedRun by(const Lane& start, Pilot pilot) {
    std::vector<Input> inputs;
    for (Lane lane = start; !lane.over();) {
      const std::vector<Input> due = lane.inputsBy(pilot);
      inputs.insert(inputs.end(), due.begin(), due.end());
      lane.step(due);
    }
    return of(start, inputs);
  }

  const rally::Status& statusAt(Tick tick) const { return *lanes.at(tick).rallyStatus(); }
  Tick tickAt(Milli place) const {
    return static_cast<Tick>(
        std::ranges::find_if(lanes, [place](const Lane& it) { return it.progress() >= place; }) -
        lanes.begin());
  }
  /// This run until the advice starts, and then `line`.
  CoachedRun goingOn(const Advice& advice, const std::vector<Input>& line) const {
    std::vector<Input> all = inputs;
    std::erase_if(all, [&](const Input& it) { return it.tick > advice.start.tick(); });
    all.insert(all.end(), line.begin(), line.end());
    return of(lanes.front(), all, advice.endTick);
  }
  std::vector<Advice> advice() const {
    coach::Analysis analysis(lanes.front(), inputs, lanes.back().tick());
    for (int slice = 0; slice < coach::kMostSlices; ++slice) {
      const int stepsBefore = analysis.steps();
      analysis.advance();
      EXPECT_LT(analysis.steps() - stepsBefore, 2 * coach::kStepsPerSlice);
    }
    EXPECT_TRUE(analysis.done());
    return {analysis.advice().begin(), analysis.advice().end()};
  }
};

/// In ticks: the most that the dash and the meter can still gain. A meter that is never spent gains
/// nothing, if the run is `known` to its end.
double gainLeft(const CoachedRun& run, Tick tick, bool known) {
  if (run.lanes.at(tick).over()) return 0;
  const rally::Tuning& tuning = run.lanes.front().run().tuning();
  const rally::Status& status = run.statusAt(tick);
  const auto fate = std::find_if(run.lanes.begin() + tick, run.lanes.end(), [](const Lane& lane) {
    return lane.rallyStatus()->boosting || lane.rallyStatus()->meter == 0 || lane.over();
  });
  const bool wasted = known && fate != run.lanes.end() && !fate->rallyStatus()->boosting;
  const bool weak = status.boosting && !status.superBoost;
  const int percent =
      weak ? tuning.boostPercent : std::max(tuning.boostPercent, tuning.superBoostPercent);
  return (status.dashTicks * rally::Status::kDashPercent + (wasted ? 0 : status.meter * percent)) /
         100.0;
}

void expectSaving(const CoachedRun& own, const Advice& advice) {
  const CoachedRun line = own.goingOn(advice, advice.inputs);
  const Lane& end = line.lanes.back();
  const Tick from = advice.start.tick();
  EXPECT_EQ(advice.start.hash(), own.lanes.at(from).hash());
  EXPECT_GE(advice.savedTicks, coach::kLeastSavingTicks);
  EXPECT_EQ(end.rallyStatus()->crashes, own.statusAt(from).crashes);
  EXPECT_LE(end.rallyStatus()->rescueRestTicks, own.statusAt(from).rescueRestTicks);

  const Tick pointTick = line.tickAt(advice.point);
  EXPECT_TRUE(end.over() || end.tick() >= pointTick + coach::kProofTicks);
  EXPECT_GE(own.tickAt(advice.point) - pointTick, advice.savedTicks);
  for (Tick tick = pointTick; tick <= end.tick(); ++tick) {
    const Tick ownTick = own.tickAt(std::min(line.lanes[tick].progress(), end.finishLine()));
    const double borrowed = gainLeft(own, ownTick, true) - gainLeft(line, tick, false);
    EXPECT_GE(ownTick - tick - std::max(borrowed, 0.0) + 1e-9, advice.savedTicks) << tick;
  }
}

/// The player's inputs until the crash, changed as the tip says, but `slipTicks` late.
std::vector<Input> followingTip(const CoachedRun& own, const Advice& advice, Tick slipTicks) {
  const coach::Tip& tip = advice.tip;
  Input changed = tip.input;
  changed.tick += slipTicks + (tip.kind == TipKind::Move ? tip.amount : 0);
  std::vector<Input> inputs = own.inputs;
  std::erase_if(inputs, [&](const Input& it) {
    if (it.tick > advice.momentTick) return true;
    if (tip.kind == TipKind::Steer) return it.isSteering() && it.tick >= changed.tick;
    return tip.kind != TipKind::Add && it == tip.input;
  });
  if (tip.kind != TipKind::Drop) inputs.push_back(changed);
  return inputs;
}

void expectTipToClearTheCrash(const CoachedRun& own, const Advice& advice) {
  const Milli crashedAt = own.lanes.at(advice.momentTick).progress();
  if (advice.tip.kind == TipKind::Move || advice.tip.kind == TipKind::Drop) {
    EXPECT_EQ(std::ranges::count(own.inputs, advice.tip.input), 1);
  }
  for (Tick slipTicks = -solver::kSlipTicks; slipTicks <= solver::kSlipTicks; ++slipTicks) {
    const CoachedRun run =
        CoachedRun::of(own.lanes.front(), followingTip(own, advice, slipTicks), advice.endTick + 9);
    const Tick pastTick = run.tickAt(std::min(crashedAt + px(8), run.lanes.back().finishLine()));
    EXPECT_EQ(run.statusAt(pastTick).crashes, own.statusAt(advice.momentTick).crashes - 1)
        << "with a slip of " << slipTicks;
  }
}

/// Checks all that the coach says about a run, and returns it.
std::vector<Advice> checkedAdvice(const CoachedRun& own) {
  const std::vector<Advice> all = own.advice();
  EXPECT_LE(std::ssize(all), coach::kMostAdvice);
  for (const Advice& advice : all) {
    SCOPED_TRACE("the advice at tick " + std::to_string(advice.momentTick));
    expectSaving(own, advice);
    if (advice.tip.isAboutCrash()) {
      EXPECT_TRUE(own.lanes.at(advice.momentTick).run().cued(Cue::Crash));
      EXPECT_GE(advice.point, own.lanes.at(advice.momentTick).progress());
    }
    if (advice.tip.isOneChange()) expectTipToClearTheCrash(own, advice);
  }
  if (all.size() == 2) {
    EXPECT_GE(all[0].worthTicks, all[1].worthTicks);
    EXPECT_TRUE(all[0].point <= all[1].start.progress() || all[1].point <= all[0].start.progress());
  }
  return all;
}

class TheCoach : public testing::TestWithParam<const char*> {
 protected:
  static constexpr Seed kSeeds = 1;

  const GameInfo& game = *findGame(GetParam(), Mode::Rally);
  const TourCourse& firstCourse =
      *std::ranges::find(tour(), &game, [](const TourCourse& it) { return it.course.game; });

  Lane startOn(Seed seed) const { return Lane({&game, Mode::Rally, seed}); }
};
INSTANTIATE_TEST_SUITE_P(EveryRally, TheCoach,
                         testing::Values("runner", "flappy", "breakout", "shooter", "swing"));

TEST_P(TheCoach, SavesTheAutopilotsWhatItSays) {
  for (Seed seed = 1; seed <= kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Lane drawn((&firstCourse)[(seed + 6) % (kTourGrades * kCoursesPerGrade)].course);
    EXPECT_FALSE(checkedAdvice(CoachedRun::by(startOn(seed), Pilot{Skill::Easy, seed})).empty());
    checkedAdvice(CoachedRun::by(drawn, Pilot{Skill::Medium, seed}));
  }
}

TEST_P(TheCoach, SavesBlindPlayWhatItSaysWithAnyAssist) {
  const std::vector<Script> scripts = blindScripts(game);
  for (Seed seed = 1; seed <= kSeeds; ++seed) {
    SCOPED_TRACE(seed);
    const Lane start = startOn(seed);
    const Script& script = scripts[(seed + 4) % scripts.size()];
    EXPECT_FALSE(checkedAdvice(CoachedRun::by(start, script)).empty());
    for (const Assist assist : {Assist::Light, Assist::Full})
      EXPECT_FALSE(checkedAdvice(CoachedRun::by(start.withAssist(assist), tapping(30))).empty());
  }
}

TEST_P(TheCoach, HasNothingToSayAboutARunThatNoPersonCouldBetter) {
  rally::Layout layout = rally::composeLayout(game.tuning, 7, false);
  layout.length = 2 * layout.grid->sectionLength();
  const Lane start = startOn(7).withLayout(layout);
  const solver::Solution best = solver::solve(start, {.width = 96});
  ASSERT_TRUE(best.solved);
  EXPECT_TRUE(CoachedRun::of(start, best.inputs).advice().empty());
}

/// A runner's course with nothing on it but the ground, and these tiles of the legend.
Lane flatRunWith(int slices, std::initializer_list<std::pair<int, std::string_view>> things) {
  const GameInfo& game = *findGame("runner", Mode::Rally);
  rally::Layout layout = rally::composeLayout(game.tuning, 1, false);
  for (auto& tiles : layout.slices) {
    tiles.fill(' ');
    tiles[0] = layout.grid->groundTile;
  }
  layout.length = slices * layout.grid->sliceLength;
  for (const auto& [slice, kind] : things)
    layout.slices.at(slice)[1] =
        std::ranges::find(layout.grid->legend, kind, &rally::Tile::kind)->symbol;
  return Lane({&game, Mode::Rally}).withLayout(layout);
}

std::vector<TipKind> tipsFor(const Lane& start, const std::vector<Input>& inputs) {
  std::vector<TipKind> kinds;
  for (const Advice& advice : checkedAdvice(CoachedRun::of(start, inputs)))
    kinds.push_back(advice.tip.kind);
  return kinds;
}

TEST(TheCoachOnAFlatCourse, SaysWhenToJumpACrate) {
  const Lane start = flatRunWith(60, {{30, "crate"}});
  const std::vector<Advice> idle = checkedAdvice(CoachedRun::of(start, {}));
  ASSERT_EQ(idle.size(), 1U);
  EXPECT_EQ(idle[0].tip.kind, TipKind::Add);
  EXPECT_TRUE(idle[0].tip.input.isPress());
  EXPECT_TRUE(tipsFor(start, {idle[0].tip.input}).empty());

  for (const Tick errorTicks : {-18, 14}) {
    const Input jump{idle[0].tip.input.tick + errorTicks, InputKind::Press};
    const std::vector<Advice> advice = checkedAdvice(CoachedRun::of(start, {jump}));
    ASSERT_EQ(advice.size(), 1U);
    EXPECT_EQ(advice[0].tip.kind, TipKind::Move);
    EXPECT_LT(advice[0].tip.amount * errorTicks, 0);
  }
}

TEST(TheCoachOnAFlatCourse, NamesTheCrashesThatLostTheMostMeter) {
  const Lane start = flatRunWith(
      200,
      {{20, "crate"}, {50, "star"}, {70, "crate"}, {110, "crate"}, {140, "star"}, {160, "crate"}});
  const CoachedRun own = CoachedRun::of(start, {});
  std::set<int> crashes;
  for (const Advice& advice : checkedAdvice(own))
    crashes.insert(own.statusAt(advice.momentTick).crashes);
  EXPECT_EQ(crashes, (std::set{2, 4}));
}

TEST(TheCoachOnAFlatCourse, SeesABoostThatWasNeverSpent) {
  const Lane start = flatRunWith(60, {{10, "star"}, {11, "star"}, {12, "star"}, {13, "star"}});
  EXPECT_EQ(tipsFor(start, {}), std::vector{TipKind::Boost});
}

TEST(TheCoachOnAFlatCourse, DoesNotBorrowABoostThatWasSpentLater) {
  const Lane start = flatRunWith(200, {{10, "star"}, {11, "star"}, {12, "star"}, {13, "star"}});
  const std::vector inputs{rally::steeringFor(false, true).asInput(700)};
  ASSERT_TRUE(CoachedRun::of(start, inputs).statusAt(701).boosting);
  EXPECT_TRUE(tipsFor(start, inputs).empty());
}

TEST(TheCoachOnAFlatCourse, SeesABoostThatWasSpentTooSoon) {
  const Lane start = flatRunWith(
      80, {{8, "star"}, {9, "star"}, {11, "star"}, {12, "star"}, {13, "star"}, {14, "star"}});
  EXPECT_EQ(tipsFor(start, {rally::steeringFor(false, true).asInput(1)}),
            std::vector{TipKind::SaveBoost});
}

TEST(TheCoachOnAFlatCourse, SeesADashThatWasJumpedOver) {
  const Lane start = flatRunWith(80, {{30, "pad"}});
  const Tick padTick = CoachedRun::of(start, {}).tickAt(30 * px(40));
  EXPECT_TRUE(tipsFor(start, {}).empty());
  const std::vector<Advice> advice =
      checkedAdvice(CoachedRun::of(start, {{padTick - 12, InputKind::Press}}));
  ASSERT_EQ(advice.size(), 1U);
  EXPECT_EQ(advice[0].tip.kind, TipKind::Dash);
  EXPECT_NEAR(advice[0].momentTick, padTick, 10);
}

TEST(TheCoachOnAFlatCourse, TakesARunThatWasGivenUp) {
  const Lane start = flatRunWith(200, {{30, "crate"}});
  EXPECT_TRUE(CoachedRun::of(start, {}, 0).advice().empty());
  EXPECT_EQ(checkedAdvice(CoachedRun::of(start, {}, 600)).size(), 1U);
}

}  // namespace
}  // namespace arcade::test
