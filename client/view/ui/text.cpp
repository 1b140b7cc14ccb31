#include "client/view/ui/text.hpp"

#include <algorithm>

namespace arcade::client {
namespace {

/// Draws one line, and returns the place that it took.
Rect drawLine(Canvas& canvas, std::string_view text, Vec at, const TextStyle& style) {
  const float width = canvas.text(text, at, style);
  return {at.x - width * static_cast<float>(style.align) / 2, at.y - style.size / 2, width,
          style.size};
}

}  // namespace

WrappedText wrap(Canvas& canvas, std::string_view text, float size, Vec room) {
  constexpr float kSmallest = 8;
  struct Word {
    std::string_view text;
    float ems;
  };
  std::vector<Word> words;
  for (std::size_t at = 0; at < text.size(); at += words.back().text.size() + 1) {
    const std::string_view word = text.substr(at, text.find(' ', at) - at);
    words.push_back({word, canvas.measure(word, 1)});
  }
  const float spaceEms = canvas.measure(" ", 1);
  for (WrappedText wrapped{.size = size};; wrapped = {.size = wrapped.size * 0.94F}) {
    float width = 0;
    for (const Word& word : words) {
      width += (spaceEms + word.ems) * wrapped.size;
      if (wrapped.lines.empty() || width > room.x) {
        wrapped.lines.push_back(word.text);
        width = word.ems * wrapped.size;
      } else {
        const std::size_t from = wrapped.lines.back().data() - text.data();
        wrapped.lines.back() =
            text.substr(from, word.text.data() + word.text.size() - text.data() - from);
      }
      wrapped.taken.x = std::max(wrapped.taken.x, width);
    }
    wrapped.taken.y = static_cast<float>(wrapped.lines.size()) * wrapped.size * kLineSpacing;
    if ((wrapped.taken.x <= room.x && wrapped.taken.y <= room.y + 0.01F) ||
        wrapped.size < kSmallest)
      return wrapped;
  }
}

UiNode drawFitted(Surface& surface, std::string_view text, Rect area, TextStyle style) {
  const WrappedText wrapped =
      wrap(surface.canvas, text, surface.textSize(style.size), {area.w, area.h});
  style.size = wrapped.size;
  style.maxWidth = area.w;
  const float share = static_cast<float>(style.align) / 2;
  const Rect taken{area.x + (area.w - wrapped.taken.x) * share,
                   area.centre().y - wrapped.taken.y / 2, wrapped.taken.x, wrapped.taken.y};
  Vec at{area.x + area.w * share, taken.y + style.size * kLineSpacing / 2};
  for (const std::string_view part : wrapped.lines) {
    surface.canvas.text(part, at, style);
    at.y += style.size * kLineSpacing;
  }
  return {.name = std::string(text), .rect = taken, .textSize = style.size};
}

void showFitted(Surface& surface, std::string_view text, Rect area, const TextStyle& style) {
  if (!text.empty()) surface.ui.describe(drawFitted(surface, text, area, style));
}

void showFittedHeading(Surface& surface, std::string_view text, Rect area, const TextStyle& style) {
  surface.ui.heading(text, drawFitted(surface, text, area, style).rect, 1);
}

void showText(Surface& surface, std::string_view text, Vec at, const TextStyle& style) {
  surface.ui.paragraph(text, drawLine(surface.canvas, text, at, style));
}

void showHeading(Surface& surface, std::string_view text, Vec at, const TextStyle& style) {
  surface.ui.heading(text, drawLine(surface.canvas, text, at, style), 1);
}

std::string listed(std::initializer_list<std::string_view> parts, std::string_view separator) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

}  // namespace arcade::client
