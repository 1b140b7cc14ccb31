#include "client/view/screens/sheets/name_sheet.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"

namespace arcade::client {

void NameSheet::show(Page& page) {
  AppState& app = page.app;
  const bool renames = what_ == Then::Rename;
  const bool arrived = (app.inRoom() && !app.session()->room()->isPublic) ||
                       (app.session() != nullptr && app.session()->knocking());
  if (renames ? app.settings().name != before_ : arrived) return app.navigator().goBack();

  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, tr("What is your name?"),
                renames ? tr("It goes on all your times. There is no sign-up.")
                        : tr("Your friends will see it. There is no sign-up."));
  page.ui.suggestFocus(kName.source);
  const bool entered = textField(page, dialog.area(), typed_,
                                 {.name = kName, .maxCharacters = limits::kMaxNameCharacters});
  showWarning(page, dialog.area());
  const bool filled = typed_.find_first_not_of(' ') != std::string::npos;
  const auto [yes, cancel] = showButtons(
      page, dialog.area(), Edge::Top,
      // Translators: "Go" enters a room under the name that was typed.
      {{.label = renames ? tr("Save") : tr("Go"), .tone = Tone::Primary, .enabled = filled},
       {tr("Cancel")}});
  if (yes || (entered && filled)) submit(app);
  if (!closeIf(page, cancel) || renames) return;
  app.settings().name = before_;
  if (!app.inRoom()) app.leaveRoom();
}

void NameSheet::submit(AppState& app) {
  if (what_ == Then::Rename) {
    app.connector().ask(msg::Rename{typed_});
    // Otherwise it closes when the settings have the new name.
    if (typed_ == before_) app.navigator().goBack();
    return;
  }
  app.settings().name = typed_;
  what_ == Then::Retry ? app.connector().retry() : app.connector().ask(request_, then_);
}

void enterRoom(AppState& app, ClientMessage request, std::vector<ClientMessage> then) {
  if (app.settings().name.empty() && needsName(request))
    return app.open<NameSheet>(app, NameSheet::Then::Enter, std::move(request), std::move(then));
  app.connector().ask(std::move(request), std::move(then));
}

}  // namespace arcade::client
