#include "client/view/ui/podium.hpp"

#include <cmath>

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"
#include "client/view/ui/text.hpp"

namespace arcade::client {

using namespace palette;

void drawPlace(Canvas& canvas, Vec centre, float radius, std::int64_t place) {
  const bool medal = place >= 1 && place <= std::ssize(kMedals);
  if (medal) canvas.circle(centre, radius, kMedals.at(static_cast<std::size_t>(place - 1)));
  canvas.text(std::to_string(place), centre,
              {.size = radius * 1.2F, .color = medal ? kInk : kMuted, .align = Align::Centre});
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
  constexpr std::array kOffsets{0.0F, -1.0F, 1.0F, -2.0F, 2.0F, -3.0F, 3.0F};
  const auto winners =
      std::count_if(steps.begin(), steps.end(), [](const PodiumStep& it) { return it.place == 1; });
  const auto count = std::min({steps.size(), std::max<std::size_t>(winners, 3), kOffsets.size()});
  constexpr float kHeight = 250;
  Canvas& canvas = surface.canvas;
  const Canvas::Scope scope(canvas);
  const auto slots = static_cast<float>(std::max<std::size_t>(count, 3));
  const float scale = std::min({room.h / kHeight, room.w / slots / 88, largestScale});
  canvas.translate({room.centre().x, room.bottom()});
  canvas.scale(scale);
  // Steps with a name on them are as wide as the room allows.
  const bool named = !steps.empty() && !steps.front().caption.empty();
  const float width = std::min(room.w / scale / slots, named ? 170.0F : 88.0F);
  Text captions;
  for (std::size_t index = 0; index < count; ++index) {
    const PodiumStep& it = steps[index];
    captions = joined({captions, it.caption});
    const float height = named ? 152 - 24 * static_cast<float>(std::min(it.place, 3))
                               : 170 - 38 * static_cast<float>(std::min(it.place, 3));
    const float x = width * (kOffsets.at(index) + (count % 2 == 0 ? 0.5F : 0));
    const Rect step{x - width / 2 + 2, -height, width - 4, height};
    canvas.box(step, {kRaised.lighter(0.14F), kRaised.darker(0.25F)}, 10);
    drawPlace(canvas, {x, step.y + 26}, 17, it.place);
    drawFitted(surface, it.caption, {step.x + 4, step.y + 44, step.w - 8, 36},
               {.size = 22, .align = Align::Centre});
    const bool won = it.place == 1;
    const float hop = won && !surface.calm ? std::abs(std::sin(surface.seconds * 4)) : 0.4F;
    if (won) canvas.glow({x, step.y - 50}, 100, kGold.alpha(0.3F));
    const bool holdsTrophy = won && named && width > 130;
    if (holdsTrophy) drawTrophy(canvas, {x + 38, step.y}, 70);
    drawCritter(canvas, it.racer, {holdsTrophy ? x - 32 : x, step.y - 31 - (won ? 26 * hop : 0)},
                62,
                {.mood = won ? Mood::Happy : Mood::Calm,
                 .seconds = surface.seconds,
                 .gaze = {-0.6F * std::clamp(kOffsets.at(index), -1.0F, 1.0F), 0},
                 .stretch = 0.2F * hop - 0.08F,
                 .stride = kPi / 2});
  }
  if (named) surface.ui.describe({Role::Group, labelled(tr("Podium"), captions), room});
}

}  // namespace arcade::client
