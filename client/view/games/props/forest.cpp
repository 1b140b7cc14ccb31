#include "client/view/games/props/forest.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"

namespace arcade::client::forest {

namespace {

using palette::kInk;
using palette::kWhite;
using shooter::Breed;

float riverX(float alongY) {
  return 200 + 110 * std::sin(alongY / 190) + 40 * std::sin(alongY / 83);
}

}  // namespace

void drawForest(Canvas& canvas, Rect visible, float flown, const Colors& colors) {
  canvas.fill(visible, colors.ground);
  const float ground = flown * 0.5F;
  for (const auto& strip : {std::pair{78.0F, colors.bank}, std::pair{60.0F, colors.river}}) {
    forEachRow(visible.inset(-40), ground, 24, [&](int /*row*/, float y) {
      const auto& [width, color] = strip;
      canvas.line({riverX(y - ground), y}, {riverX(y + 24 - ground), y + 24}, width, color);
    });
  }
  forEachRow(visible, ground, 40, [&](int row, float y) {
    const Vec ripple{riverX(y - ground) - 18 + 30 * scatter(row, 171), y};
    canvas.line(ripple, ripple + Vec{9, 0}, 2, colors.river.lighter(0.16F));
  });
  forEachRow(visible, ground, 74, [&](int row, float y) {
    forEachTile(visible, 0, 74, [&](int column, float x) {
      const int index = row * 64 + column;
      const Vec at = Vec{x, y} + Vec{scatter(index, 172), scatter(index, 173)} * 44;
      const float radius = 17 + 15 * scatter(index, 174);
      if (std::abs(at.x - riverX(at.y - ground)) < radius + 44) return;
      const Color leaves = colors.leaves.top.towards(colors.leaves.bottom, scatter(index, 175));
      canvas.circle(at + Vec{4, 6}, radius, colors.ground.bottom.darker(0.4F));
      canvas.circle(at, radius, leaves);
      canvas.circle(at - Vec{0.2F, 0.25F} * radius, radius * 0.58F, leaves.lighter(0.06F));
    });
  });
  for (const float height : {1.1F, 2.0F}) {
    forEachRow(visible, flown * height, 330, [&](int row, float y) {
      const Vec at{-200 + 800 * scatter(row, 176 + static_cast<int>(height)), y};
      canvas.blur(around(at, 150 * height, 50 * height), rgb(0xCFE3FF).alpha(0.1F), 50, 60);
    });
  }
}

void drawInsect(Canvas& canvas, Vec centre, Breed breed, float phase) {
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  const float beat = std::sin(phase * 22);
  for (const float side : {-1.0F, 1.0F}) {
    canvas.line({side * 4, 13}, {side * 10, 19}, 2, rgb(0xE9DFFF));
    if (breed == Breed::Beetle) {
      for (const float y : {-11.0F, -2.0F, 7.0F})
        canvas.line({0, y}, {side * 19, y + 2 * beat * side}, 2.5F, rgb(0xFFB3B8));
    } else if (breed == Breed::Hornet) {
      canvas.ellipse({side * 12, -4 + 2 * beat}, {8, 12}, rgb(0xDDF4FF).alpha(0.75F));
    } else {
      const float spread = 0.88F + 0.12F * beat;
      canvas.circle({side * 10 * spread, -11}, 8.5F, rgb(0x9A6BF0));
      canvas.circle({side * 10 * spread, 3}, 10.5F, rgb(0xD9B8FF));
      canvas.circle({side * 12 * spread, 3}, 4, rgb(0x6A3FC0));
    }
  }
  if (breed == Breed::Beetle) {
    canvas.circle({0, -3}, 16.5F, kInk);
    canvas.circle({0, -3}, 15, {rgb(0xFF7B6B), rgb(0xE0344F)});
    canvas.line({0, -17}, {0, 8}, 1.5F, kInk);
    for (const Vec spot : {Vec{-7, -9}, Vec{7, -9}, Vec{-9, 0}, Vec{9, 0}})
      canvas.circle(spot, 2.8F, kInk);
  } else if (breed == Breed::Hornet) {
    canvas.box({-9, -20, 18, 30}, rgb(0xFFC22E), 9);
    for (const float y : {-12.0F, -4.0F}) canvas.box({-8.5F, y, 17, 4}, kInk, 1);
  } else {
    canvas.box({-4.5F, -16, 9, 26}, rgb(0x4B2E8F), 5);
  }
  canvas.ellipse({0, 10}, {9.5F, 7.5F}, rgb(0x35275F));
  for (const float side : {-1.0F, 1.0F}) {
    canvas.circle({side * 4.2F, 11}, 3.3F, kWhite);
    canvas.circle({side * 3.8F, 12}, 1.6F, kInk);
  }
}

void drawPlane(Canvas& canvas, const LaneView& lane, const Flight& flight, float seconds) {
  const Color color = colorOf(lane.racer);
  const float bank = flight.bank;
  const Canvas::Scope scope(canvas);
  canvas.translate(flight.at);
  canvas.rotate(flight.dizzy ? 0.5F : 0.14F * bank);
  for (int puff = 0; puff < 4; ++puff) {
    const float age = std::fmod(seconds * 2.5F + static_cast<float>(puff) / 4, 1.0F);
    canvas.circle({-8 * bank * age, 18 + 26 * age}, 2 + 4 * age, kWhite.alpha(0.45F * (1 - age)));
  }
  for (const Rect part : {Rect{-11, 13, 22, 8}, Rect{-22, -9, 44, 14}, Rect{-7.5F, -20, 15, 39}}) {
    canvas.box(part, kInk, 7);
    canvas.box(part.inset(1.3F), {kWhite, color.lighter(0.6F)}, 6);
  }
  for (const float side : {-1.0F, 1.0F}) canvas.box(around({side * 16, -2}, 5, 11), color, 1);
  const float blade = lane.out ? 10 : 3 + 9 * std::abs(std::sin(seconds * 9));
  canvas.line({-blade, -20}, {blade, -20}, 2.5F, kAccent);
  drawCritter(canvas, lane.racer, {0, 2}, 20,
              {.mood = flight.dizzy ? Mood::Dizzy : Mood::Calm,
               .seconds = seconds,
               .gaze = {bank, -0.6F},
               .roundness = 1,
               .back = {0, 1}});
}

void drawBullet(Canvas& canvas, Rect shot) {
  canvas.box({shot.x, shot.y, shot.w, 30}, {kAccent.alpha(0.6F), kAccent.alpha(0)}, 2.5F);
  canvas.box(shot, rgb(0xFFF8DC), 2.5F);
}

}  // namespace arcade::client::forest
