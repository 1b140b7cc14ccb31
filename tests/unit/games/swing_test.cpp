#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "tests/support/piloted_run.hpp"
#include "tests/support/stepping.hpp"

namespace arcade::test {
namespace {

using swing::Item;

Swing flying(Point at, Point velocity = {}, Mode mode = Mode::Survival) {
  auto state = started<Swing>(mode);
  state.roped = false;
  state.at = at;
  state.furthestX = at.x;
  state.velocity = velocity;
  return state;
}

TEST(SwingRules, HaveTheirFixedView) {
  EXPECT_EQ(Swing::kInfo.viewWidthPx, 540);
  EXPECT_EQ(Swing::kInfo.viewHeightPx, 540);
}

TEST(SwingRules, APressThrowsTheRopeToItsFixedPlaceAndTheNextLetsGo) {
  Swing state = flying({px(300), px(100)});
  step(state, kPress);
  ASSERT_TRUE(state.roped);
  EXPECT_EQ(state.rope.anchorX, 370'700);
  EXPECT_EQ(state.energy, Swing::kFullEnergy * 9 / 10);
  step(state, {}, 20);
  const Point motion = state.motion();
  step(state, kPress);
  EXPECT_FALSE(state.roped);
  EXPECT_EQ(state.velocity, (Point{motion.x * 99 / 100, motion.y + 150}));
}

TEST(SwingRules, ThePlayerSwingsAsAPendulum) {
  Swing state = flying({px(300), px(300)});
  step(state, kPress);
  state.rope.angle = -100'000;
  state.rope.speed = 0;
  Tick halfPeriod = 0;
  do {
    step(state);
    ++halfPeriod;
    ASSERT_LE(std::abs(hypotenuse(state.at.x - state.rope.anchorX, state.at.y) - state.rope.length),
              3);
  } while (state.rope.speed > 0);
  EXPECT_NEAR(halfPeriod,
              std::numbers::pi * std::sqrt(static_cast<double>(state.rope.length) / 150), 3);
  EXPECT_NEAR(static_cast<double>(state.rope.angle), 92'000, 3'000)
      << "a little is lost to damping";
}

TEST(SwingRules, ARopeThatComesLevelLetsGo) {
  Swing state = flying({px(300), px(100)}, {Swing::kTopSpeed, px(5)});
  step(state, kPress);
  while (state.roped) {
    ASSERT_LT(state.rope.angle, kRightAngle);
    step(state);
  }
  EXPECT_EQ(state.at.y, swing::kRadius);
}

TEST(SwingRules, TheCameraStays200BehindTheFurthestPointAndNeverGoesBack) {
  auto state = started<Swing>();
  Milli furthest = 0;
  while (state.run.tick < 300) {
    step(state);
    furthest = std::max(furthest, state.at.x);
    ASSERT_EQ(state.cameraX(), furthest - 200'000);
  }
  EXPECT_LT(state.at.x, furthest - px(100));
  EXPECT_EQ(state.run.score, (furthest - px(50)) / px(10));
}

TEST(SwingRules, TenSecondsWithoutProgressEndASurvivalRun) {
  auto state = started<Swing>();
  Tick lastProgress = 0;
  while (playing(state)) {
    const Milli before = state.furthestX;
    step(state);
    if (state.furthestX > before) lastProgress = state.run.tick;
  }
  EXPECT_EQ(state.run.tick, lastProgress + 600);
}

TEST(SwingRules, NoRopeIsThrownWithoutEnergy) {
  Swing state = flying({px(300), px(100)});
  state.energy = Swing::kThrowEnergy - 1;
  step(state, kPress);
  EXPECT_FALSE(state.roped);
}

TEST(SwingRules, AHillEndsASurvivalRunAtAnySpeedAndIsNeverPassedThrough) {
  for (int xPx = 1'600; xPx < 60'000; xPx += 131) {
    Swing state =
        flying({px(xPx), px(300)}, {Swing::kTopSpeed, xPx % 2 == 0 ? 0 : Swing::kTopSpeed});
    state.takenItems.bits = decltype(state.takenItems)::kAll;
    while (playing(state)) {
      step(state);
      ASSERT_LT(state.at.y, state.land().groundY(state.at.x)) << xPx;
    }
    ASSERT_TRUE(state.land().touches(state.at));
  }
}

TEST(SwingRules, EachItemHasItsEffectOnce) {
  for (int slot = 0; slot < 10; ++slot) {
    const swing::Land land = started<Swing>().land();
    Swing state = flying(land.item(slot));
    state.takenCoins.bits = decltype(state.takenCoins)::kAll;
    state.energy = 0;
    step(state, {}, 2);
    const Item item = land.itemKind(slot);
    EXPECT_EQ(state.energy, item == Item::Energy ? 3 * Swing::kThrowEnergy : 0);
    EXPECT_EQ(state.velocity.x > 0 && state.velocity.y < 0, item == Item::Boost);
    EXPECT_EQ(state.magnetTicks, item == Item::Magnet ? 179 : 0);
  }
}

TEST(SwingSprint, ACrashCostsTimeButNotTheRun) {
  Swing state = flying({px(5'000), px(300)}, {}, Mode::Sprint);
  state.energy = 0;
  while (!state.run.cued(Cue::Crash)) step(state);
  step(state, kPress, 90);
  EXPECT_TRUE(playing(state));
  EXPECT_EQ(state.at, (Point{px(5'000), Swing::kRescueY}));
  EXPECT_TRUE(state.canThrow());
}

TEST(SwingSprint, EverySeedHasTheSameHillsAndPickUps) {
  for (Seed seed = 0; seed < 200; ++seed) {
    const swing::Land land{seed, Mode::Sprint};
    std::array<int, 3> items{};
    for (int slot = 0; land.item(slot).x < px(swing::kSprintLengthPx); ++slot)
      ++items.at(static_cast<int>(land.itemKind(slot)));
    ASSERT_EQ(items, (std::array{25, 20, 5})) << seed;
    for (Milli x = swing::kMeadowEndX + px(250); x < px(swing::kSprintLengthPx); x += px(500)) {
      ASSERT_GE(land.groundY(x), px(540 - 210));
      ASSERT_LT(land.groundY(x), std::min(land.groundY(x - px(250)), land.groundY(x + px(250))))
          << "a hilltop " << seed << ' ' << x;
    }
  }
}

TEST(SwingSprint, TheBestPilotFinishesNearlyEverySeedInTime) {
  int finished = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    const Replay run = pilotedRun({&Swing::kInfo, Mode::Sprint, seed}, Skill::Hard);
    finished += run.outcome == Outcome::Finished && run.ticks < 80 * kTicksPerSecond ? 1 : 0;
  }
  EXPECT_GE(finished, 990);
}

}  // namespace
}  // namespace arcade::test
