#include "client/view/draw/outfit.hpp"

#include <array>
#include <cmath>

#include "client/view/draw/scenery.hpp"

namespace arcade::client {
namespace {

using palette::kGold;
using palette::kInk;
using palette::kWhite;

void drawWonHat(Canvas& canvas, Hat hat, float seconds) {
  if (hat == Hat::Flower) {
    for (const float petal : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
      const float angle = petal * 2 * kPi / 5 + seconds;
      canvas.circle(Vec{-12, -36} + Vec{std::cos(angle), std::sin(angle)} * 11, 8, kWhite);
    }
    canvas.circle({-12, -36}, 7, kGold);
  } else if (hat == Hat::Party) {
    canvas.polygon({{-15, -28}, {15, -28}, {3, -60}}, rgb(0xF0426B));
    canvas.line({-8, -37}, {10, -41}, 5, kWhite);
    canvas.circle({3, -60}, 6, kGold);
  } else if (hat == Hat::Headphones) {
    canvas.line({-20, -35}, {20, -35}, 7, kInk);
    for (const float side : {-1.0F, 1.0F}) {
      canvas.line({side * 20, -35}, {side * 33, -18}, 7, kInk);
      canvas.box(around({side * 33, -6}, 15, 28), rgb(0xFF5A5F), 7);
    }
  } else if (hat == Hat::Chef) {
    canvas.circle({0, -53}, 13, kWhite);
    canvas.box({-16, -42, 32, 16}, {kWhite, rgb(0xC9CEE0)}, 3);
  } else if (hat == Hat::Wizard) {
    canvas.polygon({{-19, -29}, {19, -29}, {-8, -68}}, rgb(0x6A4BE0));
    canvas.line({-29, -28}, {29, -28}, 7, rgb(0x4A2FB0));
    drawStar(canvas, {-2, -42}, 7, kGold);
  } else if (hat == Hat::Halo) {
    canvas.outline({-23, -53 + 2 * std::sin(seconds * 3), 46, 15}, rgb(0xFFF0A0), 7.5F, 4.5F);
  } else if (hat == Hat::Crown) {
    for (const float x : {-14.0F, 0.0F, 14.0F})
      canvas.polygon({{x - 8, -35}, {x * 1.5F, -56}, {x + 8, -35}}, kGold);
    canvas.box({-22, -38, 44, 12}, {kGold, rgb(0xD98A17)}, 3);
    canvas.circle({0, -33}, 4, rgb(0xE8384F));
  }
}

}  // namespace

void drawHatBehind(Canvas& canvas, Hat hat, Color color, float seconds) {
  const float sway = std::sin(seconds * 7) * 2;
  for (const float side : {-1.0F, 1.0F}) {
    if (hat == Hat::Ears) {
      canvas.line({side * 13, -26}, {side * 18 + sway, -48}, 17, color.darker(0.6F));
      canvas.line({side * 13, -26}, {side * 18 + sway, -48}, 12, color.lighter(0.25F));
    } else if (hat == Hat::Horns) {
      canvas.polygon({{side * 8, -28}, {side * 30, -50}, {side * 27, -20}}, rgb(0xFFF3D6));
    } else if (hat == Hat::Antennae) {
      canvas.line({side * 10, -28}, {side * 19 + sway, -50}, 3.5F, kInk);
      canvas.circle({side * 19 + sway, -50}, 7, rgb(0x9BE564));
    } else if (hat == Hat::Chef) {
      canvas.circle({side * 14, -48}, 13, kWhite);
    } else if (hat == Hat::Sprout) {
      canvas.line({0, -30}, {sway, -41}, 4, rgb(0x2E9E5B));
      canvas.line({sway + side * 4, -43}, {sway + side * 12, -47}, 9, rgb(0x62D66F));
    }
  }
  if (hat == Hat::Crest) {
    for (const float x : {-13.0F, 0.0F, 13.0F}) {
      canvas.polygon({{x - 9, -27}, {x - 6 + sway, -52 + std::abs(x) / 2}, {x + 9, -27}},
                     rgb(0xE8384F));
    }
  }
}

void drawHatInFront(Canvas& canvas, Hat hat, float seconds) {
  if (hat == Hat::Cap) {
    canvas.box({-22, -42, 44, 20}, rgb(0x3A66E0), 13);
    canvas.line({-20, -25}, {33, -25}, 7, rgb(0x2747A8));
  } else if (hat == Hat::Propeller) {
    const float blade = 4 + 16 * std::abs(std::cos(seconds * 9));
    canvas.line({0, -34}, {0, -46}, 3.5F, kInk);
    canvas.box({-14, -39, 28, 12}, rgb(0xFF5A5F), 8);
    canvas.line({-blade, -47}, {blade, -47}, 5, kGold);
  } else if (hat == Hat::TopHat) {
    canvas.box({-14, -56, 28, 28}, rgb(0x2B2350), 4);
    canvas.box({-14, -38, 28, 6}, kGold);
    canvas.line({-21, -30}, {21, -30}, 6, rgb(0x2B2350));
  } else if (hat == Hat::Bow) {
    for (const float side : {-1.0F, 1.0F}) {
      canvas.polygon({{0, -33}, {side * 20, -46}, {side * 20, -23}}, rgb(0xF0426B));
    }
    canvas.circle({0, -33}, 5.5F, rgb(0xFF8FA8));
  } else {
    drawWonHat(canvas, hat, seconds);
  }
}

void drawWornTrail(Canvas& canvas, Trail trail, Vec back, float seconds) {
  constexpr std::array kRainbow{rgb(0xFF5A5F), rgb(0xFFC93C), rgb(0x62D66F), rgb(0x6FA8FF)};
  const Vec across{-back.y, back.x};
  for (std::size_t index = 0; index < kRainbow.size() && trail != Trail::None; ++index) {
    const auto step = static_cast<float>(index);
    const float age = std::fmod(seconds * 1.2F + step / 4, 1.0F);
    const Vec at = back * (26 + 54 * age) + across * (16 * std::sin(step * 2.4F));
    const float opacity = std::min(2 - 2 * age, 1.0F);
    if (trail == Trail::Bubbles) {
      canvas.ring(at, 8 + step, 3, rgb(0xBFEFFF).alpha(opacity));
    } else if (trail == Trail::Leaves) {
      const Vec half = Vec{std::cos(5 * age + step), std::sin(5 * age + step)} * 5;
      canvas.line(at - half, at + half, 10, rgb(0x62D66F).alpha(opacity));
    } else if (trail == Trail::Stars) {
      drawStar(canvas, at, 11, kGold.alpha(opacity), 3 * age);
    } else {
      const Vec from = across * (9 * step - 13.5F);
      canvas.line(from, from + back * (68 + 6 * std::sin(seconds * 5 + step)), 9,
                  kRainbow.at(index));
    }
  }
}

}  // namespace arcade::client
