#include "client/view/ui/podium.hpp"

#include <cmath>

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"

namespace arcade::client {

using namespace palette;

void drawPlace(Canvas& canvas, Vec centre, float radius, std::int64_t place) {
  const bool medal = place >= 1 && place <= std::ssize(kMedals);
  if (medal) canvas.circle(centre, radius, kMedals.at(static_cast<std::size_t>(place - 1)));
  canvas.text(std::to_string(place), centre,
              {.size = radius * 1.2F,
               .color = medal ? kInk : kMuted,
               .align = Align::Centre,
               .maxWidth = radius * 4.6F});
}

void drawTrophy(Canvas& canvas, Vec at, float height) {
  const Canvas::Scope scope(canvas);
  canvas.translate(at);
  canvas.scale(height / 100);
  const Color shade = rgb(0xE09B1F);
  for (const float side : {-1.0F, 1.0F}) canvas.ring({side * 33, -74}, 19, 7, shade);
  canvas.box({-7, -46, 14, 34}, shade, 3);
  canvas.box({-26, -16, 52, 16}, {kGold, shade}, 5);
  canvas.box({-32, -96, 64, 58}, {kGold.lighter(0.3F), kGold}, 28);
  canvas.box({-32, -96, 64, 30}, {kGold.lighter(0.3F), kGold.lighter(0.15F)}, 2);
  canvas.box({-37, -100, 74, 9}, kGold.lighter(0.5F), 4);
  drawStar(canvas, {0, -67}, 15, shade);
}

void drawPodium(Surface& surface, Rect room, std::span<const PodiumStep> steps,
                float largestScale) {
  constexpr std::array kOffsets{0.0F, -1.0F, 1.0F};
  constexpr float kHeight = 250;
  Canvas& canvas = surface.canvas;
  const Canvas::Scope scope(canvas);
  const float scale = std::min(room.h / kHeight, largestScale);
  canvas.translate({room.centre().x, room.bottom()});
  canvas.scale(scale);
  // Steps with a name on them are as wide as the room allows.
  const bool named = !steps.empty() && !steps.front().caption.empty();
  const float width = std::min(room.w / scale / 3, named ? 170.0F : 88.0F);
  for (std::size_t index = 0; index < std::min(steps.size(), kOffsets.size()); ++index) {
    const PodiumStep& it = steps[index];
    const float height = named ? 152 - 24 * static_cast<float>(std::min(it.place, 3))
                               : 170 - 38 * static_cast<float>(std::min(it.place, 3));
    const float x = width * (kOffsets.at(index) + (steps.size() == 2 ? 0.5F : 0));
    const Rect step{x - width / 2 + 2, -height, width - 4, height};
    canvas.box(step, {kRaised.lighter(0.14F), kRaised.darker(0.25F)}, 10);
    drawPlace(canvas, {x, step.y + 26}, 17, it.place);
    canvas.text(it.caption, {x, step.y + 61},
                {.size = 22, .align = Align::Centre, .maxWidth = step.w - 10});
    const bool won = it.place == 1;
    const float hop = won && !surface.calm ? std::abs(std::sin(surface.seconds * 4)) : 0.4F;
    if (won) canvas.glow({x, step.y - 50}, 100, kGold.alpha(0.3F));
    const bool holdsTrophy = won && named;
    if (holdsTrophy) drawTrophy(canvas, {x + 38, step.y}, 70);
    drawCritter(canvas, it.racer, {holdsTrophy ? x - 32 : x, step.y - 31 - (won ? 26 * hop : 0)},
                62,
                {.mood = won ? Mood::Happy : Mood::Calm,
                 .seconds = surface.seconds,
                 .gaze = {-0.6F * kOffsets.at(index), 0},
                 .stretch = 0.2F * hop - 0.08F,
                 .stride = kPi / 2});
  }
}

}  // namespace arcade::client
