#include "client/view/ui/dialog.hpp"

#include "client/view/ui/widgets.hpp"

namespace arcade::client {

Rect showDialog(Surface& surface, std::string_view title, float height) {
  const Rect panel = around(surface.area.centre(), std::min(surface.area.w - 24, 480.0F), height);
  surface.canvas.fill(surface.area, palette::kNight.alpha(0.55F));
  Rect inside = drawPanel(surface.canvas, panel).inset(8);
  surface.ui.beginDialog(title, panel);
  surface.status = surface.statusStrip();
  showHeading(surface, title, takeTop(inside, 32, 20).centre(),
              {.size = 30, .align = Align::Centre, .maxWidth = inside.w});
  return inside;
}

}  // namespace arcade::client
