#include "client/view/games/piece_mark.hpp"

#include "client/view/ui/widgets.hpp"

namespace arcade::client {

Rect PieceMark::nameTiles() const {
  constexpr float kHighestRowUnderName = 11;
  const float y = tiles.bottom() > kHighestRowUnderName ? tiles.y - 0.5F : tiles.bottom() + 0.5F;
  return around({tiles.centre().x, y}, 1.9F, 0.7F);
}

void PieceMark::draw(Canvas& canvas, const Rect& box, float tile) const {
  constexpr float kLeastTileForName = 16;
  const float edge = std::max(tile / 14, 1.5F);
  const Rect frame = box.inset(-edge);
  canvas.box(frame, color.alpha(0.16F), 3 * edge);
  canvas.outline(frame.inset(-edge / 2), palette::kInk.alpha(0.7F), 3.5F * edge, 2 * edge);
  canvas.outline(frame, color, 3 * edge, edge);
  if (tile < kLeastTileForName || name.empty()) return;
  const float size = std::max(tile * 0.36F, 12.0F);
  const float y = nameTiles().y < tiles.y ? frame.bottom() + size : frame.y - size;
  drawPill(canvas, {box.centre().x, y}, name,
           {.size = size, .color = palette::kInk, .maxWidth = 5 * size},
           color.lighter(0.3F).alpha(0.85F));
}

}  // namespace arcade::client
