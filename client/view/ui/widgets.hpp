#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/view/ui/surface.hpp"

namespace arcade::client {

enum class Tone : std::uint8_t { Plain, Primary, Chosen, Quiet };

inline constexpr float kControlRadius = 12;

// A function named show… draws, and also adds to the accessibility tree. One named draw… only
// draws.

struct ButtonOptions {
  Tone tone = Tone::Plain;
  /// Where the label is not enough by itself, as with an icon, or a "Watch" in every row.
  std::string name;
  /// Where the name changes or may be shared. The focus stays with the id.
  std::string id;
  /// Otherwise it is faint and does nothing, but keeps its place in the keyboard's order.
  bool enabled = true;
  std::optional<bool> pressed;
  bool cycles = false;  ///< Its label changes with each press, and it may be pressed again at once.
};
/// True when it is activated.
bool button(Surface& surface, Rect rect, std::string_view label, const ButtonOptions& options);
bool button(Surface& surface, Rect rect, std::string_view label, Tone tone = Tone::Plain);
/// A button that is on or off, such as one of several choices.
bool toggleButton(Surface& surface, Rect rect, std::string_view label, bool on,
                  Tone whenOff = Tone::Plain);

void drawFocusRing(Surface& surface, Rect rect, float radius);
void drawBackdrop(Surface& surface, Color accent);
/// Returns the room inside it.
Rect drawPanel(Canvas& canvas, Rect rect);
/// Returns the room that is left under the heading.
Rect showPanel(Surface& surface, Rect rect, std::string_view heading, std::string_view aside = {});
/// One line, placed as by `Canvas::text`.
void showText(Surface& surface, std::string_view text, Vec at, const TextStyle& style);
/// The same for a screen's main heading.
void showHeading(Surface& surface, std::string_view text, Vec at, const TextStyle& style);
/// A small label on a pill, centred on `at`.
void drawPill(Canvas& canvas, Vec at, std::string_view text, const TextStyle& style,
              Color background);
void drawTick(Canvas& canvas, Vec centre, float radius);

/// The parts that are not empty, with `separator` between them.
std::string listed(std::initializer_list<std::string_view> parts,
                   std::string_view separator = ", ");

inline constexpr float kLineSpacing = 1.4F;
/// The room that `text` takes when it is wrapped at `width`.
Vec paragraphSize(Canvas& canvas, std::string_view text, float size, float width);
/// The largest size, up to `largest`, at which `text` can be wrapped into `area`.
float fittingSize(Canvas& canvas, std::string_view text, Rect area, float largest);
/// Wrapped, from the top of `area`.
void drawParagraph(Canvas& canvas, std::string_view text, Rect area, const TextStyle& style);
void showParagraph(Surface& surface, std::string_view text, Rect area, const TextStyle& style);

}  // namespace arcade::client
