#include "client/view/parts/hints.hpp"

#include "client/view/ui/keys.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

using namespace palette;

void drawHints(Page& page, Rect row, std::span<const GameArt::Hint> hints, float size) {
  constexpr float kPaddingEms = 0.55F;
  constexpr float kGapEms = 1.5F;
  Canvas& canvas = page.canvas;
  const Settings& settings = page.app.settings();
  std::vector<std::pair<Text, Phrase>> shown;
  float widthEms = -kGapEms;
  for (const auto& hint : hints) {
    // A letter that the player has chosen for the game is no shortcut.
    if (controlOf(settings, "Key" + std::string(hint.keys.source))) continue;
    const Text& keys = shown.emplace_back(withKeys(hint.keys, settings), hint.does).first;
    widthEms += canvas.measure(keys, 1) + canvas.measure(hint.does, 1) + 3 * kPaddingEms + kGapEms;
  }
  if (shown.empty()) return;
  size = std::min(size, row.w / widthEms);
  const float padding = size * kPaddingEms;
  const float gap = size * kGapEms;
  const Vec at = row.centre();
  float x = at.x - size * widthEms / 2;
  for (const auto& [keys, does] : shown) {
    const Rect cap{x, at.y - size * 0.85F, canvas.measure(keys, size) + 2 * padding, size * 1.7F};
    canvas.box(cap.moved({0, 2}), kNight.alpha(0.7F), 6);
    canvas.box(cap, kRaised.lighter(0.12F), 6);
    canvas.text(keys, cap.centre(), {.size = size, .align = Align::Centre});
    x = cap.right() + padding;
    x += canvas.text(does, {x, at.y}, {.size = size, .color = kMuted.lighter(0.4F)}) + gap;
  }
}

}  // namespace arcade::client
