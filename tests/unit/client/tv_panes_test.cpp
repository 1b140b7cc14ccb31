// How a big screen divides itself in a race, and what it picks out of one.

#include <numeric>

#include <gmock/gmock.h>

#include "client/tv/race/close_finish.hpp"
#include "client/tv/race/overtakes.hpp"
#include "client/tv/race/pack_camera.hpp"
#include "client/tv/race/pane_grid.hpp"
#include "tests/support/piloted_race.hpp"

namespace arcade::client {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

Course rallyOf(const char* game, Seed seed = 1) {
  return {findGame(game, Mode::Rally), Mode::Rally, seed};
}

/// A race whose racers stand wherever a test puts them.
class PosedRace : public testing::Test {
 protected:
  void pose(const std::vector<float>& placesPx) {
    const Lane start(race.course);
    std::vector<LaneSummary> summaries;
    race.lanes.clear();
    for (const float x : placesPx) {
      race.lanes.push_back({.before = start, .after = start, .nudge = {x, 0}});
      summaries.push_back({.progress = px(static_cast<int>(x))});
    }
    race.standings = standingsOf(summaries, race.course.mode);
  }
  /// The open panes after that long.
  std::vector<PanePlan::Lanes> panesAfter(Tick ticks, const std::vector<float>& placesPx) {
    pose(placesPx);
    std::vector<PanePlan::Lanes> panes;
    for (Tick tick = 0; tick < ticks; ++tick, ++race.clock) panes = plan.follow(race);
    std::erase(panes, PanePlan::Lanes{});
    return panes;
  }
  int callsIn(Tick ticks, const std::vector<float>& placesPx, const std::vector<int>& onScreen) {
    pose(placesPx);
    int calls = 0;
    for (Tick tick = 0; tick < ticks; ++tick, ++race.clock)
      calls += int{overtakes.follow(race, onScreen)};
    return calls;
  }

