#include "client/tv/parts/join_panel.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/screens/panels/invitation_card.hpp"
#include "client/view/screens/sheets/qr_sheet.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showCode(Page& page, Rect row) {
  const msg::Room& room = *page.app.session()->room();
  page.ui.paragraph(labelled(tr("Room code"), room.codeHidden ? tr("hidden") : room.code), row);
  drawCode(page.canvas, row, room);
}

void drawQrCode(Page& page, Rect square) {
  if (page.app.link().invitation() != nullptr && !page.app.session()->room()->codeHidden) {
    page.ui.describe({Role::Group, tr("QR code"), square});
    return drawQr(page.canvas, square, page.app.link().invitation()->qr);
  }
  drawTrophy(page.canvas, {square.centre().x, square.bottom() - square.h * 0.15F}, square.h * 0.7F);
}

void showAddress(Page& page, Rect row) {
  const std::string server = page.app.link().serverUrl();
  const Text text = page.app.link().local() ? tr("For phones, start the server with --lan")
                                            : server.substr(server.rfind("//") + 2);
  showFitted(page, text, row,
             {.size = row.h * 0.72F,
              .color = page.app.link().local() ? kGold : kText,
              .align = Align::Centre});
}

}  // namespace

void showLargeJoinPanel(Page& page, Rect rect) {
  const Ui::Parent group(page.ui, Role::Group, tr("How to join"), rect);
  Rect inside = drawPanel(page.canvas, rect);
  const msg::Room& room = *page.app.session()->room();
  const Text call = room.locked ? tr("Scan to knock") : tr("Scan to play");
  showFitted(page, room.codeHidden ? tr("Ask the host for the link") : call, takeTop(inside, 40, 6),
             {.size = 32, .align = Align::Centre});
  showAddress(page, takeBottom(inside, 32, 6));
  showCode(page, takeBottom(inside, inside.w / 4.8F, 14));
  const float side = std::min(inside.w, inside.h);
  drawQrCode(page, around(inside.centre(), side, side));
}

void showSmallJoinPanel(Page& page, Rect rect) {
  const Ui::Parent group(page.ui, Role::Group, tr("How to join"), rect);
  drawQrCode(page, takeRight(rect, rect.h, 10));
  showAddress(page, takeBottom(rect, 24, 4));
  showCode(page, takeBottom(rect, std::min(rect.h, rect.w / 4.4F)));
}

}  // namespace arcade::client
