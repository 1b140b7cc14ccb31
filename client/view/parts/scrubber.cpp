#include "client/view/parts/scrubber.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

Scrubbed showScrubber(Page& page, Rect rect, double clock, Tick length,
                      std::span<const Tick> crashTicks) {
  using namespace palette;
  drawFitted(page, joined({clockTime(static_cast<Tick>(clock)), clockTime(length)}, " / "),
             takeRight(rect, 130, 12), {.size = 14, .color = kMuted});
  const Rect track = around(rect.centre(), rect.w - 24, 8);
  length = std::max(length, 1);
  // In whole seconds, so that the tree does not change on every frame.
  const int second = static_cast<Tick>(clock) / kTicksPerSecond;
  const UiNode slider{.role = Role::Slider,
                      .label = tr("Position"),
                      .rect = rect,
                      .id = kScrubber,
                      .value = page.app.translator()(
                          tr("{time} of {length}", {{"time", clockTime(second * kTicksPerSecond)},
                                                    {"length", clockTime(length)}})),
                      .position = second,
                      .maximum = length / kTicksPerSecond};
  Scrubbed scrubbed;
  if (const auto at = page.ui.dragged(slider))
    scrubbed.toClock = static_cast<double>((at->x - track.x) / track.w) * length;
  scrubbed.control = page.ui.control(slider);
  if (scrubbed.control.focused) drawFocusRing(page, rect, 8);

  const auto placeOf = [&](double tick) {
    return Vec{track.x + track.w * static_cast<float>(tick / length), track.centre().y};
  };
  page.canvas.box(track, kWhite.alpha(0.18F), 4);
  page.canvas.box({track.x, track.y, placeOf(clock).x - track.x, track.h}, kGold, 4);
  for (const Tick tick : crashTicks) page.canvas.box(around(placeOf(tick), 4, 26), kBad, 2);
  page.canvas.circle(placeOf(clock), 11, kWhite);
  return scrubbed;
}

}  // namespace arcade::client
