#include "client/view/games/rally/side_view.hpp"

#include <string>

namespace arcade::client::side {

int heightOfColumn(const rally::Track& track, const rally::Cell& cell) {
  const rally::Slice tiles = track[cell.slice];
  if (tiles[cell.index - 1] == cell.tile) return 0;
  int height = 1;
  while (tiles[cell.index + height] == cell.tile) ++height;
  return height;
}

void drawDraught(Canvas& canvas, const Scene& scene, Vec centre, Vec direction, Color color) {
  const float along = scene.calm ? 0.5F : std::fmod(scene.seconds * 1.8F, 1.0F);
  canvas.fill(around(centre, 40, 40), color.alpha(0.14F));
  drawChevron(canvas, centre + direction * (40 * along - 20), direction * 7, 3, color.alpha(0.75F));
}

void drawPosts(Canvas& canvas, const Scene& scene, const rally::Track& track, float groundY) {
  const Rect near = scene.visible.inset(-120);
  const float camera = cameraOf(scene.focus);
  for (int act = 1; act < rally::kActs; ++act) {
    const float x = pixels(track.layout().actStarts.at(act - 1)) - camera;
    if (!near.contains({x, groundY})) continue;
    const Canvas::Scope scope(canvas);
    // Faint, so that it is not taken for a hazard.
    canvas.fade(0.6F);
    canvas.line({x, groundY}, {x, groundY - 200}, 3, palette::kWhite);
    canvas.polygon({{x, groundY - 202}, {x + 62, groundY - 180}, {x, groundY - 158}},
                   palette::kWhite);
    canvas.text(std::to_string(act + 1), {x + 18, groundY - 180},
                {.size = 22, .color = palette::kInk, .align = Align::Centre});
  }
  const float finishX = pixels(track.length()) - camera;
  if (near.contains({finishX, groundY}) && !track.endless())
    drawFinishLine(canvas, finishX, scene.visible.y, groundY);
}

}  // namespace arcade::client::side
