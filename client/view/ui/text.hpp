#pragma once

#include <string_view>
#include <vector>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

// A function named show… draws, and also adds to the accessibility tree. One named draw… only
// draws.

inline constexpr float kLineSpacing = 1.25F;

struct WrappedText {
  std::vector<std::string_view> lines;
  float size = 0;
  Vec taken;
};

/// Breaks `text` at its spaces, at the largest size up to `size` at which it fits into `room`.
WrappedText wrap(Canvas& canvas, std::string_view text, float size, Vec room);

/// Wrapped, and halfway up `area`. It shrinks rather than lose a letter. Returns it as a paragraph.
UiNode drawFitted(Surface& surface, std::string_view text, Rect area, TextStyle style);
void showFitted(Surface& surface, std::string_view text, Rect area, const TextStyle& style);
/// The same for a screen's main heading.
void showFittedHeading(Surface& surface, std::string_view text, Rect area, const TextStyle& style);

/// One line, placed as by `Canvas::text`, and of that size whatever the player's option.
void showText(Surface& surface, std::string_view text, Vec at, const TextStyle& style);
void showHeading(Surface& surface, std::string_view text, Vec at, const TextStyle& style);

/// The parts that are not empty, with `separator` between them.
std::string listed(std::initializer_list<std::string_view> parts,
                   std::string_view separator = ", ");

}  // namespace arcade::client
