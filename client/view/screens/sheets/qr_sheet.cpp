#include "client/view/screens/sheets/qr_sheet.hpp"

#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void drawQr(Canvas& canvas, Rect square, std::span<const std::string> rows) {
  constexpr float kMarginModules = 2;
  canvas.box(square, palette::kWhite, square.w / 20);
  const Canvas::Scope scope(canvas);
  canvas.translate({square.x, square.y});
  canvas.scale(square.w / (static_cast<float>(rows.size()) + 2 * kMarginModules));
  float y = kMarginModules;
  for (const std::string& row : rows) {
    float x = kMarginModules;
    for (const char module : row) {
      if (module == '1') canvas.fill({x, y, 1, 1}, palette::kNight);
      x += 1;
    }
    y += 1;
  }
}

void QrSheet::show(Page& page) {
  if (!page.app.inRoom() || page.app.session()->room()->codeHidden)
    return page.app.navigator().goBack();
  Panes panes = showSheet(page, name());
  showLines(page, panes.main(), Edge::Top, invitation_.url, {.size = 20});
  const float side = std::min(panes.side().w, panes.side().h);
  drawQr(page.canvas, around(panes.side().centre(), side, side), invitation_.qr);
}

}  // namespace arcade::client
