#include "client/tv/couch/couch_name_sheet.hpp"

#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"

namespace arcade::client {

Phrase CouchNameSheet::name() const { return NameSheet::kName; }

void CouchNameSheet::show(Page& page) {
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, tr("What is your name?"));
  page.ui.suggestFocus(name().source);
  const bool entered = textField(
      page, dialog.area(), typed_,
      {.name = name(), .placeholder = before_, .maxCharacters = limits::kMaxNameCharacters});
  const bool filled = typed_.find_first_not_of(' ') != std::string::npos;
  const auto [save, cancel] = showButtons(
      page, dialog.area(), Edge::Top,
      {{.label = tr("Save"), .tone = Tone::Primary, .enabled = filled}, {tr("Cancel")}});
  if (filled && (save || entered)) rename_(typed_);
  closeIf(page, save || entered || cancel);
}

}  // namespace arcade::client
