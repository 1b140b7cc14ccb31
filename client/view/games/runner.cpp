#include <array>

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"
#include "client/view/games/props/canyon.hpp"

// A canyon at sunset.

namespace arcade::client {
namespace {

using namespace canyon;

constexpr float kSize = pixels(runner::kRunnerSize);

float cameraOf(const LaneView& focus) { return focus.position().x - runner::kScreenXPx; }

Vec toView(const LaneView& focus, Vec world) {
  return {world.x - cameraOf(focus), kGroundY - world.y};
}

void drawSky(Canvas& canvas, const Scene& scene, float camera) {
  const Rect all = scene.visible;
  const float top = std::min(all.y, -60.0F);
  canvas.fill({all.x, top, all.w, 150 - top}, {rgb(0x2D2470), rgb(0xB84F9B)});
  canvas.fill({all.x, 150, all.w, kGroundY - 150}, {rgb(0xB84F9B), rgb(0xFFC178)});
  drawStars(canvas, {all.x, top, all.w, 20 - top}, camera / 200, 1.3F, scene.seconds, 11);
  canvas.glow({730, 250}, 230, rgb(0xFFE3A3).alpha(0.55F));
  canvas.circle({730, 250}, 74, {rgb(0xFFF6C9), rgb(0xFFCB70)});
  drawClouds(canvas, {all.x, 20, all.w, 130}, camera / 16 + scene.seconds * 3, 120, rgb(0xD877B0),
             21);
}

void drawGround(Canvas& canvas, Rect visible, float camera) {
  const float depth = std::max(visible.bottom() - kGroundY, 50.0F);
  canvas.fill({visible.x, kGroundY, visible.w, depth}, {rgb(0x7C3A55), rgb(0x35204A)});
  canvas.fill({visible.x, kGroundY, visible.w, 12}, {rgb(0xFFD993), rgb(0xF0A566)});
  forEachTile(visible, camera, 46, [&](int index, float x) {
    canvas.circle({x, kGroundY + 11}, 5 + 5 * scatter(index, 51), rgb(0xF0A566));
    const Vec stone{x + 30 * scatter(index, 52), kGroundY + 32 + (depth - 30) * scatter(index, 53)};
    canvas.box(around(stone, 10 + 22 * scatter(index, 54), 7), rgb(0xFFB98A).alpha(0.16F), 4);
  });
}

void drawCourse(Canvas& canvas, const Scene& scene) {
  const auto& state = scene.focus.after.as<Runner>();
  state.forEachRow(state.x + px(runner::kViewWidthPx), [&](const runner::Row& row) {
    for (int n = 0; n < row.length; ++n) {
      const Rect box = pixels(row.obstacle(n));
      const Vec corner = toView(scene.focus, {box.x, box.h});
      drawCrate(canvas, {corner.x, corner.y, box.w, box.h});
    }
    const runner::Coins coins = state.coinsLeft(row);
    constexpr float kRadius = pixels(runner::kCoinRadius);
    if (coins.lone)
      drawCoin(canvas, toView(scene.focus, pixels(*coins.lone)), kRadius, scene.seconds);
    if (coins.high)
      drawPrizeStar(canvas, toView(scene.focus, pixels(*coins.high)), kRadius, scene.seconds);
  });
}

Pose poseOf(const LaneView& lane, float seconds) {
  const auto& state = lane.after.as<Runner>();
  Pose pose{.seconds = seconds, .roundness = 0.62F, .stride = lane.position().x / 13};
  if (lane.crashed() || state.stumbleTicks > 0) {
    pose.mood = Mood::Dizzy;
    pose.tilt = -0.25F + 0.06F * std::sin(seconds * 9);
  } else if (lane.out) {
    pose.mood = Mood::Happy;
  } else if (state.jumpTick > 0) {
    const float rise = 1 - 2 * static_cast<float>(state.jumpTick) / runner::kJumpTicks;
    pose.mood = Mood::Eager;
    pose.gaze = {0.7F, -rise * 0.8F};
    pose.stretch = 0.16F * rise * rise;
    pose.tilt = -0.22F * rise;
    pose.stride = 2.6F;
  } else if (lane.time() > 0) {
    pose.stretch = 0.045F * std::sin(*pose.stride * 2);
    pose.tilt = state.burstTicks > 0 ? 0.16F : 0.06F;
  } else {
    pose.stretch = 0.025F * std::sin(seconds * 5);
    pose.stride = kPi / 2;
  }
  return pose;
}

void drawRunner(Canvas& canvas, const Scene& scene, const LaneView& lane) {
  const Vec centre = toView(scene.focus, lane.position()) + Vec{kSize / 2, -kSize / 2};
  const float nearness = 1 - lane.position().y / 320;
  canvas.ellipse({centre.x, kGroundY + 3}, Vec{32, 5} * nearness,
                 rgb(0x5A2646).alpha(0.45F * nearness));

  const auto& state = lane.after.as<Runner>();
  for (int streak = 0; streak < 4 && state.burstTicks > 0 && !lane.out; ++streak) {
    const float length = 30 + 45 * scatter(streak, state.run.tick / 3);
    const Vec from = centre + Vec{-44, -21 + 14 * static_cast<float>(streak)};
    canvas.line(from, from - Vec{length, 0}, 4, palette::kWhite.alpha(0.65F));
  }
  const bool running = !lane.out && state.jumpTick == 0 && lane.time() > 0;
  for (int puff = 0; puff < 3 && running; ++puff) {
    const float age = std::fmod(lane.time() / 18 + static_cast<float>(puff) / 3, 1.0F);
    canvas.circle({centre.x - 26 - 55 * age, kGroundY - 4 - 12 * age}, 3 + 6 * age,
                  rgb(0xFFE7BD).alpha(0.6F * (1 - age)));
  }
  drawCritter(canvas, lane.racer, centre, kSize, poseOf(lane, scene.seconds));
}

void paint(Canvas& canvas, const Scene& scene) {
  const Rect visible = scene.visible;
  const float camera = cameraOf(scene.focus);
  drawSky(canvas, scene, camera);
  drawRange(canvas, visible, camera / 12, kGroundY,
            {270, 350, 260, true, 1, {rgb(0xD4749B), rgb(0xF7A77F)}});
  drawMesas(canvas, visible, camera / 5,
            {{rgb(0x9E4585), rgb(0xD9707F)}, rgb(0xF2A08C), rgb(0x8C3B7E)});
  drawCacti(canvas, visible, camera / 2, rgb(0xA04C74));
  drawRange(canvas, visible, camera / 2, kGroundY,
            {352, 386, 420, false, 2, {rgb(0xB85875), rgb(0xA04C74)}});
  drawGround(canvas, visible, camera);
  if (infoOf(scene.focus.after.run().mode).hasFinishLine) {
    drawFinishLine(canvas, runner::kSprintLengthPx + kSize - camera, kGroundY - 304, kGroundY);
  }

  drawGhosts(canvas, scene, drawRunner);
  drawCourse(canvas, scene);
  drawRunner(canvas, scene, scene.focus);
}

constexpr auto kControls =
    std::to_array<GameArt::Hint>({{translatable("{action} / Click"), translatable("Jump")}});
constexpr auto kTouchControls =
    std::to_array<GameArt::Hint>({{translatable("Tap"), translatable("Jump")}});

constexpr GameArt kArt{.controls = kControls,
                       .touchControls = kTouchControls,
                       .accent = rgb(0xFF9E6B),
                       .spareLeftPx = 250,
                       .skyPx = 100,
                       .preview = {240, 60, 440, 380},
                       .paint = paint,
                       .toView = toView,
                       .labelOffset = {kSize / 2, -kSize - 26}};

}  // namespace

const GameArt& runnerArt() { return kArt; }

}  // namespace arcade::client
