#include <array>
#include <string>

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"
#include "client/view/games/props/reef.hpp"

// A coral reef. The ball is a bubble, and the player carries the paddle along the sea bed.

namespace arcade::client {
namespace {

using namespace reef;
using palette::kWhite;

constexpr Rect kView{0, 0, Breakout::kInfo.viewWidthPx, Breakout::kInfo.viewHeightPx};
constexpr float kRadius = pixels(Breakout::kRadius);
constexpr float kSandY = kView.h + 50;

void drawShoal(Canvas& canvas, Rect visible, float scroll, float size, int salt) {
  forEachTile(visible, scroll, size * 16, [&](int index, float x) {
    drawFish(canvas, {x, 40 + 260 * scatter(index, salt) + 5 * std::sin(x / 30)}, size,
             rgb(0x1D6FA8));
  });
}

void drawKelp(Canvas& canvas, Rect visible, float scroll, float seconds) {
  forEachTile(visible, scroll, 64, [&](int index, float x) {
    const float reach = 10 + 16 * scatter(index, 131);
    Vec from{x + 40 * scatter(index, 132), kSandY};
    for (const float part : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
      const Vec to =
          from + Vec{6 * std::sin(seconds * 1.3F + part + static_cast<float>(index)), -reach};
      canvas.line(from, to, 10 - part * 1.3F, rgb(0x14707F));
      from = to;
    }
  });
}

void drawReef(Canvas& canvas, const Scene& scene) {
  const Rect all = scene.visible;
  // The layers lean away from the paddle, which gives a still board its depth.
  const float lean = scene.focus.position().x;
  const float top = std::min(all.y, -90.0F);
  canvas.fill({all.x, top, all.w, kSandY - top}, {rgb(0x1C86C4), rgb(0x0D2A66)});
  forEachTile(all, lean / 40, 150, [&](int index, float x) {
    const float sway = 18 * std::sin(scene.seconds * 0.5F + static_cast<float>(index) * 2);
    canvas.polygon({{x, top}, {x + 30, top}, {x - 40 + sway, kSandY}, {x - 120 + sway, kSandY}},
                   kWhite.alpha(0.035F));
  });
  drawShoal(canvas, all, scene.seconds * 9, 8, 121);
  drawRange(canvas, all, lean / 20, kSandY,
            {250, 340, 230, false, 123, {rgb(0x134A8A), rgb(0x0F3573)}});
  drawShoal(canvas, all, scene.seconds * 20, 13, 122);
  drawKelp(canvas, all, lean / 9, scene.seconds);
  forEachTile(all, 0, 70, [&](int index, float x) {
    const float risen = std::fmod(scene.seconds * 0.07F + scatter(index, 141), 1.0F);
    canvas.ring({x + 6 * std::sin(risen * 20), mix(kSandY, top, risen)},
                1.5F + 2 * scatter(index, 142), 0.8F, kWhite.alpha(0.25F));
  });
  canvas.fill({all.x, kSandY, all.w, std::max(all.bottom() - kSandY, 1.0F)},
              {rgb(0xD9BC8C), rgb(0x8F7C80)});
  forEachTile(all, 0, 52, [&](int index, float x) {
    const Vec at{x + 30 * scatter(index, 151), kSandY + 10 + 40 * scatter(index, 152)};
    if (index % 5 == 0) return drawStar(canvas, at, 8, kCorals[0], x);
    canvas.ellipse(at, {7, 2.5F}, rgb(0x7D6878).alpha(0.5F));
  });
}

void drawWall(Canvas& canvas, const Scene& scene) {
  const auto& state = scene.focus.after.as<Breakout>();
  const breakout::Bricks pearls = state.pearls();
  const float now = scene.focus.time();
  {
    const Canvas::Scope scope(canvas);
    canvas.fade(saturate(0.3F + (now - static_cast<float>(state.recent.wallTick)) / 15));
    breakout::forEachBrick(state.bricks, [&](int brick) {
      const Rect box = pixels(breakout::brickBox(brick));
      if ((pearls & breakout::brickBit(brick)) != 0) return drawPearl(canvas, box, scene.seconds);
      drawCoral(canvas, box, kCorals.at(brick / breakout::kColumns), brick);
    });
  }
  const float broken = saturate((now - static_cast<float>(state.recent.brickTick)) / 12);
  if (broken >= 1 || scene.focus.out) return;
  canvas.outline(pixels(breakout::brickBox(state.recent.brick)).inset(-7 * broken),
                 kWhite.alpha(1 - broken), 6, 3);
}

Vec ballOf(const LaneView& lane) {
  const auto& state = lane.after.as<Breakout>();
  // A new ball does not fly in from where the last was lost.
  return state.serveTicks > 0 ? pixels(state.ball)
                              : lane.between(lane.before.as<Breakout>().ball, state.ball);
}

void drawBall(Canvas& canvas, const LaneView& lane) {
  const auto& state = lane.after.as<Breakout>();
  if (state.lives == 0) return;
  const Vec at = ballOf(lane);
  if (state.serveTicks > 0) {
    for (const float step : {14.0F, 21.0F, 28.0F})
      canvas.circle(at + Vec{step, -step}, 1.8F, kWhite.alpha(0.7F));
  }
  const float flash = saturate(1 - (lane.time() - static_cast<float>(state.recent.bounceTick)) / 8);
  drawBubble(canvas, at, kRadius, pixels(state.velocity), flash);
}

void drawCarrier(Canvas& canvas, const Scene& scene) {
  const LaneView& lane = scene.focus;
  const Color color = colorOf(lane.racer);
  const Rect paddle =
      around(lane.position(), pixels(Breakout::kPaddleWidth), pixels(Breakout::kPaddleHeight));
  const Vec body{paddle.centre().x, kSandY - 17};
  const Vec toBall = ballOf(lane) - body;
  const float pace = lane.out ? 0 : pixels(lane.after.position().x - lane.before.position().x);
  for (const float side : {-1.0F, 1.0F}) {
    canvas.line(body + Vec{side * 14, 0}, {body.x + side * 27, paddle.bottom()}, 5,
                color.darker(0.3F));
  }
  Mood mood = toBall.length() < 110 ? Mood::Eager : Mood::Calm;
  if (lane.out) mood = lane.crashed() ? Mood::Dizzy : Mood::Happy;
  drawCritter(canvas, lane.racer, body, 36,
              {.mood = mood,
               .seconds = scene.seconds,
               .gaze = toBall * (1 / std::max(toBall.length(), 1.0F)),
               .tilt = std::clamp(pace * 0.02F, -0.2F, 0.2F),
               .stride = body.x / 9});
  canvas.box(paddle, color.darker(0.55F), 5);
  canvas.box(paddle.inset(1.2F), {color.lighter(0.55F), color}, 4);
}

void drawGauges(Canvas& canvas, const Scene& scene) {
  const auto& state = scene.focus.after.as<Breakout>();
  for (int life = 0; life < Breakout::kLives; ++life) {
    canvas.circle({16 + 15 * static_cast<float>(life), 14}, 5,
                  kWhite.alpha(life < state.lives ? 0.9F : 0.18F));
  }
  canvas.text(tr("Wall {number}", {{"number", state.wallIndex + 1}}), {kView.w - 12, 14},
              {.size = 12, .color = kWhite.alpha(0.85F), .align = Align::Right});
  const float air = saturate(1 - static_cast<float>(state.breathTicks) /
                                     static_cast<float>(std::max(state.airTicks(), 1)));
  const Rect bar = around({kView.w / 2, 14}, 120, 6);
  // Translators: Beside the bar of air that is left under water.
  canvas.text(tr("Air"), {bar.x - 7, 14},
              {.size = 12, .color = kWhite.alpha(0.85F), .align = Align::Right});
  canvas.box(bar, kWhite.alpha(0.18F), 3);
  canvas.box({bar.x, bar.y, bar.w * air, bar.h}, air < 0.3F ? palette::kBad : kAccent.lighter(0.4F),
             3);
}

void paint(Canvas& canvas, const Scene& scene) {
  drawReef(canvas, scene);
  drawBoardFrame(canvas, scene.visible, {kView.x, kView.y, kView.w, kSandY + 6}, kAccent);
  drawGauges(canvas, scene);
  drawWall(canvas, scene);
  drawCarrier(canvas, scene);
  drawBall(canvas, scene.focus);
}

constexpr auto kControls =
    std::to_array<GameArt::Hint>({{translatable("Mouse / {left} {right}"), translatable("Move")},
                                  {translatable("{action} / Click"), translatable("Serve")}});
constexpr auto kTouchControls = std::to_array<GameArt::Hint>(
    {{translatable("Drag"), translatable("Move")}, {translatable("Tap"), translatable("Serve")}});

constexpr GameArt kArt{.controls = kControls,
                       .touchControls = kTouchControls,
                       .accent = kAccent,
                       .layout = GameArt::Layout::Board,
                       .apronPx = kSandY + 6 - kView.h,
                       .preview = {20, 10, 440, 370},
                       .paint = paint};

}  // namespace

const GameArt& breakoutArt() { return kArt; }

}  // namespace arcade::client
