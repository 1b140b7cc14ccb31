#include "client/view/games/rally/battle_parts.hpp"

namespace arcade::client {
namespace {

constexpr Color kHeartColor = rgb(0xFF5C7A);

void drawLifeHeart(Canvas& canvas, Vec at, float size, Color color) {
  for (const float side : {-1.0F, 1.0F})
    canvas.circle(at + Vec{side * 0.22F, -0.18F} * size, size * 0.28F, color);
  canvas.polygon({at + Vec{-0.45F, -0.02F} * size, at + Vec{0, -0.2F} * size,
                  at + Vec{0.45F, -0.02F} * size, at + Vec{0, 0.48F} * size},
                 color);
}

}  // namespace

void drawLives(Canvas& canvas, Vec centre, float size, int lives, bool lastIsHalf) {
  constexpr int kLives = infoOf(Mode::Battle).lives;
  for (int life = 0; life < kLives; ++life) {
    const Vec at = centre + Vec{size * 1.15F * (static_cast<float>(life) - (kLives - 1) / 2.0F), 0};
    const bool half = lastIsHalf && life == lives - 1;
    drawLifeHeart(canvas, at, size, life < lives && !half ? kHeartColor : palette::kRaised);
    if (!half) continue;
    const Canvas::Scope scope(canvas);
    canvas.clip({at.x - size, at.y - size, size, 2 * size});
    drawLifeHeart(canvas, at, size, kHeartColor);
  }
}

void drawLives(Canvas& canvas, Vec centre, float size, const Lane& lane) {
  drawLives(canvas, centre, size, lane.summary().lives,
            lane.run().assist != Assist::None && lane.rallyStatus()->crashes % 2 == 1);
}

float strengthOf(const LaneView& lane, battle::Hindrance hindrance) {
  constexpr float kEaseTicks = 24;
  const Tick left = lane.after.rallyStatus()->battle.ticksLeftOf(hindrance);
  return saturate(static_cast<float>(std::min(left, battle::Status::kHindranceTicks - left)) /
                  kEaseTicks);
}

void drawVeil(Canvas& canvas, const Scene& scene, Rect hidden, Vec back, Color color) {
  const float strength = strengthOf(scene.focus, battle::Hindrance::Veil);
  if (strength <= 0) return;
  const Canvas::Scope scope(canvas);
  canvas.fade(strength);
  if (!scene.calm) canvas.translate(back * (-90 * (1 - strength)));
  // Not quite opaque, so that whoever looks hard still has a chance.
  canvas.blur(hidden.inset(-20).moved(back * -20), color.alpha(0.93F), 0, 70);
  const bool sideways = back.x != 0;
  const float time = scene.calm ? 0 : scene.seconds;
  for (int puff = 0; static_cast<float>(puff) * 34 < (sideways ? hidden.h : hidden.w); ++puff) {
    const float along = static_cast<float>(puff) * 34;
    const Vec edge =
        sideways ? Vec{hidden.x, hidden.y + along} : Vec{hidden.x + along, hidden.bottom()};
    for (int layer = 0; layer < 3; ++layer) {
      const float depth = 14 + 62 * static_cast<float>(layer) +
                          12 * std::sin(time * 2.2F + 9 * scatter(puff, 310 + layer));
      canvas.circle(edge - back * depth, 22 + 20 * scatter(puff, 320 + layer),
                    color.lighter(0.2F * scatter(puff, 330 + layer)).alpha(0.42F));
    }
  }
}

void drawBattleMeter(Canvas& canvas, const Scene& scene, Vec meterCentre) {
  const Lane& lane = scene.focus.after;
  if (!infoOf(lane.run().mode).isBattle() || scene.focus.out) return;
  const battle::Status& status = lane.rallyStatus()->battle;
  const Rect plate = around(meterCentre + Vec{0, 17}, 48, 24);
  canvas.box(plate, palette::kNight.alpha(0.6F), 7);
  drawLives(canvas, plate.centre() + Vec{0, 4}, 11, lane);
  const Rect bar{plate.x + 4, plate.y + 3, plate.w - 8, 5};
  canvas.box(bar, palette::kWhite.alpha(0.2F), 2.5F);
  const float charge = saturate(static_cast<float>(status.charge) / battle::Status::kFullCharge);
  canvas.box({bar.x, bar.y, bar.w * charge, bar.h}, kAttackColor, 2.5F);
  // At once, though the server says only later what became of it.
  const float age = (scene.focus.time() - static_cast<float>(status.earnedTick)) / 26;
  if (status.earnedTick == 0 || age < 0 || age > 1) return;
  canvas.ring(bar.centre(), 10 + 50 * age, 1 + 6 * (1 - age), kAttackColor.alpha(1 - age));
  drawStar(canvas, bar.centre() - Vec{0, 110 * age * age}, 12,
           kAttackColor.lighter(0.4F).alpha(1 - age * age), 6 * age);
}

}  // namespace arcade::client
