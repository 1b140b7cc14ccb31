#include "client/view/games/camera.hpp"

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "client/view/games/rally_layout.hpp"

namespace arcade::client {
namespace {

constexpr Rect kUprightPhone{0, 0, 390, 844};
constexpr Rect kLaptop{0, 0, 1280, 720};

/// Where a point of the world is on the screen.
using Placing = std::function<Vec(Vec)>;

/// Calls `look` on each tick of a piloted rally.
void filmRally(std::string_view id, Rect screen, Seed seed,
               const std::function<void(const Lane&, const Placing&)>& look) {
  const GameInfo& game = *findGame(id, Mode::Rally);
  const Stage stage = Stage::fit(game, screen, formFor({screen.w, screen.h}, false));
  Camera camera;
  for (Lane lane({&game, Mode::Rally, seed}); !lane.over(); lane.step(lane.inputsBy({}))) {
    const LaneView view{.before = lane, .after = lane};
    const Stage shot = camera.follow(stage, game, view, 1.0F / kTicksPerSecond);
    look(lane, [&](Vec world) { return shot.toScreen(artOf(game).toView(view, world)); });
  }
}

TEST(Camera, KeepsTheRunnerClearOfTheEdges) {
  for (const Rect screen : {kUprightPhone, kLaptop}) {
    filmRally("runner", screen, 1, [&](const Lane& lane, const Placing& placed) {
      const Vec feet = placed(pixels(lane.position()));
      ASSERT_GT(feet.x, 50);
      ASSERT_GT(feet.y, 120);
    });
  }
}

TEST(Camera, GivesTheRunnersCourseHalfOfAnUprightPhone) {
  const RallyLayout layout(*findGame("runner", Mode::Rally), kUprightPhone, Form::Upright);
  std::vector<float> shares;
  for (Seed seed = 0; seed < 5; ++seed) {
    filmRally("runner", kUprightPhone, seed, [&](const Lane& lane, const Placing& placed) {
      if (lane.tick() % 20 != 0) return;
      Milli top = lane.position().y + px(36);
      for (const Sketch::Thing& thing : lane.sketch().things) {
        if (placed(pixels(Point{thing.box.x, 0})).x < kUprightPhone.w)
          top = std::max(top, thing.box.y + thing.box.height);
      }
      shares.push_back((placed({}).y - placed({0, pixels(top)}).y) /
                       (layout.actionPad.y - layout.progress.bottom()));
    });
  }
  std::ranges::sort(shares);
  EXPECT_GE(shares[shares.size() / 2], 0.5F);
}

TEST(Camera, KeepsTheLanternThatIsHeldOnTheScreen) {
  int behindTicks = 0;
  filmRally("swing", kUprightPhone, 1, [&](const Lane& lane, const Placing& placed) {
    const auto& state = lane.as<SwingRally>();
    if (state.stance != SwingRally::Stance::Roped) return;
    if (state.anchor.x < state.at.x - px(120)) ++behindTicks;
    ASSERT_TRUE(kUprightPhone.inset(10).contains(placed(pixels(state.anchor))));
    ASSERT_LT(placed(pixels(state.at)).x, 0.6F * kUprightPhone.w);
  });
  EXPECT_GT(behindTicks, 0);
}

}  // namespace
}  // namespace arcade::client
