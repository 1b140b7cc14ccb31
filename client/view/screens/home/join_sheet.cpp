#include "client/view/screens/home/join_sheet.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/screens/home/rooms_sheet.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"
#include "common/protocol/room_code.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::client {
namespace {

constexpr Phrase kCodeField = translatable("Room code");
constexpr std::size_t kMaxAddressCharacters = 220;

}  // namespace

void JoinSheet::show(Page& page) {
  AppState& app = page.app;
  if (app.inRoom() || (app.session() != nullptr && app.session()->knocking()))
    return app.navigator().goBack();
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, name());
  page.ui.suggestFocus(kCodeField.source);
  bool entered = textField(page, dialog.area(), code_,
                           {.name = kCodeField,
                            .placeholder = tr("Room code or link"),
                            .maxCharacters = kMaxAddressCharacters,
                            .size = 22,
                            .kind = FieldKind::Code});
  // The letter case of a link's path matters.
  if (code_.size() <= kRoomCodeLength) code_ = upperCase(code_);
  // A web page has only the server that it came from.
  if (app.platform().webPage() == nullptr) {
    showLines(page, dialog.area(), Edge::Top, tr("On this server, where you also play alone:"),
              {.size = 14, .color = palette::kMuted});
    entered |= textField(page, dialog.area(), app.settings().server,
                         {.name = tr("Server"),
                          .placeholder = tr("host:port"),
                          .maxCharacters = kMaxAddressCharacters,
                          .size = 18,
                          .kind = FieldKind::Code});
  }
  showWarning(page, dialog.area());
  const auto [enter, watch, browse, back] =
      showButtons(page, dialog.area(), Edge::Top,
                  {{.label = tr("Join"), .tone = Tone::Primary, .wide = true},
                   {tr("Watch")},
                   {tr("Public rooms")},
                   {tr("Back"), Tone::Quiet}});
  if (entered || enter || watch) join(page, watch);
  if (browse && app.connector().connect()) app.open<RoomsSheet>();
  closeIf(page, back);
}

void JoinSheet::join(Page& page, bool watch) {
  const TypedInvitation typed = splitInvitation(code_);
  const auto code = parseRoomCode(typed.code);
  if (!code) {
    page.app.notices().warn(code.problem().text);
    return page.ui.focus(kCodeField.source);
  }
  if (!typed.server.empty() && page.app.platform().webPage() == nullptr)
    page.app.settings().server = typed.server;
  code_ = *code;
  enterRoom(page.app, msg::Join{.code = *code,
                                .watch = watch || typed.watch || typed.screen,
                                .screen = typed.screen});
}

}  // namespace arcade::client
