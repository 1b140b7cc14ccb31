#include "client/view/screens/sheets/options_sheet.hpp"

#include <algorithm>

#include "client/view/audio/songs.hpp"
#include "client/view/screens/sheets/controls_sheet.hpp"
#include "client/view/screens/sheets/language_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"

namespace arcade::client {
namespace {

/// True when the player changes it.
bool showVolume(Page& page, Rect& area, const Text& name, int& percent) {
  const int step =
      showPercent(page, area, name, percent, tr("{volume} quieter", {{"volume", name}}),
                  tr("{volume} louder", {{"volume", name}}));
  percent = std::clamp(percent + step, 0, 100);
  return step != 0;
}

}  // namespace

void OptionsSheet::show(Page& page) {
  Settings& settings = page.app.settings();
  WebPage* webPage = page.app.platform().webPage();
  Panes panes = showSheet(page, name());

  bool sounds = !settings.muted;
  showSwitch(page, panes.main(), tr("Sound"), sounds);
  const bool music = showVolume(page, panes.main(), tr("Music"), settings.musicPercent);
  const bool effects = showVolume(page, panes.main(), tr("Effects"), settings.effectsPercent);
  settings.muted = !sounds && !music && !effects;
  playsMusic_ = playsMusic_ || music;
  if (playsMusic_) page.app.jukebox().ask({&songs::kCanyonGallop, 2});
  if (effects) page.app.play(Sound::Pickup);
  // Translators: Whether a phone plays music although a big screen does.
  showSwitch(page, panes.main(), tr("Music beside a TV"), settings.musicBesideScreen);

  showSwitch(page, panes.side(), tr("Large text"), settings.largeText);
  showSwitch(page, panes.side(), tr("Reactions"), settings.showsReactions);
  if (webPage != nullptr && webPage->prefersReducedMotion()) {
    showLines(page, panes.side(), Edge::Top, tr("Motion is reduced, as your device asks."),
              {.color = palette::kMuted});
  } else {
    showSwitch(page, panes.side(), tr("Reduced motion"), settings.reducesMotion);
  }
  if (webPage != nullptr && webPage->canVibrate())
    showSwitch(page, panes.side(), tr("Vibration"), settings.vibrates);
  const auto [language, controls, fill, exit] =
      showButtons(page, panes.side(), Edge::Top,
                  {languageButton(),
                   {tr("Controls"), Tone::Quiet},
                   {.label = tr("Full screen"),
                    .tone = Tone::Quiet,
                    .shown = webPage == nullptr || webPage->canFullScreen()},
                   {.label = tr("Front page"),
                    .tone = Tone::Quiet,
                    .shown = webPage != nullptr && !page.app.inRoom()}});
  if (language) page.app.open<LanguageSheet>();
  if (controls) page.app.open<ControlsSheet>();
  if (fill) page.app.platform().toggleFullScreen();
  if (exit && webPage != nullptr) webPage->exit();
}

}  // namespace arcade::client
