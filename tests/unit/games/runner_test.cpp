#include <bit>

#include <gtest/gtest.h>

#include "tests/support/piloted_run.hpp"
#include "tests/support/stepping.hpp"

namespace arcade::runner {
namespace {

using test::kPress;
using test::started;

TEST(RunnerRules, HaveTheirFixedSizes) {
  EXPECT_EQ(Runner::kInfo.viewWidthPx, 1024);
  EXPECT_EQ(Runner::kInfo.viewHeightPx, 440);
  EXPECT_EQ(kGroundPx, 50);
  auto state = started<Runner>();
  EXPECT_EQ(state.box(), (Box{0, 0, 65'000, 65'000}));
  const Box obstacle = state.oldestRow.obstacle(0);
  EXPECT_EQ(obstacle, (Box{obstacle.x, 0, 50'000, 49'000}));
  EXPECT_GT(obstacle.x, px(1024)) << "it enters from beyond the right edge";
  state.step({});
  EXPECT_EQ(state.x, 5'000);
}

TEST(RunnerRules, AJumpHasItsFixedHeightsAndIgnoresPressesInTheAir) {
  auto state = started<Runner>();
  std::vector<Milli> heights{0};
  for (int n = 1; n <= 46; ++n) {
    state.step(kPress);
    heights.push_back(state.position().y);
  }
  for (const auto& [n, height] : std::initializer_list<std::pair<int, Milli>>{
           {1, 17'600}, {5, 80'000}, {10, 140'000}, {22, 202'400}, {23, 202'400}, {45, 0}}) {
    EXPECT_EQ(heights[n], height) << n;
  }
  EXPECT_EQ(heights[46], 17'600) << "the next jump starts on the tick after the landing";
}

TEST(RunnerRules, TouchingAnObstacleIsNoCrashAndOverlappingItIs) {
  for (const Milli overlap : {0, 1}) {
    auto state = started<Runner>();
    state.x = px(state.oldestRow.xPx - 65 - 5) + overlap;
    state.step({});
    EXPECT_EQ(state.run.outcome, overlap > 0 ? Outcome::Crashed : Outcome::Playing);
  }
}

TEST(RunnerRules, EachObstacleScoresOnceAndOnlyCoinsScoreBesides) {
  const Replay replay = test::pilotedRun({&Runner::kInfo, Mode::Survival, 3}, Skill::Hard);
  const LaneTimeline timeline = timelineOf(replay);
  Lane lane = timeline.settled();
  int obstaclePoints = 0;
  while (lane.tick() < replay.ticks - 1) {
    const int before = lane.run().score;
    timeline.advance(lane, lane.tick() + 1);
    const int obstacle = lane.run().cued(Cue::Score) ? 1 : 0;
    const int coin = lane.run().score - before - obstacle;
    ASSERT_TRUE(lane.run().cued(Cue::Pickup) ? coin == 1 || coin == 5 : coin == 0) << lane.tick();
    obstaclePoints += obstacle;
  }
  int passed = 0;
  const Track track{3, Mode::Survival};
  for (Row row = track.first(); px(row.xPx) < lane.position().x; row = track.after(row)) {
    for (int n = 0; n < row.length; ++n)
      passed += row.obstacle(n).x + px(50) <= lane.position().x ? 1 : 0;
  }
  EXPECT_GT(passed, 50);
  EXPECT_EQ(obstaclePoints, passed);
}

TEST(RunnerCourse, StartsWithGapsFrom180To540) {
  std::pair range{1000, 0};
  int shortestProposedPx = 1000;
  for (Seed seed = 0; seed < 5000; ++seed) {
    const Track track{seed, Mode::Survival};
    for (Row row = track.first(); row.xPx < 3000; row = track.after(row)) {
      const int gapPx = track.after(row).xPx - row.xPx;
      shortestProposedPx = std::min(shortestProposedPx, track.proposedAfter(row).xPx - row.xPx);
      range = {std::min(range.first, gapPx), std::max(range.second, gapPx)};
    }
  }
  EXPECT_EQ(shortestProposedPx, 180);
  EXPECT_EQ(range, std::pair(207, 540)) << "the guarantee widens the shortest gaps";
}

/// Far enough for top speed and the tightest rows.
constexpr Milli kSearchedLength = px(160'000);
using NextRow = Row (Track::*)(const Row&) const;

/// Tries every way of pressing at once: bit n of a tick's set says that some way is alive on the
/// nth tick of a jump. Gives the presses of one that gets through.
std::optional<std::vector<Input>> searchCourse(Seed seed, NextRow next) {
  const Track track{seed, Mode::Survival};
  std::uint64_t clear = 0;
  for (Tick n = 0; n < kJumpTicks; ++n)
    clear |= std::uint64_t{jumpHeight(n) >= kObstacleHeight} << n;
  constexpr std::uint64_t kLanding = std::uint64_t{1} << kJumpTicks;

  std::vector<std::uint64_t> alive{1};
  Row row = track.first();
  for (Milli x = 0; x < kSearchedLength;) {
    x += speedAt(x);
    if (row.endX() <= x) row = (track.*next)(row);
    const std::uint64_t moved = alive.back() << 1U;
    std::uint64_t now =
        (moved & ~kLanding) | ((moved & kLanding) != 0 ? 1U : 0U) | (alive.back() & 1U);
    if (x + kRunnerSize > px(row.xPx)) now &= clear;
    if (now == 0) return std::nullopt;
    alive.push_back(now);
  }

  std::vector<Input> presses;
  for (auto tick = static_cast<Tick>(alive.size() - 1), n = std::countr_zero(alive.back());
       tick > 0; --tick) {
    if (n == 1) presses.push_back({tick, InputKind::Press});
    n = n > 0 ? n - 1 : ((alive[tick - 1] & 1U) != 0 ? 0 : kJumpTicks - 1);
  }
  return std::vector(presses.rbegin(), presses.rend());
}

TEST(RunnerCourse, CanAlwaysBeBeatenUpToTopSpeed) {
  for (Seed seed = 0; seed < 1000; ++seed) {
    const auto presses = searchCourse(seed, &Track::after);
    ASSERT_TRUE(presses) << seed;
    // The real rules judge the way that was found.
    const LaneTimeline timeline =
        timelineOf({.course = {&Runner::kInfo, Mode::Survival, seed}, .inputs = *presses});
    const Lane lane = timeline.predict(presses->back().tick);
    ASSERT_FALSE(lane.over()) << seed;
    ASSERT_EQ(lane.as<Runner>().speed(), kTopSpeed);
  }
}

TEST(RunnerCourse, CannotAlwaysBeBeatenWithoutTheGuarantee) {
  int impossible = 0;
  for (Seed seed = 0; seed < 100; ++seed)
    impossible += searchCourse(seed, &Track::proposedAfter) ? 0 : 1;
  EXPECT_GT(impossible, 10);
}

TEST(RunnerCourse, TheQuickCheckForCoinsMissesNoneThatTouches) {
  int touches = 0;
  for (const Mode mode : {Mode::Survival, Mode::Sprint}) {
    const Track track{7, mode};
    for (Row row = track.first(); row.index < kSprintRows; row = track.after(row)) {
      const Coins coins = track.coins(row);
      for (Milli x = px(row.xPx - row.gapPx); x < row.endX() + px(100); x += px(1)) {
        for (Tick tick = 0; tick < kJumpTicks; ++tick) {
          const Box runner{x, jumpHeight(tick), kRunnerSize, kRunnerSize};
          const auto touched = [&](const std::optional<Point>& coin) {
            return coin && circleTouches(*coin, kCoinRadius, runner);
          };
          if (!touched(coins.lone) && !touched(coins.high)) continue;
          ++touches;
          ASSERT_TRUE(row.coinMayTouch(runner)) << row.index << ' ' << x << ' ' << tick;
        }
      }
    }
  }
  EXPECT_GT(touches, 10'000);
}

TEST(RunnerSprint, EverySeedHasTheSameHazardsAndPickUps) {
  for (Seed seed = 0; seed < 1000; ++seed) {
    const Track track{seed, Mode::Sprint};
    std::array<int, 3> counts{};
    for (Row row = track.first(); row.xPx < kSprintLengthPx; row = track.after(row)) {
      counts[0] += row.length;
      counts[1] += track.coins(row).lone ? 1 : 0;
      counts[2] += track.coins(row).high ? 1 : 0;
    }
    ASSERT_EQ(counts, (std::array{44, 22, 22})) << seed;
  }
}

TEST(RunnerSprint, ACoinGivesABurstAndACrashCostsTimeButNotTheRun) {
  auto state = started<Runner>(Mode::Sprint);
  while (!state.run.cued(Cue::Pickup)) state.step({});
  EXPECT_EQ(state.speed(), px(8));

  const Course course{&Runner::kInfo, Mode::Sprint, 1};
  const Lane idler = LaneTimeline(Lane(course)).predict(kMaxRunTicks);
  EXPECT_EQ(idler.run().outcome, Outcome::Finished);
  EXPECT_GT(idler.tick(), test::pilotedRun(course, Skill::Hard).ticks + 30 * kTicksPerSecond);
}

}  // namespace
}  // namespace arcade::runner
