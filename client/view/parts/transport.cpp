#include "client/view/parts/transport.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

struct Speed {
  double factor;
  std::string_view label;
};
constexpr auto kSpeeds =
    std::to_array<Speed>({{0.25, "0.25×"}, {0.5, "0.5×"}, {1, "1×"}, {2, "2×"}, {4, "4×"}});
constexpr Tick kSkipTicks = 5 * kTicksPerSecond;

}  // namespace

Page Transport::advance(Page& page, Tick length) {
  length_ = length;
  readKeys(page);
  const double step = ticksIn(std::min(page.elapsed, kLongestStep)) * kSpeeds.at(speed_).factor;
  if (!paused_) clock_ = std::min<double>(clock_ + step, length_);
  Page above = page;
  bar_ = takeBottom(above.area, page.upright() ? 120 : 68, 0);
  return above;
}

void Transport::readKeys(Page& page) {
  Ui& ui = page.ui;
  if (ui.take(Command::Action)) togglePause();
  if (ui.take(Command::Left)) jumpTo(clock_ - kSkipTicks);
  if (ui.take(Command::Right)) jumpTo(clock_ + kSkipTicks);
  if (ui.take(Command::Restart)) jumpTo(0);
  if (ui.take(Command::Up) && speed_ + 1 < kSpeeds.size()) ++speed_;
  if (ui.take(Command::Down) && speed_ > 0) --speed_;
  if (ui.take(Command::Back)) page.app.navigator().goBack();
}

bool Transport::show(Page& page, std::string_view extra) {
  page.canvas.fill(bar_, kNight);
  Rect buttons = bar_.inset(10);
  Rect slider = page.upright()
                    ? takeTop(buttons, 44, 8)
                    : takeRight(buttons, buttons.w - (page.compact() ? 400.0F : 470.0F), 20);
  page.ui.suggestFocus("pause");
  const char* label = paused_ ? "Play" : "Pause";
  if (button(page, column(buttons, 0, 4, 8), atEnd() ? "Again" : label,
             {.tone = Tone::Primary, .id = "pause", .cycles = true})) {
    togglePause();
  }
  const std::string speed(kSpeeds.at(speed_).label);
  if (button(page, column(buttons, 1, 4, 8), speed,
             {.name = "Speed " + speed, .id = "speed", .cycles = true}))
    speed_ = (speed_ + 1) % kSpeeds.size();
  const bool pressed = button(page, column(buttons, 2, 4, 8), extra, {.cycles = true});
  if (button(page, column(buttons, 3, 4, 8), "Back", Tone::Quiet)) page.app.navigator().goBack();

  const Rect time = takeRight(slider, 146, 12);
  page.canvas.text(clockTime(static_cast<Tick>(clock_)) + " / " + clockTime(length_),
                   {time.x, time.centre().y}, {.size = 15, .color = kMuted, .maxWidth = time.w});
  showSlider(page, slider);
  return pressed;
}

void Transport::showSlider(Page& page, Rect rect) {
  const Rect track = around(rect.centre(), rect.w - 24, 8);
  const Tick length = std::max(length_, 1);
  // In whole seconds, so that the tree does not change on every frame. The arrow keys move it.
  const int second = static_cast<Tick>(clock_) / kTicksPerSecond;
  const UiNode slider{.role = Role::Slider,
                      .name = "Position",
                      .rect = rect,
                      .id = "Position",
                      .value = clockTime(second * kTicksPerSecond) + " of " + clockTime(length),
                      .position = second,
                      .maximum = length / kTicksPerSecond};
  if (const auto at = page.ui.dragged(slider))
    jumpTo(static_cast<double>((at->x - track.x) / track.w) * length);
  if (page.ui.control(slider).focused) drawFocusRing(page, rect, 8);
  const float played = track.w * static_cast<float>(clock_ / length);
  page.canvas.box(track, kWhite.alpha(0.18F), 4);
  page.canvas.box({track.x, track.y, played, track.h}, kGold, 4);
  page.canvas.circle({track.x + played, track.centre().y}, 11, kWhite);
}

void Transport::togglePause() {
  paused_ = !paused_ && !atEnd();
  if (atEnd()) jumpTo(0);
}

void Transport::jumpTo(double clock) {
  clock_ = std::clamp<double>(clock, 0, length_);
  jumped_ = true;
}

}  // namespace arcade::client
