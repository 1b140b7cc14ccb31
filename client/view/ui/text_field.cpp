#include "client/view/ui/text_field.hpp"

#include <utf8.h>

#include "client/view/ui/flow.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/text/isolate.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// One character can hold any number of marks, so the count of characters bounds nothing.
constexpr std::size_t kMaxBytes = 1024;

void keepCharacters(Font& font, std::string& text, std::size_t count) {
  const std::vector<std::size_t>& ends = font.characterEnds(text);
  count = std::min(count, ends.size());
  while (count > 0 && ends[count - 1] > kMaxBytes) --count;
  text.resize(count == 0 ? 0 : ends[count - 1]);
}

/// Pasted text may hold line ends, or not be UTF-8 at all.
void append(Font& font, std::string& text, const std::string& typed, std::size_t maxCharacters) {
  if (typed.empty()) return;
  text = utf8::replace_invalid(text + typed.substr(0, 2 * kMaxBytes));
  std::erase_if(text, [](unsigned char byte) { return byte < ' '; });
  keepCharacters(font, text, maxCharacters);
}

void edit(Surface& surface, std::string& text, std::size_t maxCharacters) {
  Font& font = surface.canvas.font();
  append(font, text, surface.ui.takeTyped(), maxCharacters);
  if (surface.ui.take(Command::Paste)) append(font, text, surface.host.clipboard(), maxCharacters);
  if (surface.ui.take(Command::EraseAll)) text.clear();
  if (surface.ui.take(Command::Erase) && !text.empty()) {
    text = utf8::replace_invalid(text);
    keepCharacters(font, text, font.characterEnds(text).size() - 1);
  }
}

std::string masked(Font& font, const std::string& password) {
  std::string dots;
  for (std::size_t left = font.characterEnds(password).size(); left > 0; --left) dots += "•";
  return dots;
}

void drawContents(Surface& surface, Rect rect, const std::string& text, const FieldStyle& style,
                  bool focused) {
  Canvas& canvas = surface.canvas;
  const Canvas::Scope scope(canvas);
  canvas.clip(rect.inset(6));
  const float width = canvas.measure(text, style.size);
  // Long text slides left, so that its end stays in view.
  const Vec at{std::min(rect.x + 14, rect.right() - 16 - width), rect.centre().y};
  canvas.text(text.empty() ? style.placeholder : text, at,
              {.size = style.size, .color = text.empty() ? kMuted.alpha(0.5F) : kText});
  if (focused && std::fmod(surface.seconds, 1.0F) < 0.6F)
    canvas.box(around(at + Vec{width + 1, 0}, 2, style.size * 1.15F), kGold);
}

}  // namespace

bool textField(Surface& surface, Rect& area, std::string& text, FieldStyle style) {
  const Rect rect = take(area, Edge::Top, kControlHeight + 4);
  style.size = surface.textSize(style.size);
  if (style.placeholder.empty()) style.placeholder = style.name;
  Canvas& canvas = surface.canvas;
  if (const auto whole = surface.ui.editOf(english(style.name))) {
    text.clear();
    append(canvas.font(), text, *whole, style.maxCharacters);
  }
  const bool drawsText = surface.host.drawsFields();
  const auto shown = [&] {
    return drawsText && style.kind == FieldKind::Password ? masked(canvas.font(), text) : text;
  };
  const Ui::Control control = surface.ui.control({.role = Role::TextBox,
                                                  .label = style.name,
                                                  .rect = rect,
                                                  .value = shown(),
                                                  .placeholder = canvas.wordsOf(style.placeholder),
                                                  .textSize = style.size,
                                                  .kind = style.kind});
  if (control.focused) edit(surface, text, style.maxCharacters);
  if (control.activated) surface.host.fieldActivated();

  canvas.box(rect, kNight.alpha(0.85F), kControlRadius);
  canvas.outline(rect, control.focused ? kWhite : kRaised.lighter(control.hovered ? 0.3F : 0.1F),
                 kControlRadius, 2);
  if (drawsText) drawContents(surface, rect, isolated(shown()), style, control.focused);
  return control.activated;
}

}  // namespace arcade::client
