#pragma once

#include <array>
#include <optional>
#include <span>

#include "client/view/ui/layout.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

// Laying a menu out from its measured words. Each function takes what it needs off one edge of
// `area`, so a screen places its words and buttons first, and gives the rest to a list or a
// picture.

enum class Edge : std::uint8_t { Top, Bottom };

inline constexpr float kFlowGap = 8;

constexpr Rect take(Rect& area, Edge edge, float height) {
  return edge == Edge::Top ? takeTop(area, height, kFlowGap) : takeBottom(area, height, kFlowGap);
}

/// Two columns, which on an upright screen are one and the same.
class Panes {
 public:
  explicit Panes(const Surface& surface) : main_(surface.content()) {
    if (!surface.upright()) side_ = takeRight(main_, main_.w / 2 - 7, 14);
  }

  Rect& main() { return main_; }
  Rect& side() { return side_ ? *side_ : main_; }
  /// What is left of `main`. Where the side needs some of that too, only this share of it.
  Rect takePicture(float share) { return side_ ? main_ : take(main_, Edge::Top, main_.h * share); }

 private:
  Rect main_;
  std::optional<Rect> side_;
};

/// A paragraph, unless it is empty. It shrinks if it would take over a third of the window.
void showLines(Surface& surface, Rect& area, Edge edge, const Text& text, const TextStyle& style);
/// A screen's main heading, on at most two lines.
void showTitle(Surface& surface, Rect& area, const Text& text, TextStyle style = {.size = 30});

/// On as many lines as their labels need. Returns the index of the one that is activated.
std::optional<std::size_t> showButtonList(Surface& surface, Rect& area, Edge edge,
                                          std::span<const Button> buttons);

/// The same, and says of each whether it is activated.
template <std::size_t Count>
std::array<bool, Count> showButtons(
    Surface& surface, Rect& area, Edge edge,
    const Button (&buttons)[Count]) {  // NOLINT(*-c-arrays): it counts a list
  std::array<bool, Count> activated{};
  if (const auto index = showButtonList(surface, area, edge, buttons)) activated.at(*index) = true;
  return activated;
}

/// A named group of buttons, of which one is chosen. Returns a new choice.
std::optional<int> showTabList(Surface& surface, Rect& area, const Text& name,
                               std::span<const Text> labels, int chosen);
/// The same for any list of texts or phrases.
std::optional<int> showTabs(Surface& surface, Rect& area, const Text& name, const auto& labels,
                            int chosen) {
  return showTabList(surface, area, name, std::vector<Text>(labels.begin(), labels.end()), chosen);
}

/// The height of a plain button or a text field.
inline constexpr float kControlHeight = 46;

}  // namespace arcade::client
