#pragma once

#include <string_view>
#include <vector>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

// A function named show… draws, and also adds to the accessibility tree. One named draw… only
// draws.

inline constexpr float kLineSpacing = 1.25F;

struct WrappedText {
  std::vector<std::string> lines;
  float size = 0;
  Vec taken;
};

/// Breaks `text` into lines, at the largest size up to `size` at which it fits into `room`.
WrappedText wrap(Canvas& canvas, const Text& text, float size, Vec room);

/// Wrapped, and halfway up `area`. It shrinks rather than lose a letter. Returns it as a paragraph.
UiNode drawFitted(Surface& surface, const Text& text, Rect area, TextStyle style);
void showFitted(Surface& surface, const Text& text, Rect area, const TextStyle& style);
/// The same for a screen's main heading.
void showFittedHeading(Surface& surface, const Text& text, Rect area, const TextStyle& style);

/// One line, placed as by `Canvas::text`, and of that size whatever the player's option.
void showText(Surface& surface, const Text& text, Vec at, const TextStyle& style);
void showHeading(Surface& surface, const Text& text, Vec at, const TextStyle& style);

}  // namespace arcade::client
