#include <array>

#include "client/view/draw/scenery.hpp"
#include "client/view/games/props/valley.hpp"

// A bamboo valley on a bright morning.

namespace arcade::client {
namespace {

using namespace valley;

constexpr float kRadius = pixels(Flappy::kRadius);

float cameraOf(const LaneView& focus) { return focus.position().x - Flappy::kScreenXPx; }

Vec toView(const LaneView& focus, Vec world) { return {world.x - cameraOf(focus), world.y}; }

void drawValley(Canvas& canvas, const Scene& scene, float camera) {
  const Rect all = scene.visible;
  canvas.fill({all.x, 0, all.w, kFloorY}, {rgb(0x4FB4EE), rgb(0xE6F9E9)});
  canvas.glow({500, 110}, 200, rgb(0xFFFBD6).alpha(0.75F));
  canvas.circle({500, 110}, 42, rgb(0xFFFDEB));
  drawClouds(canvas, {all.x, 50, all.w, 150}, camera / 20 + scene.seconds * 4, 100, rgb(0xEAF8FF),
             61);
  drawCrags(canvas, all, camera / 12, 170, {rgb(0x9CD3E4), rgb(0xDDF5EA)}, 62);
  drawCrags(canvas, all, camera / 6 + 70, 260, {rgb(0x7FC6C4), rgb(0xCDEFDC)}, 65);
  drawPagodas(canvas, all, camera / 3, rgb(0x6FB8AE));
  drawRange(canvas, all, camera / 3, kFloorY,
            {400, 432, 380, false, 68, {rgb(0x8BD3A8), rgb(0xB5E6B9)}});
  drawRange(canvas, all, camera / 1.7F, kFloorY,
            {438, 466, 260, false, 69, {rgb(0x6CC48D), rgb(0x57B27F)}});
}

/// Brambles above and below, since touching either edge ends the run.
void drawEdges(Canvas& canvas, Rect visible, float camera) {
  const Color dark = rgb(0x17503F);
  canvas.fill({visible.x, std::min(visible.y, -1.0F), visible.w, 3 - std::min(visible.y, -1.0F)},
              dark);
  canvas.fill({visible.x, kFloorY - 4, visible.w, std::max(visible.bottom() - kFloorY, 0.0F) + 5},
              dark);
  forEachTile(visible, camera, 17, [&](int index, float x) {
    const Color color = dark.lighter(0.12F * scatter(index, 81));
    drawLeaf(canvas, {x, -2}, 1.0F + 1.1F * scatter(index, 82), 13 + 9 * scatter(index, 83), color);
    canvas.polygon(
        {{x - 8, kFloorY}, {x + 3, kFloorY - 10 - 8 * scatter(index, 84)}, {x + 11, kFloorY}},
        color);
  });
}

void drawPlayer(Canvas& canvas, const Scene& scene, const LaneView& lane) {
  const auto& state = lane.after.as<Flappy>();
  drawBird(canvas, lane,
           {.at = toView(scene.focus, lane.position()),
            .radius = kRadius,
            .fall = state.hovering ? 0 : pixels(state.velocity),
            .hovering = state.hovering,
            .dizzy = lane.crashed()},
           scene.seconds);
}

void paint(Canvas& canvas, const Scene& scene) {
  const float camera = cameraOf(scene.focus);
  drawValley(canvas, scene, camera);
  drawGhosts(canvas, scene, drawPlayer);
  const auto& state = scene.focus.after.as<Flappy>();
  for (int age = 0; age < state.pipeCount(); ++age) {
    const Rect upper = pixels(state.pipe(age).upper).moved({-camera, 0});
    const Rect lower = pixels(state.pipe(age).lower).moved({-camera, 0});
    drawBamboo(canvas, upper, upper.bottom(), -1, scene.seconds);
    drawBamboo(canvas, lower, lower.y, 1, scene.seconds);
  }
  drawEdges(canvas, scene.visible, camera);
  drawPlayer(canvas, scene, scene.focus);
}

constexpr auto kControls =
    std::to_array<GameArt::Hint>({{translatable("{action} / Click"), translatable("Flap")}});
constexpr auto kTouchControls =
    std::to_array<GameArt::Hint>({{translatable("Tap"), translatable("Flap")}});

constexpr GameArt kArt{.controls = kControls,
                       .touchControls = kTouchControls,
                       .accent = rgb(0x8FE07A),
                       .spareLeftPx = 90,
                       .preview = {70, 60, 360, 400},
                       .paint = paint,
                       .toView = toView,
                       .labelOffset = {0, -kRadius - 28}};

}  // namespace

const GameArt& flappyArt() { return kArt; }

}  // namespace arcade::client
