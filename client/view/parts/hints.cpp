#include "client/view/parts/hints.hpp"

#include "client/view/ui/widgets.hpp"

namespace arcade::client {

using namespace palette;

void drawHints(Canvas& canvas, Rect row, std::span<const GameArt::Hint> hints, float size) {
  constexpr float kPaddingEms = 0.55F;
  constexpr float kGapEms = 1.5F;
  float widthEms = -kGapEms;
  for (const auto& hint : hints)
    widthEms +=
        canvas.measure(hint.keys, 1) + canvas.measure(hint.does, 1) + 3 * kPaddingEms + kGapEms;
  size = std::min(size, row.w / widthEms);
  const float padding = size * kPaddingEms;
  const float gap = size * kGapEms;
  const Vec at = row.centre();
  float x = at.x - size * widthEms / 2;
  for (const auto& hint : hints) {
    const Rect cap{x, at.y - size * 0.85F, canvas.measure(hint.keys, size) + 2 * padding,
                   size * 1.7F};
    canvas.box(cap.moved({0, 2}), kNight.alpha(0.7F), 6);
    canvas.box(cap, kRaised.lighter(0.12F), 6);
    canvas.text(hint.keys, cap.centre(), {.size = size, .align = Align::Centre});
    x = cap.right() + padding;
    x += canvas.text(hint.does, {x, at.y}, {.size = size, .color = kMuted.lighter(0.4F)}) + gap;
  }
}

}  // namespace arcade::client
