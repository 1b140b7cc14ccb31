#include "client/view/games/props/valley.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"

namespace arcade::client::valley {

void drawLeaf(Canvas& canvas, Vec stem, float radians, float length, Color color) {
  const Canvas::Scope scope(canvas);
  canvas.translate(stem);
  canvas.rotate(radians);
  canvas.ellipse({length / 2, 0}, {length / 2, length / 7}, color);
}

void drawCrags(Canvas& canvas, Rect visible, float scroll, float topY, Paint paint, int salt) {
  forEachTile(visible, scroll, 170, [&](int index, float x) {
    const float width = 80 + 50 * scatter(index, salt);
    const float top = topY + 110 * scatter(index, salt + 1);
    const float left = x + 40 * scatter(index, salt + 2);
    canvas.box({left + width * 0.55F, top + 60, width * 0.7F, kFloorY - top}, paint, width);
    canvas.box({left, top, width, kFloorY + 60 - top}, paint, width);
  });
}

void drawPagodas(Canvas& canvas, Rect visible, float scroll, Color color) {
  forEachTile(visible, scroll, 900, [&](int index, float x) {
    const float middle = x + 300 + 300 * scatter(index, 71);
    for (const float storey : {0.0F, 1.0F, 2.0F, 3.0F}) {
      const float y = 410 - 26 * storey;
      const float half = 36 - 6 * storey;
      canvas.box({middle - half / 2, y - 4, half, 32}, color.lighter(0.15F));
      canvas.polygon({{middle - half, y}, {middle, y - 17}, {middle + half, y}}, color);
    }
  });
}

void drawBamboo(Canvas& canvas, Rect pole, float tipY, float away, float seconds) {
  constexpr float kJointPitch = 46;
  canvas.box(pole, rgb(0x143D2E), 3);
  canvas.box(pole.inset(2.5F), rgb(0x55B63C), 2);
  canvas.box({pole.x + 5, pole.y + 3, 4, pole.h - 6}, rgb(0xB9F07A), 2);
  for (int joint = 1; static_cast<float>(joint) * kJointPitch < pole.h; ++joint) {
    const float y = tipY + away * static_cast<float>(joint) * kJointPitch;
    canvas.line({pole.x + 1, y}, {pole.right() - 1, y}, 4, rgb(0x1F6138));
    if (joint % 2 == 0) continue;
    const float sway = 0.12F * std::sin(seconds * 3 + y);
    drawLeaf(canvas, {pole.right(), y}, away * 0.5F + sway, 26, rgb(0x3C9E48));
    drawLeaf(canvas, {pole.right(), y}, away * 1.1F + sway, 20, rgb(0x2E8644));
  }
  canvas.box(around({pole.centre().x, tipY + away * 7}, pole.w - 5, 9), rgb(0xF2483F), 2);
}

void drawBird(Canvas& canvas, const LaneView& lane, const Flight& flight, float seconds) {
  const bool rising = flight.fall < -2 && !lane.out;
  const Canvas::Scope scope(canvas);
  canvas.translate(flight.at);
  canvas.scale(flight.radius / pixels(Flappy::kRadius));
  if (flight.hovering) canvas.translate({0, 3 * std::sin(seconds * 5)});
  canvas.rotate(std::clamp(flight.fall * 0.06F, -0.4F, 0.9F));

  const Color color = colorOf(lane.racer);
  for (const float spread : {-0.35F, 0.0F, 0.35F})
    drawLeaf(canvas, {-12, 3}, kPi + spread, 21, color.darker(0.4F));
  Mood mood = lane.out ? Mood::Happy : Mood::Calm;
  if (flight.dizzy) mood = Mood::Dizzy;
  drawCritter(canvas, lane.racer, {}, 2 * pixels(Flappy::kRadius),
              {.mood = mood,
               .seconds = seconds,
               .gaze = {0.8F, 0},
               .stretch = rising ? 0.06F : 0,
               .roundness = 1});

  const float beat = rising || flight.hovering ? 0.8F * std::sin(seconds * 26) : 0.5F;
  canvas.translate({-7, 5});
  canvas.rotate(lane.out ? -0.9F : beat);
  canvas.ellipse({-9, 0}, {14, 8.5F}, color.darker(0.6F));
  canvas.ellipse({-9, 0}, {12, 6.5F}, palette::kWhite);
}

}  // namespace arcade::client::valley
