#include <array>
#include <string>
#include <vector>

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"
#include "client/view/games/props/peaks.hpp"

// Crystal hills under a night sky, and a beam to swing from.

namespace arcade::client {
namespace {

using palette::kWhite;

constexpr float kView = swing::kViewPx;
constexpr float kRadius = pixels(swing::kRadius);
constexpr Color kEnergy = rgb(0x5CF2D0);
constexpr Color kDanger = rgb(0xFF6FB1);

float cameraOf(const LaneView& focus) {
  return mix(pixels(focus.before.as<Swing>().cameraX()), pixels(focus.after.as<Swing>().cameraX()),
             focus.blend);
}

Vec toView(const LaneView& focus, Vec world) { return {world.x - cameraOf(focus), world.y}; }

float groundAt(const swing::Land& land, float x) {
  return pixels(land.groundY(px(std::lround(x))));
}

void drawNight(Canvas& canvas, const Scene& scene, float camera) {
  const Rect all = scene.visible;
  canvas.fill({all.x, 0, all.w, kView}, {rgb(0x10123F), rgb(0x5A4BB0)});
  // Above the coins, and dim, so that it is never taken for a pick-up.
  constexpr Vec kMoon{300, 72};
  canvas.glow(kMoon, 170, rgb(0xB9C8FF).alpha(0.3F));
  canvas.circle(kMoon, 36, {rgb(0xB4BBF2), rgb(0x8C92DA)});
  for (const Vec crater : {Vec{-12, -10}, Vec{13, 5}, Vec{-5, 18}}) {
    canvas.circle(kMoon + crater, 6 + crater.x / 6, rgb(0x8489D0));
  }
  drawStars(canvas, {all.x, 10, all.w, 380}, camera / 8, 1.1F, scene.seconds, 101);
  drawStars(canvas, {all.x, 10, all.w, 330}, camera / 4, 2.0F, scene.seconds, 105);
  peaks::drawMountains(canvas, all, camera / 2, {});
}

void drawWind(Canvas& canvas, const Scene& scene, float camera) {
  const float strength = saturate(3 * static_cast<float>(scene.focus.after.as<Swing>().wind()) /
                                  Swing::kStrongestWind);
  if (strength <= 0) return;
  forEachTile(scene.visible, camera + scene.focus.time() * 9, 70, [&](int index, float x) {
    const Vec from{x, 30 + 340 * scatter(index, 113)};
    canvas.line(from, from + Vec{30 + 50 * strength, 0}, 1.5F, kWhite.alpha(0.3F * strength));
  });
}

void drawHills(Canvas& canvas, Rect visible, float camera, const swing::Land& land) {
  const float floorY = std::max(visible.bottom(), kView);
  const float meadowEnd = pixels(swing::kMeadowEndX);
  std::vector<Vec> crest;
  forEachTile(visible, camera, 10,
              [&](int /*index*/, float x) { crest.push_back({x, groundAt(land, x + camera)}); });
  canvas.ridge(crest, kView - swing::kTallestHillPx, floorY, {rgb(0x2E1D5E), rgb(0x130E30)});
  for (std::size_t index = 1; index < crest.size(); ++index) {
    const bool springy = crest[index].x + camera <= meadowEnd;
    canvas.line(crest[index - 1] + Vec{0, 2}, crest[index] + Vec{0, 2}, 5,
                springy ? palette::kGood : kDanger);
  }
  forEachTile(visible, camera, 38, [&](int index, float x) {
    const Vec root{x, groundAt(land, x + camera) + 22 + 70 * scatter(index, 111)};
    const float size = 4 + 7 * scatter(index, 112);
    if (x + camera < meadowEnd) return canvas.circle(root, size / 2, palette::kGood.alpha(0.3F));
    canvas.polygon({root + Vec{0, -size}, root + Vec{size / 2, 0}, root + Vec{0, size},
                    root + Vec{-size / 2, 0}},
                   kDanger.alpha(0.3F));
  });
}

void drawBeam(Canvas& canvas, Rect visible, float camera) {
  const float top = std::min(visible.y, -1.0F);
  canvas.fill({visible.x, top, visible.w, -top}, rgb(0x1A1238));
  canvas.fill({visible.x, -1, visible.w, 9}, {rgb(0x6B4468), rgb(0xB9797A)});
  forEachTile(visible, camera, 60,
              [&](int /*index*/, float x) { canvas.circle({x, 4}, 2, rgb(0xFFD9A8)); });
}

void drawItem(Canvas& canvas, Vec at, swing::Item item, float seconds) {
  const Color color =
      std::array{kEnergy, rgb(0xFFA24D), rgb(0xFF6B7A)}.at(static_cast<std::size_t>(item));
  const float radius = pixels(swing::kItemRadius) + std::sin(seconds * 5);
  canvas.glow(at, 46, color.alpha(0.45F));
  canvas.circle(at, radius, palette::kInk);
  canvas.ring(at, radius, 3, color);
  if (item == swing::Item::Energy) return drawBolt(canvas, at, 12, color);
  for (const float side : {-1.0F, 1.0F}) {
    if (item == swing::Item::Boost) {
      const Vec tip = at + Vec{4 + side * 5, 0};
      canvas.line(tip, tip + Vec{-6, -7}, 4, color);
      canvas.line(tip, tip + Vec{-6, 7}, 4, color);
    } else {
      canvas.line(at + Vec{side * 7, -7}, at + Vec{side * 7, 3}, 5, color);
      canvas.line(at + Vec{side * 7, 3}, at + Vec{side * 2, 8}, 5, color);
      canvas.box(around(at + Vec{side * 7, -8}, 5.5F, 5), kWhite);
    }
  }
}

void drawPickUps(Canvas& canvas, const Scene& scene, float camera) {
  const auto& state = scene.focus.after.as<Swing>();
  forEachTile(scene.visible, camera, pixels(swing::kCoinSpacing), [&](int slot, float /*x*/) {
    if (!state.hasCoin(slot)) return;
    drawCoin(canvas, toView(scene.focus, pixels(state.land().coin(slot))),
             pixels(swing::kCoinRadius), scene.seconds + 0.2F * static_cast<float>(slot % 5));
  });
  forEachTile(scene.visible, camera, pixels(swing::kItemSpacing), [&](int slot, float /*x*/) {
    if (!state.hasItem(slot)) return;
    drawItem(canvas, toView(scene.focus, pixels(state.land().item(slot))),
             state.land().itemKind(slot), scene.seconds);
  });
}

void drawSwinger(Canvas& canvas, const Scene& scene, const LaneView& lane) {
  const auto& state = lane.after.as<Swing>();
  const Vec at = toView(scene.focus, lane.position());
  const Vec motion = lane.out ? Vec{} : pixels(state.motion());
  const Color color = colorOf(lane.racer);
  Pose pose{.mood = state.roped ? Mood::Calm : Mood::Eager,
            .seconds = scene.seconds,
            .gaze = {0.7F, std::clamp(motion.y / 8, -1.0F, 1.0F)},
            .tilt = motion.y * 0.04F,
            .roundness = 1};
  for (const float back : {1.0F, 2.0F, 3.0F}) {
    canvas.circle(at - motion * (2 * back), kRadius - 4 * back, color.alpha(0.3F - 0.07F * back));
  }
  if (state.roped) {
    const Vec anchor = toView(scene.focus, {pixels(state.rope.anchorX), 5});
    canvas.line(anchor, at, 3, rgb(0xFFE2B0));
    canvas.circle(anchor, 6, color);
    pose.tilt = std::atan2(anchor.x - at.x, at.y - anchor.y) * 0.6F;
  }
  if (state.rescueTicks > 0) drawBalloon(canvas, at, color);
  if (state.magnetTicks > 0 && !lane.out) {
    const float pulse = 1 - std::fmod(scene.seconds * 2, 1.0F);
    canvas.ring(at, mix(kRadius, pixels(Swing::kMagnetReach), pulse), 2,
                palette::kGold.alpha(1 - pulse * 0.85F));
  }
  if (lane.out) pose.mood = Mood::Happy;
  if (lane.crashed() || state.rescueTicks > 0) pose.mood = Mood::Dizzy;
  drawCritter(canvas, lane.racer, at, 2 * kRadius, pose);
}

/// Dots to where a rope would catch now.
void drawAim(Canvas& canvas, const LaneView& focus) {
  const auto& state = focus.after.as<Swing>();
  if (focus.out || !state.canThrow()) return;
  const Vec from = toView(focus, focus.position());
  const Vec reach = pixels(Point{Swing::anchorFor(state.at) - state.at.x, -state.at.y});
  for (int dot = 2; static_cast<float>(dot) * 18 < reach.length(); ++dot) {
    canvas.circle(from + reach * (static_cast<float>(dot) * 18 / reach.length()), 1.8F,
                  kWhite.alpha(0.5F));
  }
}

void drawGauge(Canvas& canvas, const Scene& scene) {
  const auto& state = scene.focus.after.as<Swing>();
  const float ropes = static_cast<float>(state.energy) / Swing::kThrowEnergy;
  const Color color = ropes < 3 ? palette::kBad : kEnergy;
  const Rect box = around({swing::kScreenXPx, kView - 22}, 214, 26);
  canvas.box(box, palette::kNight.alpha(0.75F), 13);
  drawBolt(canvas, {box.x + 17, box.centre().y}, 9, color);
  for (int rope = 0; rope < Swing::kFullEnergy / Swing::kThrowEnergy; ++rope) {
    const Rect cell{box.x + 32 + 17.5F * static_cast<float>(rope), box.y + 7, 14, 12};
    const float full = saturate(ropes - static_cast<float>(rope));
    canvas.box(cell, kWhite.alpha(0.14F), 3);
    if (full > 0)
      canvas.box({cell.x, cell.y, cell.w * full, cell.h}, color.alpha(full < 1 ? 0.5F : 1), 3);
  }

  const Tick ticksLeft = Swing::kStallTicks - state.stalledTicks;
  if (scene.focus.out || ticksLeft > Swing::kStallTicks / 2) return;
  canvas.text(
      // Translators: A warning to someone who dawdles.
      tr("Move on! {seconds}", {{"seconds", (ticksLeft + kTicksPerSecond - 1) / kTicksPerSecond}}),
      {box.centre().x, box.y - 22},
      {.size = 22, .color = palette::kGold, .align = Align::Centre, .shadow = true});
}

void paint(Canvas& canvas, const Scene& scene) {
  const float camera = cameraOf(scene.focus);
  drawNight(canvas, scene, camera);
  drawWind(canvas, scene, camera);
  if (infoOf(scene.focus.after.run().mode).hasFinishLine)
    drawFinishLine(canvas, swing::kSprintLengthPx + kRadius - camera, 0, kView);
  drawGhosts(canvas, scene, drawSwinger);
  drawHills(canvas, scene.visible, camera, scene.focus.after.as<Swing>().land());
  drawBeam(canvas, scene.visible, camera);
  drawPickUps(canvas, scene, camera);
  drawAim(canvas, scene.focus);
  drawSwinger(canvas, scene, scene.focus);
  drawGauge(canvas, scene);
}

constexpr auto kControls = std::to_array<GameArt::Hint>(
    {{translatable("{action} / Click"), translatable("Let go, or throw the rope")}});
constexpr auto kTouchControls = std::to_array<GameArt::Hint>(
    {{translatable("Tap"), translatable("Let go, or throw the rope")}});

constexpr GameArt kArt{.controls = kControls,
                       .touchControls = kTouchControls,
                       .accent = rgb(0xB79CFF),
                       .preview = {20, 0, 400, 490},
                       .showsGains = false,
                       .paint = paint,
                       .toView = toView,
                       .labelOffset = {0, -kRadius - 28}};

}  // namespace

const GameArt& swingArt() { return kArt; }

}  // namespace arcade::client
