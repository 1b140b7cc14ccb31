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
  const Rect room = showSheetFrame(page, name(), palette::kGold);
  page.ui.suggestFocus("Back");
  const float side = std::min(room.w, room.h - 40);
  const Rect square = around(room.centre() - Vec{0, 18}, side, side);
  drawQr(page.canvas, square, invitation_.qr);
  showText(page, invitation_.url, {room.centre().x, square.bottom() + 22},
           {.size = 20, .align = Align::Centre, .maxWidth = room.w});
}

}  // namespace arcade::client
