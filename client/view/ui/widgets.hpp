#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/view/games/game_art.hpp"
#include "client/view/ui/page.hpp"

namespace arcade::client {

enum class Tone : std::uint8_t { Plain, Primary, Chosen, Quiet };

/// The id defaults to the label; give one where the label changes.
bool button(Page& page, Rect rect, std::string_view label, Tone tone = Tone::Plain,
            std::string_view id = {});
/// Faint and without effect unless `enabled`. It keeps its place in the keyboard's order.
bool buttonIf(bool enabled, Page& page, Rect rect, std::string_view label, Tone tone = Tone::Plain,
              std::string_view id = {});
void showSoundButton(Page& page, Rect rect);

struct FieldStyle {
  std::string_view label;  ///< Also its id. Without one, the placeholder is.
  std::string_view placeholder;
  std::size_t maxCharacters = 0;
  float size = 20;
};
/// True when Enter is pressed in it.
bool textField(Page& page, Rect rect, std::string& text, const FieldStyle& style);

void drawFocusRing(Page& page, Rect rect, float radius);
void drawBackdrop(Page& page, Color accent);
/// Returns the room that is left under the heading.
Rect drawPanel(Canvas& canvas, Rect rect, std::string_view heading = {},
               std::string_view aside = {});
/// A small label on a pill, centred on `at`.
void drawPill(Canvas& canvas, Vec at, std::string_view text, const TextStyle& style,
              Color background);
/// Keys and what they do, in one line centred on `at`.
void drawHints(Canvas& canvas, Vec at, std::span<const GameArt::Hint> hints, float size);
void drawTick(Canvas& canvas, Vec centre, float radius);

inline constexpr float kLineSpacing = 1.4F;
/// Breaks `text` into lines at its spaces.
std::vector<std::string_view> wrap(Canvas& canvas, std::string_view text, float size, float width);
/// Wrapped, from the top of `area`.
void drawParagraph(Canvas& canvas, std::string_view text, Rect area, const TextStyle& style);

}  // namespace arcade::client
