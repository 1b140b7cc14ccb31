#include "client/view/screens/sheets/language_sheet.hpp"

#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"

namespace arcade::client {
namespace {

void drawGlobe(Canvas& canvas, Vec centre, Color color) {
  constexpr float kRadius = 13;
  constexpr float kStroke = 2;
  canvas.ring(centre, kRadius, kStroke, color);
  canvas.line(centre - Vec{kRadius - kStroke, 0}, centre + Vec{kRadius - kStroke, 0}, kStroke,
              color);
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.scale({0.5F, 1});
  canvas.ring({}, kRadius, 1.5F * kStroke, color);
}

}  // namespace

void LanguageSheet::show(Page& page) {
  const Language& current = page.app.translator().language();
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, name());
  page.ui.suggestFocus(current.tag);
  std::vector<Button> buttons;
  buttons.reserve(kLanguages.size() + 1);
  for (const Language& language : kLanguages)
    buttons.push_back({.label = language.name,
                       .id = std::string(language.tag),
                       .pressed = &language == &current});
  buttons.push_back({tr("Back"), Tone::Quiet});
  const auto chosen = showButtonList(page, dialog.area(), Edge::Top, buttons);
  if (chosen && *chosen < kLanguages.size()) page.app.chooseLanguage(kLanguages.at(*chosen));
  closeIf(page, chosen.has_value());
}

Button languageButton() { return {.tone = Tone::Quiet, .name = tr("Language"), .icon = drawGlobe}; }

}  // namespace arcade::client
