#include "client/view/screens/sheets/options_sheet.hpp"

#include "client/view/audio/songs.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

constexpr float kRowHeight = 52;
constexpr int kStepPercent = 20;

/// True when the player changes it.
bool showVolume(Page& page, Rect row, const std::string& name, int& percent) {
  const Ui::Parent group(page.ui, Role::Group, name, row);
  const Rect label = takeLeft(row, 130);
  showText(page, name + ' ' + std::to_string(percent) + '%', {label.x, label.centre().y},
           {.size = 20, .maxWidth = label.w});
  int step = 0;
  if (button(page, takeLeft(row, kRowHeight), "–", {.name = name + " quieter", .cycles = true}))
    step = -kStepPercent;
  if (button(page, takeRight(row, kRowHeight), "+", {.name = name + " louder", .cycles = true}))
    step = kStepPercent;
  percent = std::clamp(percent + step, 0, 100);
  const Rect bar = around(row.centre(), row.w, 10);
  page.canvas.box(bar, palette::kWhite.alpha(0.18F), 5);
  page.canvas.box({bar.x, bar.y, bar.w * static_cast<float>(percent) / 100, bar.h}, palette::kGold,
                  5);
  return step != 0;
}

void showSwitch(Page& page, Rect row, const std::string& name, bool& on) {
  if (button(page, row, name + (on ? ": on" : ": off"),
             {.tone = on ? Tone::Chosen : Tone::Plain, .id = name, .cycles = true}))
    on = !on;
}

}  // namespace

void OptionsSheet::show(Page& page) {
  Settings& settings = page.app.settings();
  WebPage* webPage = page.app.platform().webPage();
  const bool canVibrate = webPage != nullptr && webPage->canVibrate();
  const Rect frame = showSheetFrame(page, name(), palette::kGold);
  page.ui.suggestFocus("Back");
  Rect room = drawPanel(
      page.canvas, {frame.centre().x - std::min(frame.w, 560.0F) / 2, frame.y,
                    std::min(frame.w, 560.0F), (page.upright() ? 6 : 4) * (kRowHeight + 10) + 26});
  if (showVolume(page, takeTop(room, kRowHeight), "Music", settings.musicPercent)) {
    settings.muted = false;
    playsMusic_ = true;
  }
  if (playsMusic_) page.app.jukebox().ask({&songs::kCanyonGallop, 2});
  if (showVolume(page, takeTop(room, kRowHeight), "Effects", settings.effectsPercent)) {
    settings.muted = false;
    page.app.play(Sound::Pickup);
  }

  const int columns = page.upright() ? 1 : 2;
  const auto cell = [&](int index) {
    const Rect row = line(room, index / columns, 4 / columns);
    return column({row.x, row.y, row.w, kRowHeight}, index % columns, columns);
  };
  showSwitch(page, cell(0), "Reactions", settings.showsReactions);
  showSwitch(page, cell(1), "Music beside a TV", settings.musicBesideScreen);
  const Rect motion = cell(2);
  if (webPage != nullptr && webPage->prefersReducedMotion()) {
    showText(page, "Motion is reduced, as your device asks.", {motion.x, motion.centre().y},
             {.color = palette::kMuted, .maxWidth = motion.w});
  } else {
    showSwitch(page, motion, "Reduced motion", settings.reducesMotion);
  }
  if (canVibrate) showSwitch(page, cell(3), "Vibration", settings.vibrates);
}

}  // namespace arcade::client
