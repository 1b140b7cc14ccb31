#include "client/view/screens/sheets/options_sheet.hpp"

#include <algorithm>

#include "client/view/audio/songs.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"

namespace arcade::client {
namespace {

constexpr int kStepPercent = 20;

/// True when the player changes it.
bool showVolume(Page& page, Rect& area, const std::string& name, int& percent) {
  Rect row = take(area, Edge::Top, kControlHeight);
  const Ui::Parent group(page.ui, Role::Group, name, row);
  showFitted(page, name + ' ' + std::to_string(percent) + '%', takeLeft(row, row.w - 150),
             {.size = 20});
  int step = 0;
  if (button(page, column(row, 0, 2, 6), {.label = "–", .name = name + " quieter", .cycles = true}))
    step = -kStepPercent;
  if (button(page, column(row, 1, 2, 6), {.label = "+", .name = name + " louder", .cycles = true}))
    step = kStepPercent;
  percent = std::clamp(percent + step, 0, 100);
  return step != 0;
}

void showSwitch(Page& page, Rect& area, const std::string& name, bool& on) {
  if (button(page, take(area, Edge::Top, kControlHeight),
             {.label = name + (on ? ": on" : ": off"),
              .tone = on ? Tone::Chosen : Tone::Plain,
              .id = name,
              .cycles = true}))
    on = !on;
}

}  // namespace

void OptionsSheet::show(Page& page) {
  Settings& settings = page.app.settings();
  WebPage* webPage = page.app.platform().webPage();
  Panes panes = showSheet(page, name());

  bool sounds = !settings.muted;
  showSwitch(page, panes.main(), "Sound", sounds);
  const bool music = showVolume(page, panes.main(), "Music", settings.musicPercent);
  const bool effects = showVolume(page, panes.main(), "Effects", settings.effectsPercent);
  settings.muted = !sounds && !music && !effects;
  playsMusic_ = playsMusic_ || music;
  if (playsMusic_) page.app.jukebox().ask({&songs::kCanyonGallop, 2});
  if (effects) page.app.play(Sound::Pickup);
  showSwitch(page, panes.main(), "Music beside a TV", settings.musicBesideScreen);

  showSwitch(page, panes.side(), "Large text", settings.largeText);
  showSwitch(page, panes.side(), "Reactions", settings.showsReactions);
  if (webPage != nullptr && webPage->prefersReducedMotion()) {
    showLines(page, panes.side(), Edge::Top, "Motion is reduced, as your device asks.",
              {.color = palette::kMuted});
  } else {
    showSwitch(page, panes.side(), "Reduced motion", settings.reducesMotion);
  }
  if (webPage != nullptr && webPage->canVibrate())
    showSwitch(page, panes.side(), "Vibration", settings.vibrates);
  const auto [fill, exit] = showButtons(page, panes.side(), Edge::Top,
                                        {{.label = "Full screen",
                                          .tone = Tone::Quiet,
                                          .shown = webPage == nullptr || webPage->canFullScreen()},
                                         {.label = "Front page",
                                          .tone = Tone::Quiet,
                                          .shown = webPage != nullptr && !page.app.inRoom()}});
  if (fill) page.app.platform().toggleFullScreen();
  if (exit && webPage != nullptr) webPage->exit();
}

}  // namespace arcade::client
