#include "client/view/ui/confetti.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"

namespace arcade::client {

void drawConfetti(Surface& surface, float seconds) {
  if (surface.calm) return;
  for (int piece = 0; piece < 90; ++piece) {
    const float y =
        surface.area.y - 400 * scatter(piece, 1) + seconds * (150 + 160 * scatter(piece, 2));
    if (y > surface.area.bottom()) continue;
    const Canvas::Scope scope(surface.canvas);
    surface.canvas.translate({surface.area.x + surface.area.w * scatter(piece, 3) +
                                  20 * std::sin(seconds * 3 + static_cast<float>(piece)),
                              y});
    surface.canvas.rotate(seconds * (8 * scatter(piece, 4) - 4));
    surface.canvas.box(around({}, 11, 6), colorOf({.seat = piece % 7}), 1);
  }
}

}  // namespace arcade::client
