#include "client/view/draw/critter.hpp"

#include <array>
#include <cmath>

#include "client/view/draw/outfit.hpp"
#include "common/wording/racer_colors.hpp"

// Drawn in a square from -32 to 32.

namespace arcade::client {
namespace {

using palette::kInk;
using palette::kWhite;

/// One that this version cannot draw is none.
Look lookOf(const Racer& racer) {
  return racer.look && racer.look->exists() ? *racer.look : Look{};
}

Hat hatOf(const Racer& racer) {
  static_assert(static_cast<int>(Hat::Crown) + 1 == kSeatHats + Look::kHats);
  const auto won = static_cast<unsigned>(lookOf(racer).hat);
  return static_cast<Hat>(won > 0 ? kSeatHats + won - 1
                                  : static_cast<unsigned>(racer.seat) % kSeatHats);
}

void drawEye(Canvas& canvas, Vec at, const Pose& pose, bool blinking, bool bot) {
  const Color line = bot ? rgb(0x7DF9FF) : kInk;
  if (pose.mood == Mood::Dizzy) {
    canvas.line(at + Vec{-5, -5}, at + Vec{5, 5}, 3.5F, line);
    canvas.line(at + Vec{-5, 5}, at + Vec{5, -5}, 3.5F, line);
  } else if (pose.mood == Mood::Happy) {
    canvas.line(at + Vec{-5.5F, 2}, at + Vec{0, -3.5F}, 3.5F, line);
    canvas.line(at + Vec{5.5F, 2}, at + Vec{0, -3.5F}, 3.5F, line);
  } else if (blinking) {
    canvas.line(at + Vec{-5, 1}, at + Vec{5, 1}, 3, line);
  } else if (bot) {
    canvas.box(around(at, 7, 11), line, 3);
  } else {
    canvas.box(around(at, 16, 20), kWhite, 8);
    canvas.circle(at + pose.gaze * 3.2F, 5, kInk);
    canvas.circle(at + pose.gaze * 3.2F + Vec{1.6F, -2}, 1.7F, kWhite);
  }
}

void drawFace(Canvas& canvas, const Racer& racer, const Pose& pose) {
  const Vec face = Vec{pose.gaze.x * 9, pose.gaze.y * 5 - 5};
  const bool blinking =
      std::fmod(pose.seconds + 0.73F * static_cast<float>(racer.seat + 1), 3.4F) < 0.12F;
  if (racer.bot) canvas.box(around(face, 42, 22), kInk, 10);
  for (const float side : {-1.0F, 1.0F}) {
    drawEye(canvas, face + Vec{side * 9.5F, 0}, pose, blinking, racer.bot);
    if (!racer.bot) canvas.circle(face + Vec{side * 16, 13}, 3.6F, rgb(0xFF5C8A).alpha(0.45F));
  }
  const Vec mouth = face + Vec{0, 16};
  if (pose.mood == Mood::Calm) {
    canvas.line(mouth + Vec{-4, -1}, mouth + Vec{0, 1}, 2.6F, kInk);
    canvas.line(mouth + Vec{4, -1}, mouth + Vec{0, 1}, 2.6F, kInk);
  } else {
    canvas.box(around(mouth + Vec{0, 1}, pose.mood == Mood::Happy ? 14 : 9, 9), kInk, 4.5F);
  }
}

/// For the seats that come after every pair of colour and hat is taken.
void drawScarf(Canvas& canvas, float seconds) {
  canvas.line({-27, 21}, {-42, 27 + std::sin(seconds * 7) * 3}, 8, rgb(0xB8233A));
  canvas.line({-27, 21}, {27, 21}, 9, rgb(0xE8384F));
}

void drawSwimRing(Canvas& canvas) {
  canvas.line({-33, 24}, {33, 24}, 21, rgb(0x7A2A12));
  canvas.line({-33, 24}, {33, 24}, 16, rgb(0xFF6B2C));
  for (const float x : {-19.0F, 19.0F}) canvas.box(around({x, 24}, 15, 16), kWhite);
}

void drawFoot(Canvas& canvas, float hipX, float stride, Color color) {
  const Vec foot{hipX + std::cos(stride) * 13, 27.5F - std::max(-std::sin(stride), 0.0F) * 9};
  canvas.box(around(foot, 22, 11), color, 5.5F);
}

}  // namespace

Color colorOf(const Racer& racer) { return rgb(wornColorOf(racer)); }

void drawCritter(Canvas& canvas, const Racer& racer, Vec centre, float size, const Pose& pose) {
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.scale(size / 64);
  drawWornTrail(canvas, static_cast<Trail>(lookOf(racer).trail), pose.back, pose.seconds);
  canvas.rotate(pose.tilt);
  // Squashing keeps the feet where they are.
  canvas.translate({0, -32 * pose.stretch});
  canvas.scale({1 / (1 + pose.stretch), 1 + pose.stretch});

  const Color color = colorOf(racer);
  const Hat hat = hatOf(racer);
  const Rect body{-32, -32, 64, pose.stride ? 58.0F : 64.0F};
  const float radius = 32 * pose.roundness;

  if (pose.stride) drawFoot(canvas, 8, *pose.stride + kPi, color.darker(0.72F));
  drawHatBehind(canvas, hat, color, pose.seconds);
  canvas.box(body, color.darker(0.62F), radius);
  canvas.box(body.inset(3), {color.lighter(0.22F), color.darker(0.12F)}, radius - 3);
  canvas.line({-17, -15}, {-11, -21}, 5, kWhite.alpha(0.5F));
  if (racer.seat >= std::ssize(kSeatColors) * int{kSeatHats}) drawScarf(canvas, pose.seconds);
  if (pose.stride) drawFoot(canvas, -8, *pose.stride, color.darker(0.55F));
  if (racer.assist != Assist::None) drawSwimRing(canvas);
  drawHatInFront(canvas, hat, pose.seconds);
  drawFace(canvas, racer, pose);
}

}  // namespace arcade::client
