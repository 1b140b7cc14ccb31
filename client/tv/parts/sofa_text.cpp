#include "client/tv/parts/sofa_text.hpp"

namespace arcade::client {
namespace {

constexpr float kTagPadding = 9;
constexpr float kWidestTagText = 190;

}  // namespace

float drawName(Canvas& canvas, const Text& name, Vec at, TextStyle style) {
  const float fittingSize = style.maxWidth / std::max(canvas.measure(name, 1), 0.01F);
  style.size = std::max(std::min(fittingSize, style.size), kSofaTextSize);
  if (fittingSize >= kSofaTextSize) return canvas.text(name, at, style);
  return canvas.text(canvas.font().shortened(canvas.wordsOf(name), style.maxWidth / style.size), at,
                     style);
}

float nameTagWidth(Canvas& canvas, const Text& name) {
  return std::min(canvas.measure(name, kSofaTextSize), kWidestTagText) + 2 * kTagPadding;
}

void drawNameTag(Canvas& canvas, Vec centre, const Text& name, Color color) {
  const Rect pill = around(centre, nameTagWidth(canvas, name), kNameTagHeight);
  canvas.box(pill, color.darker(0.78F).alpha(0.92F), 10);
  canvas.outline(pill, color, 10, 2);
  drawName(canvas, name, centre,
           {.size = kSofaTextSize, .align = Align::Centre, .maxWidth = kWidestTagText});
}

}  // namespace arcade::client
