#include "client/view/screens/big/join_panel.hpp"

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
  page.ui.paragraph("Room code: " + (room.codeHidden ? "hidden" : room.code), row);
  drawCode(page.canvas, row, room);
}

}  // namespace

void JoinPanel::showLarge(Page& page, Rect rect) {
  link_.follow(page.app);
  const Ui::Parent group(page.ui, Role::Group, "How to join", rect);
  Rect inside = drawPanel(page.canvas, rect);
  const msg::Room& room = *page.app.session()->room();
  const char* call = room.locked ? "Scan to knock" : "Scan to play";
  showText(page, room.codeHidden ? "Ask the host for the link" : call, takeTop(inside, 36).centre(),
           {.size = 32, .align = Align::Centre, .maxWidth = inside.w});
  showAddress(page, takeBottom(inside, 32, 6));
  showCode(page, takeBottom(inside, inside.w / 4.8F, 14));
  const float side = std::min(inside.w, inside.h);
  drawQrCode(page, around(inside.centre(), side, side));
}

void JoinPanel::showSmall(Page& page, Rect rect) {
  link_.follow(page.app);
  const Ui::Parent group(page.ui, Role::Group, "How to join", rect);
  drawQrCode(page, takeRight(rect, rect.h, 10));
  showAddress(page, takeBottom(rect, 24, 4));
  showCode(page, takeBottom(rect, std::min(rect.h, rect.w / 4.4F)));
}

void JoinPanel::drawQrCode(Page& page, Rect square) const {
  if (link_.invitation() != nullptr && !page.app.session()->room()->codeHidden) {
    page.ui.describe({Role::Group, "QR code", square});
    return drawQr(page.canvas, square, link_.invitation()->qr);
  }
  drawTrophy(page.canvas, {square.centre().x, square.bottom() - square.h * 0.15F}, square.h * 0.7F);
}

void JoinPanel::showAddress(Page& page, Rect row) const {
  const std::string server = link_.serverUrl();
  const std::string text = link_.local() ? "For phones, start the server with --lan"
                                         : server.substr(server.rfind("//") + 2);
  showText(page, text, row.centre(),
           {.size = row.h * 0.72F,
            .color = link_.local() ? kGold : kText,
            .align = Align::Centre,
            .maxWidth = row.w});
}

}  // namespace arcade::client
