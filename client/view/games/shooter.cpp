#include <array>
#include <string>

#include "client/view/draw/scenery.hpp"
#include "client/view/games/props/forest.hpp"

// A flight over a river forest at dusk, against a plague of insects.

namespace arcade::client {
namespace {

using namespace forest;
using palette::kWhite;

constexpr Rect kView{0, 0, shooter::kViewWidthPx, shooter::kViewHeightPx};
constexpr float kHalf = shooter::kSizePx / 2.0F;

void drawPlayer(Canvas& canvas, const Scene& scene) {
  const LaneView& lane = scene.focus;
  const float moved = pixels(lane.after.position().x - lane.before.position().x);
  drawPlane(canvas, lane,
            {.at = lane.position() + Vec{kHalf, kHalf},
             .bank = lane.out ? 0 : moved / Shooter::kPlaneSpeedPx,
             .dizzy = lane.crashed()},
            scene.seconds);
}

void drawBattle(Canvas& canvas, const Scene& scene) {
  const auto& state = scene.focus.after.as<Shooter>();
  // Everything flies straight, so a position between two ticks follows from its speed alone.
  const float ticksAgo = static_cast<float>(state.run.tick) - scene.focus.time();
  const Canvas::Scope scope(canvas);
  canvas.clip(kView);
  for (const Shooter::Bullet& bullet : state.bullets()) {
    drawBullet(canvas, pixels(bullet.box()).moved({0, Shooter::kBulletSpeedPx * ticksAgo}));
  }
  for (const shooter::Enemy& enemy : state.enemies()) {
    const Vec velocity{static_cast<float>(enemy.driftPx()),
                       static_cast<float>(enemy.fallTenths(state.wave())) / 10};
    drawInsect(canvas, pixels(enemy.box().centre()) - velocity * ticksAgo, enemy.breed,
               scene.seconds + static_cast<float>(enemy.tag));
  }
  const float sinceKill =
      saturate((scene.focus.time() - static_cast<float>(state.lastKillTick)) / 12);
  if (sinceKill < 1 && !scene.focus.out)
    canvas.ring(pixels(state.run.cueAt), 14 + 24 * sinceKill, 4, kWhite.alpha(1 - sinceKill));
}

void drawWaveName(Canvas& canvas, const LaneView& lane) {
  const int wave = std::max(lane.after.as<Shooter>().wave().index, 0);
  const float ageTicks = lane.time() - static_cast<float>(wave * shooter::kWaveTicks);
  const float news = wave > 0 ? saturate(4 - ageTicks / 25) : 0;
  canvas.text(tr("Wave {number}", {{"number", wave + 1}}), {12, 18 + 6 * news},
              {.size = 15 + 13 * news, .color = kWhite.alpha(0.8F).towards(kAccent, news)});
}

void paint(Canvas& canvas, const Scene& scene) {
  drawForest(canvas, scene.visible, scene.focus.time(), {});
  drawBoardFrame(canvas, scene.visible, kView, kAccent);
  drawWaveName(canvas, scene.focus);
  drawBattle(canvas, scene);
  drawPlayer(canvas, scene);
}

constexpr auto kControls = std::to_array<GameArt::Hint>(
    {{translatable("Mouse / {left} {right}"), translatable("Move")},
     {translatable("{action} / Click"), translatable("Hold to fire")}});
constexpr auto kTouchControls = std::to_array<GameArt::Hint>(
    {{translatable("Drag"), translatable("Move")}, {translatable("Hold"), translatable("Fire")}});

constexpr GameArt kArt{.controls = kControls,
                       .touchControls = kTouchControls,
                       .accent = kAccent,
                       .layout = GameArt::Layout::Board,
                       .repeatTicks = Shooter::kCoolDownTicks,
                       .preview = {0, 130, 400, 465},
                       .paint = paint};

}  // namespace

const GameArt& shooterArt() { return kArt; }

}  // namespace arcade::client
