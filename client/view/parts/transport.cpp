#include "client/view/parts/transport.hpp"

#include "client/view/parts/scrubber.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0};
constexpr Tick kSkipTicks = 5 * kTicksPerSecond;

Text speedText(double factor) {
  return joined(
      {factor < 1 ? decimal("0", factor < 0.5 ? "25" : "5") : number(std::lround(factor)), "×"},
      "");
}

}  // namespace

Page Transport::advance(Page& page, Tick length) {
  length_ = length;
  readKeys(page);
  const double step = ticksIn(std::min(page.elapsed, kLongestStep)) * kSpeeds.at(speed_);
  if (!paused_) clock_ = std::min<double>(clock_ + step, length_);
  if (loops_ && !paused_ && atEnd()) jumpTo(0);
  Page above = page;
  bar_ = takeBottom(above.area, page.upright() ? 168 : 68, 0);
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

std::array<bool, 2> Transport::show(Page& page, Button first, const Button& second) {
  page.canvas.fill(bar_, kNight);
  Rect rest = bar_.inset(10);
  // Upright, they have a line each. Otherwise they share one.
  Rect own = page.upright() ? takeBottom(rest, kControlHeight, 6)
                            : takeRight(rest, second.shown ? 250 : 110, 6);
  const Rect slider = page.upright() ? takeTop(rest, 44, 6) : takeRight(rest, rest.w - 250, 14);

  page.ui.suggestFocus("pause");
  const Text label = paused_ ? trc("replay", "Play") : tr("Pause");
  const Text speed = speedText(kSpeeds.at(speed_));
  if (button(page, column(rest, 0, 3, 6),
             {.label = atEnd() ? tr("Again") : label,
              .tone = Tone::Primary,
              .id = "pause",
              .cycles = true}))
    togglePause();
  if (button(page, column(rest, 1, 3, 6),
             {.label = speed,
              .name = tr("Speed {factor}", {{"factor", speed}}),
              .id = "speed",
              .cycles = true}))
    speed_ = (speed_ + 1) % kSpeeds.size();
  if (button(page, column(rest, 2, 3, 6), {tr("Back"), Tone::Quiet})) page.app.navigator().goBack();
  first.cycles = true;
  const bool secondActivated =
      second.shown && button(page, takeRight(own, own.w * 0.58F, 6), second);
  const bool firstActivated = button(page, own, first);

  if (const auto clock = showScrubber(page, slider, clock_, length_).toClock) jumpTo(*clock);
  return {firstActivated, secondActivated};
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
