#include "client/view/stage.hpp"

namespace arcade::client {

Stage Stage::showing(Rect part, Rect area) {
  const float scale = std::min(area.w / part.w, area.h / part.h);
  return {area, area.centre() - part.centre() * scale, scale};
}

Stage Stage::fit(const GameInfo& game, Rect area) {
  const Rect view{0, 0, static_cast<float>(game.viewWidthPx),
                  static_cast<float>(game.viewHeightPx)};
  if (artOf(game).layout == GameArt::Layout::Board) {
    // Room on both sides for the standings and the rivals' boards.
    constexpr float kSide = 250;
    constexpr float kMargin = 18;
    Stage stage =
        showing({0, 0, view.w, view.h + artOf(game).apronPx},
                {area.x + kSide, area.y + kMargin, area.w - 2 * kSide, area.h - 2 * kMargin});
    stage.area = area;
    return stage;
  }
  Stage stage = showing(view, area);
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
