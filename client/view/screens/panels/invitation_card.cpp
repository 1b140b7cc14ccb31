#include "client/view/screens/panels/invitation_card.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/qr_sheet.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showQr(Page& page, Rect rect, const Invitation& invitation) {
  const Ui::Control control = page.ui.control("QR code", rect);
  drawQr(page.canvas, rect, invitation.qr);
  if (control.focused) drawFocusRing(page, rect, 6);
  if (control.activated) page.app.open<QrSheet>(invitation);
}

}  // namespace

void drawCode(Canvas& canvas, Rect row, const msg::Room& room) {
  const auto count = static_cast<int>(room.code.size());
  for (int index = 0; index < count; ++index) {
    const Rect tile = column(row, index, count, row.w / 42);
    canvas.box(tile, {kWhite, rgb(0xDCD6FF)}, tile.w / 4.5F);
    if (room.codeHidden) {
      canvas.circle(tile.centre(), tile.w / 7, kInk);
    } else {
      canvas.text(room.code.substr(index, 1), tile.centre(),
                  {.size = tile.w * 0.78F, .color = kInk, .align = Align::Centre});
    }
  }
}

void InvitationCard::show(Page& page, Rect rect) {
  link_.follow(page.app);
  const msg::Room& room = *page.app.session()->room();
  const Invitation* invitation = room.codeHidden ? nullptr : link_.invitation();
  const std::string url = room.codeHidden ? "The link is hidden" : link_.url();
  const bool local = link_.local();
  const std::string_view note =
      local ? "This link works on this computer only" : "Friends join with this link";
  const Color noteColor = local ? kGold : kMuted;

  const Rect underneath = page.compact() ? takeBottom(rect, 18, 4) : Rect{};
  Rect code = takeLeft(rect, page.compact() ? 210 : 254, 12);
  const std::string kind = room.isPublic ? "Public room" : "Room code";
  const std::string caption = room.locked ? kind + " (locked)" : kind;
  page.ui.paragraph(caption + ": " + (room.codeHidden ? "hidden" : room.code), code);
  page.canvas.text(caption, {code.x + 4, code.y + 10}, {.size = 14, .color = kMuted});
  takeTop(code, 24, 0);
  drawCode(page.canvas, code, room);
  if (const Rect qr = takeLeft(rect, rect.h, 12); invitation != nullptr)
    showQr(page, qr, *invitation);

  takeTop(rect, page.compact() ? 24 : 30, 0);
  showSendButton(page, takeLeft(rect, page.compact() ? rect.w : 116, 14), link_.url(),
                 "Race me at " + titleOf(room.game, room.mode, room.course) + '!', local);
  if (page.compact()) {
    showText(page, local ? url + " (this device only)" : url,
             {underneath.x + 4, underneath.centre().y},
             {.size = 14, .color = noteColor, .maxWidth = underneath.w - 4});
    return;
  }
  showText(page, note, {rect.x, rect.y + 11}, {.size = 14, .color = noteColor, .maxWidth = rect.w});
  showText(page, url, {rect.x, rect.y + 33}, {.size = 16, .maxWidth = rect.w});
}

}  // namespace arcade::client
