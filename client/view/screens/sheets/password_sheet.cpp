#include "client/view/screens/sheets/password_sheet.hpp"

#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void PasswordSheet::show(Page& page) {
  constexpr std::string_view kField = "Password";
  drawBackdrop(page, palette::kGold);
  Rect inside =
      showDialog(page, changed_ ? "The password has changed" : "This server is private", 264);
  const Rect buttons = takeBottom(inside, 52);
  const Rect field = takeBottom(inside, 48);
  showParagraph(page,
                changed_ ? "Whoever runs the server knows the new one."
                         : "Whoever invited you knows its password.",
                inside, {.size = 17, .color = palette::kMuted, .align = Align::Centre});
  page.ui.suggestFocus(kField);
  const bool entered = textField(page, field, typed_,
                                 {.name = kField,
                                  .placeholder = kField,
                                  .maxCharacters = limits::kMaxPasswordBytes,
                                  .captioned = false,
                                  .kind = FieldKind::Password});
  const bool pressed = button(page, column(buttons, 0, 2), "Enter", Tone::Primary);
  if ((entered || pressed) && !typed_.empty()) {
    page.app.navigator().goBack();
    page.app.account().usePassword(typed_);
    if (greets_) page.app.connector().retry();
  }
  if (button(page, column(buttons, 1, 2), "Cancel") || page.ui.take(Command::Back)) {
    page.app.navigator().goBack();
    page.app.account().withholdPassword();
  }
}

}  // namespace arcade::client
