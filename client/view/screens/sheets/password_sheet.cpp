#include "client/view/screens/sheets/password_sheet.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"

namespace arcade::client {

void PasswordSheet::show(Page& page) {
  constexpr Phrase kField = translatable("Password");
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, changed_ ? tr("The password has changed") : tr("This server is private"),
                changed_ ? tr("Whoever runs the server knows the new one.")
                         : tr("Whoever invited you knows its password."));
  page.ui.suggestFocus(kField.source);
  const bool entered = textField(
      page, dialog.area(), typed_,
      {.name = kField, .maxCharacters = limits::kMaxPasswordBytes, .kind = FieldKind::Password});
  showWarning(page, dialog.area());
  const auto [enter, cancel] =
      // Translators: The button that sends the password.
      showButtons(page, dialog.area(), Edge::Top, {{tr("Enter"), Tone::Primary}, {tr("Cancel")}});
  if ((entered || enter) && !typed_.empty()) {
    page.app.navigator().goBack();
    page.app.account().usePassword(typed_);
    if (greets_) page.app.connector().retry();
  }
  if (closeIf(page, cancel)) page.app.account().withholdPassword();
}

}  // namespace arcade::client
