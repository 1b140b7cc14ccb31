#include "client/view/screens/runs/point_sheet.hpp"

#include "client/view/parts/scrubber.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"

namespace arcade::client {

Button speedButton(int percent) {
  return {.label = tr("Speed {factor}", {{"factor", percentText(percent)}}),
          .id = "speed",
          .cycles = true};
}

PointSheet::PointSheet(const Replay& latest, std::optional<Replay> best,
                       std::optional<Tick> fromTick, int speedPercent)
    : shown_(best && latest.ticks == 0 ? *best : latest), speedPercent_(speedPercent) {
  if (best && best->inputs != shown_.run().inputs) other_.emplace(std::move(*best));
  fromTick ? moveTo(*fromTick) : suggestPoint();
}

void PointSheet::suggestPoint() {
  constexpr Tick kEarlierTicks = 2 * kTicksPerSecond;
  const std::vector<Tick>& crashes = shown_.crashTicks();
  Tick trouble = crashes.empty() ? 0 : crashes.front();
  // A run that was given up had its trouble last.
  if (shown_.run().outcome != Outcome::Finished)
    trouble = crashes.empty() ? shown_.run().ticks : crashes.back();
  moveTo(trouble - kEarlierTicks);
}

void PointSheet::moveTo(double clock) {
  // Something must be left to play.
  const Tick last = std::max(shown_.run().ticks - kTicksPerSecond / 2, 0);
  tick_ = std::clamp(static_cast<Tick>(clock), 0, last);
  arena_ = {};
}

void PointSheet::show(Page& page) {
  Page above = page;
  const Rect bar = takeBottom(above.area, page.upright() ? 204 : 116, 0);
  const auto* seat = page.app.session() != nullptr ? page.app.session()->seat() : nullptr;
  const Racer racer = seat != nullptr ? seat->racer : Racer{.look = page.app.settings().look};
  arena_.show(above,
              {.course = shown_.run().course,
               .clock = static_cast<double>(tick_),
               .lanes = {shown_.laneAt(tick_, racer)}},
              0);
  if (!showBar(page, bar)) return;
  PracticePlan plan = PracticePlan::from(shown_.run(), tick_);
  plan.speedPercent = speedPercent_;
  page.app.open<PracticeScreen>(page.app, plan);
  page.app.navigator().goBack();
}

bool PointSheet::showBar(Page& page, Rect bar) {
  page.canvas.fill(bar, palette::kNight);
  Rect rest = bar.inset(10);
  Rect row = takeBottom(rest, kControlHeight, 6);
  const Rect start = page.upright() ? takeBottom(rest, 52, 6) : takeLeft(row, row.w * 0.36F, 6);
  showFittedHeading(page, name(), page.upright() ? takeTop(rest, 30, 0) : takeLeft(rest, 220),
                    {.size = 18});

  page.ui.suggestFocus(kScrubber);
  const auto [toClock, slider] =
      showScrubber(page, rest, tick_, shown_.run().ticks, shown_.crashTicks());
  if (toClock) moveTo(*toClock);
  if (slider.focused && page.ui.take(Command::Left)) moveTo(tick_ - kTicksPerSecond);
  if (slider.focused && page.ui.take(Command::Right)) moveTo(tick_ + kTicksPerSecond);

  const bool starts = button(page, start, {tr("Practise from here"), Tone::Primary});
  const int count = other_ ? 3 : 2;
  if (button(page, column(row, 0, count, 6), speedButton(speedPercent_)))
    speedPercent_ = speedAfter(speedPercent_);
  if (other_ && button(page, column(row, 1, count, 6),
                       {.label = tr("Your best"), .pressed = showsBest_, .cycles = true})) {
    std::swap(shown_, *other_);
    showsBest_ = !showsBest_;
    moveTo(tick_);
  }
  closeIf(page, button(page, column(row, count - 1, count, 6), {tr("Back"), Tone::Quiet}));
  return starts || slider.activated;
}

}  // namespace arcade::client
