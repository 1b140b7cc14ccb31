#include "client/view/games/stage.hpp"

#include "client/view/games/rally_layout.hpp"

namespace arcade::client {
namespace {

Rect roomForBoard(Rect area, Form form) {
  // Under the standings, and above the thumb.
  if (form == Form::Upright) return {area.x + 14, area.y + 122, area.w - 28, area.h - 190};
  // Between the standings and the rivals' boards.
  const float side = sideWidth(form);
  return {area.x + side, area.y + 18, area.w - 2 * side, area.h - 36};
}

/// Between the progress bar and the notices, or beside the standings.
Rect roomForScrolling(Rect area, Form form) {
  if (form == Form::Upright) return {area.x, area.y + 202, area.w, area.h - 270};
  return {area.x + sideWidth(form), area.y, area.w - sideWidth(form), area.h};
}

}  // namespace

Stage Stage::showing(Rect part, Rect area) {
  const float scale = std::min(area.w / part.w, area.h / part.h);
  return {area, area.centre() - part.centre() * scale, scale};
}

Stage Stage::fit(const GameInfo& game, Rect area, Form form) {
  if (game.isRally()) return RallyLayout(game, area, form).stage;
  const GameArt& art = artOf(game);
  const Rect view{0, 0, static_cast<float>(game.viewWidthPx),
                  static_cast<float>(game.viewHeightPx)};
  if (art.layout == GameArt::Layout::Board) {
    Stage stage = showing({0, 0, view.w, view.h + art.apronPx}, roomForBoard(area, form));
    stage.area = area;
    return stage;
  }
  const Rect room = roomForScrolling(area, form);
  const float scale = std::min(room.w / (view.w - art.spareLeftPx), room.h / view.h);
  // Spare height goes mostly to the sky.
  const float skyShare = form == Form::Upright ? 0.4F : 0.62F;
  return {
      area, {room.right() - view.w * scale, room.y + (room.h - view.h * scale) * skyShare}, scale};
}

void Stage::draw(Canvas& canvas, const GameArt& art, const LaneView& focus,
                 std::span<const LaneView* const> ghosts, float seconds,
                 const Effects* effects) const {
  const Canvas::Scope scope(canvas);
  canvas.clip(area);
  const Vec shake = effects != nullptr && !calm ? effects->shake() : Vec{};
  canvas.translate(origin + shake * scale);
  canvas.scale(scale);
  const Vec corner = toView({area.x, area.y}) - shake;
  const Rect visible = Rect{corner.x, corner.y, area.w / scale, area.h / scale}.inset(-1 / scale);
  art.paint(canvas, {visible, focus, ghosts, seconds, calm, solid});
  for (const PieceMark& mark : pieces) {
    constexpr float kTilePx = 40;
    const Vec top = art.toView(focus, Vec{mark.tiles.x, mark.tiles.bottom()} * kTilePx);
    const Rect box{top.x, top.y, mark.tiles.w * kTilePx, mark.tiles.h * kTilePx};
    if (box.inset(-kTilePx).overlaps(visible)) mark.draw(canvas, box, kTilePx);
  }
  if (effects != nullptr) effects->draw(canvas, art, focus);
}

}  // namespace arcade::client
