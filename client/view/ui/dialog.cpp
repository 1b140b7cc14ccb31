#include "client/view/ui/dialog.hpp"

#include <algorithm>

namespace arcade::client {
namespace {

constexpr float kDialogPadding = 18;

}  // namespace

Dialog::Dialog(Surface& surface, const Text& title, const Text& text)
    : ui_(&surface.ui), scope_(surface.canvas) {
  auto& [lastTitle, height] = ui_->lastDialog();
  const Rect content = surface.content();
  const Rect panel = around(content.centre(), std::min(content.w, 480 * surface.textScale), height);
  surface.canvas.fill(surface.area, palette::kNight.alpha(0.55F));
  // Its first frame only measures it.
  if (std::exchange(lastTitle, title) != title) surface.canvas.fade(0);
  drawPanel(surface.canvas, panel);
  ui_->beginDialog(title, panel);
  surface.status = surface.statusStrip();
  top_ = panel.y;
  area_ = panel.inset(kDialogPadding);
  showTitle(surface, area_, title, {.size = 28, .align = Align::Centre});
  showLines(surface, area_, Edge::Top, text,
            {.size = 17, .color = palette::kMuted.lighter(0.3F), .align = Align::Centre});
  takeTop(area_, 4, 0);
}

Dialog::~Dialog() {
  ui_->lastDialog().second = std::round(area_.y - kFlowGap + kDialogPadding - top_);
}

}  // namespace arcade::client
