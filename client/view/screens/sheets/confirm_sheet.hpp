#pragma once

#include <string>
#include <vector>

#include "client/view/parts/page.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"

namespace arcade::client {

/// Asks before it sends requests that cannot be undone.
class ConfirmSheet final : public Screen {
 public:
  ConfirmSheet(Text question, Text consequence, Text label, std::vector<ClientMessage> requests)
      : question_(std::move(question)),
        consequence_(std::move(consequence)),
        label_(std::move(label)),
        requests_(std::move(requests)) {}

  Phrase name() const override { return translatable("Confirm"); }

  void show(Page& page) override {
    drawBackdrop(page, palette::kGold);
    Dialog dialog(page, question_, consequence_);
    page.ui.suggestFocus("Cancel");
    const auto [yes, cancel] =
        showButtons(page, dialog.area(), Edge::Top, {{label_}, {tr("Cancel"), Tone::Primary}});
    if (!closeIf(page, yes || cancel) || !yes) return;
    for (const ClientMessage& request : requests_) page.app.connector().ask(request);
  }

 private:
  Text question_;
  Text consequence_;
  Text label_;
  std::vector<ClientMessage> requests_;
};

}  // namespace arcade::client
