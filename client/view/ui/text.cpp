#include "client/view/ui/text.hpp"

#include <algorithm>

#include <utf8.h>

#include "client/view/draw/line_breaks.hpp"

namespace arcade::client {
namespace {

/// Draws one line, and returns the place that it took.
Rect drawLine(Canvas& canvas, const Text& text, Vec at, const TextStyle& style) {
  const float width = canvas.text(text, at, style);
  return {at.x - width * static_cast<float>(style.align) / 2, at.y - style.size / 2, width,
          style.size};
}

}  // namespace

WrappedText wrap(Canvas& canvas, const Text& text, float size, Vec room) {
  constexpr float kSmallest = 8;
  struct Piece {
    std::string_view text;
    float ems;
    float spaceEms;  ///< Of the space after it, which takes no room at the end of a line.
  };
  const std::string words = utf8::replace_invalid(canvas.wordsOf(text));
  const float spaceEms = canvas.font().widthInEms(" ");
  std::vector<Piece> pieces;
  for (const std::string_view piece : unbreakablePieces(words)) {
    const bool spaced = piece.ends_with(' ');
    pieces.push_back({piece, canvas.font().widthInEms(piece.substr(0, piece.size() - int{spaced})),
                      spaced ? spaceEms : 0});
  }
  for (WrappedText wrapped{.size = size};; wrapped = {.size = wrapped.size * 0.94F}) {
    float width = 0;
    for (const Piece& piece : pieces) {
      if (wrapped.lines.empty() || width + piece.ems * wrapped.size > room.x) {
        wrapped.lines.emplace_back();
        width = 0;
      }
      wrapped.lines.back() += piece.text;
      wrapped.taken.x = std::max(wrapped.taken.x, width + piece.ems * wrapped.size);
      width += (piece.ems + piece.spaceEms) * wrapped.size;
    }
    for (std::string& line : wrapped.lines) {
      if (line.ends_with(' ')) line.pop_back();
    }
    wrapped.taken.y = static_cast<float>(wrapped.lines.size()) * wrapped.size * kLineSpacing;
    if ((wrapped.taken.x <= room.x && wrapped.taken.y <= room.y + 0.01F) ||
        wrapped.size < kSmallest)
      return wrapped;
  }
}

UiNode drawFitted(Surface& surface, const Text& text, Rect area, TextStyle style) {
  const WrappedText wrapped =
      wrap(surface.canvas, text, surface.textSize(style.size), {area.w, area.h});
  style.size = wrapped.size;
  style.maxWidth = area.w;
  const float share = static_cast<float>(style.align) / 2;
  const Rect taken{area.x + (area.w - wrapped.taken.x) * share,
                   area.centre().y - wrapped.taken.y / 2, wrapped.taken.x, wrapped.taken.y};
  Vec at{area.x + area.w * share, taken.y + style.size * kLineSpacing / 2};
  for (const std::string& part : wrapped.lines) {
    surface.canvas.text(part, at, style);
    at.y += style.size * kLineSpacing;
  }
  return {.label = text, .rect = taken, .textSize = style.size};
}

void showFitted(Surface& surface, const Text& text, Rect area, const TextStyle& style) {
  if (!text.empty()) surface.ui.describe(drawFitted(surface, text, area, style));
}

void showFittedHeading(Surface& surface, const Text& text, Rect area, const TextStyle& style) {
  surface.ui.heading(text, drawFitted(surface, text, area, style).rect, 1);
}

void showText(Surface& surface, const Text& text, Vec at, const TextStyle& style) {
  surface.ui.paragraph(text, drawLine(surface.canvas, text, at, style));
}

void showHeading(Surface& surface, const Text& text, Vec at, const TextStyle& style) {
  surface.ui.heading(text, drawLine(surface.canvas, text, at, style), 1);
}

}  // namespace arcade::client