  static constexpr Tick kLong = 2 * PanePlan::kRestTicks;
  RaceView race{.course = rallyOf("runner")};
  PanePlan plan{{2, 2}};
  Overtakes overtakes;
};

TEST_F(PosedRace, RacersShareAPaneUntilTheyAreApartAndJoinOnlyWhenTheyAreNear) {
  constexpr float kBetween = (PanePlan::kJoinPx + PanePlan::kSplitPx) / 2;
  EXPECT_THAT(panesAfter(1, {0, 0, 0}), ElementsAre(UnorderedElementsAre(0, 1, 2)));
  EXPECT_THAT(panesAfter(kLong, {kBetween, kBetween, 0}),
              ElementsAre(UnorderedElementsAre(0, 1, 2)));
  EXPECT_THAT(panesAfter(kLong, {2000, 1950, 0}), ElementsAre(ElementsAre(0, 1), ElementsAre(2)));
  EXPECT_EQ(panesAfter(kLong, {kBetween, kBetween, 0}).size(), 2U);
  EXPECT_EQ(panesAfter(kLong, {300, 300, 0}).size(), 1U);
}

TEST_F(PosedRace, AMomentApartSplitsNothing) {
  panesAfter(kLong, {0, 0});
  EXPECT_EQ(panesAfter(PanePlan::kDoubtTicks - 1, {2000, 0}).size(), 1U);
  EXPECT_EQ(panesAfter(kLong, {0, 0}).size(), 1U);
}

TEST_F(PosedRace, WhereLanesDifferEachRacerKeepsAPane) {
  for (const Course& course : {rallyOf("breakout"), rallyOf("shooter"),
                               Course{findGame("runner", Mode::Battle), Mode::Battle}}) {
    race.course = course;
    plan = PanePlan({3, 1});
    EXPECT_THAT(panesAfter(1, {0, 0}), ElementsAre(ElementsAre(0), ElementsAre(1)));
  }
}

TEST_F(PosedRace, ThoseWithAPaneOfTheirOwnGetNoSecond) {
  plan = PanePlan({1, 2}, {0});
  EXPECT_THAT(panesAfter(kLong, {5000, 100, 0}), ElementsAre(ElementsAre(1, 2)));
}

TEST_F(PosedRace, AnOvertakeIsCalledOnceItHoldsAndADeadHeatIsNot) {
  const std::vector<int> all{0, 1, 2};
  EXPECT_EQ(callsIn(Overtakes::kFirstTick, {300, 200, 100}, all), 0);
  for (int swap = 0; swap < 10; ++swap) {
    EXPECT_EQ(callsIn(15, {300, 100, 200}, all), 0);
    EXPECT_EQ(callsIn(45, {300, 200, 100}, all), 0);
  }
  EXPECT_EQ(callsIn(kTicksPerSecond, {300, 100, 200}, all), 1);
  const Overtakes::Call* call = overtakes.shownAt(race.clock);
  ASSERT_NE(call, nullptr);
  EXPECT_EQ(std::tuple(call->lane, call->passed, call->place), std::tuple(2, 1, 2));
  EXPECT_EQ(overtakes.shownAt(race.clock + Overtakes::kShownTicks), nullptr);
}

TEST_F(PosedRace, AHundredWhoKeepPassingEachOtherMakeNoStorm) {
  std::vector<int> all(100);
  std::iota(all.begin(), all.end(), 0);
  std::vector<float> places(all.begin(), all.end());
  int calls = 0;
  constexpr Tick kSeconds = 30;
  for (Tick second = 0; second < kSeconds; ++second) {
    std::reverse(places.begin(), places.end() - 1);
    calls += callsIn(kTicksPerSecond, places, all);
  }
  EXPECT_GT(calls, 0);
  EXPECT_LE(calls, kSeconds * kTicksPerSecond / Overtakes::kRestTicks);
}

class PilotedPanes : public testing::TestWithParam<const char*> {};

TEST_P(PilotedPanes, MoveSmoothlyNeverOverlapAndShowNoFurtherAheadThanARacerHasSeen) {
  constexpr Tick kStep = 3;
  constexpr float kStepSeconds = float{kStep} / kTicksPerSecond;
  constexpr Rect kArea{0, 0, 850, 590};
  RacePlayback playback = test::pilotedRace(rallyOf(GetParam()), 5);
  PanePlan plan({2, 2});
  PaneGrid grid({2, 2});
  std::array<PackCamera, 4> cameras;
  std::array<float, 4> seenToPx{};
  std::array<float, 4> sizes{};
  std::vector<Tick> changes;
  std::ptrdiff_t open = 1;
  for (Tick tick = 0; tick < playback.ticks(); tick += kStep) {
    const RaceView race = playback.viewAt(tick);
    const GameArt& art = artOf(*race.course.game);
    const std::vector<PanePlan::Lanes>& panes = plan.follow(race);
    const std::ptrdiff_t count = 4 - std::ranges::count(panes, PanePlan::Lanes{});
    if (std::exchange(open, count) != count) changes.push_back(tick);
    const std::vector<Rect> rects = grid.follow(kArea, panes, kStepSeconds);
    for (std::size_t slot = 0; slot < rects.size(); ++slot) {
      const Rect rect = rects[slot];
      for (std::size_t other = 0; other < slot; ++other) ASSERT_FALSE(rect.overlaps(rects[other]));
      const float size = rect.w * rect.h / (kArea.w * kArea.h);
      ASSERT_TRUE(tick == 0 || std::abs(size - sizes.at(slot)) < 0.15F)
          << "a jump on tick " << tick;
      sizes.at(slot) = size;
      if (panes[slot].empty()) {
        cameras.at(slot) = {};
        seenToPx.at(slot) = 0;
        continue;
      }
      for (const int lane : panes[slot]) {
        const float edge =
            static_cast<float>(race.course.game->viewWidthPx) - art.toView(race.lanes[lane], {}).x;
        seenToPx.at(slot) = std::max(seenToPx.at(slot), edge);
      }
      const PackCamera::Shot shot = cameras.at(slot).follow(rect, race, panes[slot], kStepSeconds);
      const float shownToPx =
          shot.stage.toView({rect.right(), 0}).x - art.toView(race.lanes[shot.focus], {}).x;
      ASSERT_LE(shownToPx, seenToPx.at(slot) + 0.5F) << "on tick " << tick;
    }
  }
  ASSERT_GE(changes.size(), 2U);
  for (std::size_t index = 1; index < changes.size(); ++index)
    EXPECT_GE(changes[index] - changes[index - 1], PanePlan::kRestTicks);
}

INSTANTIATE_TEST_SUITE_P(, PilotedPanes, testing::Values("runner", "flappy", "swing"));

/// The close finish that a screen finds if it sees every fourth tick of a race.
CloseFinish closeFinishOf(RacePlayback& playback) {
  CloseFinish finish;
  for (Tick tick = 0; tick < playback.ticks() + 4; tick += 4) finish.follow(playback.viewAt(tick));
  return finish;
}

TEST(CloseFinishes, TheBestPlacedClosePairIsPlayedAgainUpToTheLine) {
  RacePlayback playback = test::pilotedRace(rallyOf("runner"), 30);
  const CloseFinish finish = closeFinishOf(playback);
  const RaceView end = playback.viewAt(playback.ticks());
  const auto ahead =
      std::ranges::adjacent_find(end.standings, [](const Standing& a, const Standing& b) {
        return b.ticks - a.ticks <= CloseFinish::kCloseTicks;
      });
  ASSERT_NE(ahead, end.standings.end());
  ASSERT_TRUE(finish.pair());
  EXPECT_EQ(finish.pair()->ahead.lane, ahead->lane);
  EXPECT_EQ(finish.pair()->gapTicks(), (ahead + 1)->ticks - ahead->ticks);

  const RaceView first = finish.viewAt(end, 0);
  EXPECT_FLOAT_EQ(first.lanes[0].time(),
                  static_cast<float>(ahead->ticks - CloseFinish::kRunUpTicks));
  EXPECT_FALSE(first.lanes[0].out);
  for (const LaneView& lane : finish.viewAt(end, 1).lanes) EXPECT_TRUE(lane.finished());
}

TEST(CloseFinishes, AClearWinIsNotPlayedAgain) {
  RacePlayback playback = test::pilotedRace(rallyOf("runner"), 2);
  const std::vector<Standing> end = playback.viewAt(playback.ticks()).standings;
  ASSERT_GT(end[1].ticks - end[0].ticks, CloseFinish::kCloseTicks);
  EXPECT_FALSE(closeFinishOf(playback).pair());
}

}  // namespace
}  // namespace arcade::client
