#include "client/view/screens/sheets/password_sheet.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"

namespace arcade::client {

void PasswordSheet::show(Page& page) {
  constexpr std::string_view kField = "Password";
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, changed_ ? "The password has changed" : "This server is private",
                changed_ ? "Whoever runs the server knows the new one."
                         : "Whoever invited you knows its password.");
  page.ui.suggestFocus(kField);
  const bool entered = textField(
      page, dialog.area(), typed_,
      {.name = kField, .maxCharacters = limits::kMaxPasswordBytes, .kind = FieldKind::Password});
  showWarning(page, dialog.area());
  const auto [enter, cancel] =
      showButtons(page, dialog.area(), Edge::Top, {{"Enter", Tone::Primary}, {"Cancel"}});
  if ((entered || enter) && !typed_.empty()) {
    page.app.navigator().goBack();
    page.app.account().usePassword(typed_);
    if (greets_) page.app.connector().retry();
  }
  if (closeIf(page, cancel)) page.app.account().withholdPassword();
}

}  // namespace arcade::client
