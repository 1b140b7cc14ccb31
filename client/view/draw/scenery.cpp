#include "client/view/draw/scenery.hpp"

#include <vector>

#include "common/sim/dice.hpp"

namespace arcade::client {

float scatter(int index, int salt) {
  return static_cast<float>(Dice(static_cast<Seed>(salt), index).between(0, 9999)) / 10'000;
}

void drawRange(Canvas& canvas, const Rect& visible, float scroll, float floorY,
               const Range& range) {
  // Even knots are peaks, and odd ones valleys.
  const auto knotY = [&](int knot) {
    const float depth = (knot % 2 == 0 ? 0.0F : 0.55F) + 0.45F * scatter(knot, range.salt);
    return mix(range.peakY, range.footY, depth);
  };
  const int steps = range.jagged ? 1 : 10;
  std::vector<Vec> crest;
  forEachTile(visible, scroll, range.spacing / 2, [&](int knot, float x) {
    for (int step = 0; step < steps; ++step) {
      const float along = static_cast<float>(step) / static_cast<float>(steps);
      crest.push_back({x + along * range.spacing / 2,
                       mix(knotY(knot), knotY(knot + 1), (1 - std::cos(along * kPi)) / 2)});
    }
  });
  canvas.ridge(crest, range.peakY, floorY, range.paint);
}

void drawClouds(Canvas& canvas, const Rect& band, float scroll, float size, const Color& color,
                int salt) {
  forEachTile(band, scroll, size * 3, [&](int index, float x) {
    const float unit = size * (0.6F + 0.5F * scatter(index, salt + 1));
    const Vec at{x + size * scatter(index, salt + 2), band.y + band.h * scatter(index, salt)};
    canvas.box(around(at, unit * 1.5F, unit * 0.3F), color, unit);
    canvas.circle(at + Vec{-0.22F, -0.13F} * unit, unit * 0.26F, color);
    canvas.circle(at + Vec{0.2F, -0.08F} * unit, unit * 0.2F, color);
  });
}

void drawStars(Canvas& canvas, const Rect& band, float scroll, float size, float seconds,
               int salt) {
  forEachTile(band, scroll, std::max(size * 9000 / band.h, 4.0F), [&](int index, float x) {
    const float twinkle = 0.65F + 0.35F * std::sin(seconds * 2.5F + 40 * scatter(index, salt + 1));
    canvas.circle({x, band.y + band.h * scatter(index, salt)},
                  size * (0.5F + 0.5F * scatter(index, salt + 2)), palette::kWhite.alpha(twinkle));
  });
}

void drawCoin(Canvas& canvas, const Vec& centre, float radius, float seconds) {
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.glow({}, radius * 2.2F, palette::kGold.alpha(0.35F));
  canvas.scale({0.35F + 0.65F * std::abs(std::cos(seconds * 3)), 1});
  canvas.circle({}, radius, rgb(0xA85A12));
  canvas.circle({}, radius * 0.84F, {rgb(0xFFF0A0), rgb(0xFFB526)});
  canvas.box(around({}, radius * 0.3F, radius * 0.95F), rgb(0xD98A17), radius);
}

void drawStar(Canvas& canvas, const Vec& centre, float radius, const Color& color, float turn) {
  const auto at = [&](float fifths, float reach) {
    const float angle = turn + fifths * 2 * kPi / 5;
    return centre + Vec{std::sin(angle), -std::cos(angle)} * (radius * reach);
  };
  for (const float point : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
    canvas.polygon({centre, at(point - 0.5F, 0.5F), at(point, 1), at(point + 0.5F, 0.5F)}, color);
  }
}

void drawBolt(Canvas& canvas, const Vec& at, float size, const Color& color) {
  canvas.polygon(
      {at + Vec{0.35F, -1} * size, at + Vec{0.1F, 0.2F} * size, at + Vec{-0.65F, 0.2F} * size},
      color);
  canvas.polygon(
      {at + Vec{-0.35F, 1} * size, at + Vec{-0.1F, -0.2F} * size, at + Vec{0.65F, -0.2F} * size},
      color);
}

void drawBalloon(Canvas& canvas, const Vec& hand, const Color& color) {
  canvas.line(hand, hand - Vec{0, 56}, 1.5F, palette::kWhite);
  canvas.ellipse(hand - Vec{0, 72}, {19, 23}, {color.lighter(0.4F), color});
}

void drawBoardFrame(Canvas& canvas, const Rect& visible, const Rect& board, const Color& accent) {
  for (const Rect side :
       {Rect{visible.x, visible.y, visible.w, board.y - visible.y},
        Rect{visible.x, board.bottom(), visible.w, visible.bottom() - board.bottom()},
        Rect{visible.x, board.y, board.x - visible.x, board.h},
        Rect{board.right(), board.y, visible.right() - board.right(), board.h}}) {
    if (side.w > 0 && side.h > 0) canvas.fill(side, palette::kNight.alpha(0.55F));
  }
  canvas.outline(board.inset(-3), accent.alpha(0.8F), 5, 3);
}

void drawFinishLine(Canvas& canvas, float x, float topY, float bottomY) {
  constexpr float kSquare = 16;
  canvas.blur({x - 6, topY, 2 * kSquare + 12, bottomY - topY}, palette::kWhite.alpha(0.35F), 0, 40);
  const auto rows = static_cast<int>(std::ceil((bottomY - topY) / kSquare));
  for (int row = 0; row < rows; ++row) {
    for (const int column : {0, 1}) {
      canvas.fill({x + kSquare * static_cast<float>(column),
                   bottomY - kSquare * static_cast<float>(row + 1), kSquare, kSquare},
                  (row + column) % 2 == 0 ? palette::kWhite : palette::kInk);
    }
  }
}

}  // namespace arcade::client
