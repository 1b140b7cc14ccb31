#include "client/view/stage.hpp"

namespace arcade::client {
namespace {

Rect roomForBoard(Rect area, Form form) {
  // Under the standings, and above the thumb.
  if (form == Form::Upright) return {area.x + 14, area.y + 122, area.w - 28, area.h - 190};
  // Between the standings and the rivals' boards.
  const float side = form == Form::Wide ? 250 : 228;
  return {area.x + side, area.y + 18, area.w - 2 * side, area.h - 36};
}

}  // namespace

Stage Stage::showing(Rect part, Rect area) {
  const float scale = std::min(area.w / part.w, area.h / part.h);
  return {area, area.centre() - part.centre() * scale, scale};
}

Stage Stage::fit(const GameInfo& game, Rect area, Form form) {
  const GameArt& art = artOf(game);
  const Rect view{0, 0, static_cast<float>(game.viewWidthPx),
                  static_cast<float>(game.viewHeightPx)};
  if (art.layout == GameArt::Layout::Board) {
    Stage stage = showing({0, 0, view.w, view.h + art.apronPx}, roomForBoard(area, form));
    stage.area = area;
    return stage;
  }
  const float spare = form == Form::Upright ? art.spareLeftPx : 0;
  Stage stage = showing({spare, 0, view.w - spare, view.h}, area);
  // Spare height goes mostly to the sky.
  stage.origin = {area.right() - view.w * stage.scale,
                  area.y + (area.h - view.h * stage.scale) * 0.62F};
  return stage;
}

void Stage::draw(Canvas& canvas, const GameArt& art, const LaneView& focus,
                 std::span<const LaneView* const> ghosts, float seconds,
                 const Effects* effects) const {
  const Canvas::Scope scope(canvas);
  canvas.clip(area);
  const Vec shake = effects != nullptr ? effects->shake() : Vec{};
  canvas.translate(origin + shake * scale);
  canvas.scale(scale);
  const Vec corner = toView({area.x, area.y}) - shake;
  art.paint(canvas, {Rect{corner.x, corner.y, area.w / scale, area.h / scale}.inset(-1 / scale),
                     focus, ghosts, seconds});
  if (effects != nullptr) effects->draw(canvas, art, focus);
}

}  // namespace arcade::client
