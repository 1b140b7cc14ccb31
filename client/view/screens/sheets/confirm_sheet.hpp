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
  ConfirmSheet(std::string question, std::string consequence, std::string label,
               std::vector<ClientMessage> requests)
      : question_(std::move(question)),
        consequence_(std::move(consequence)),
        label_(std::move(label)),
        requests_(std::move(requests)) {}

  std::string_view name() const override { return "Confirm"; }

  void show(Page& page) override {
    drawBackdrop(page, palette::kGold);
    Dialog dialog(page, question_, consequence_);
    page.ui.suggestFocus("Cancel");
    const auto [yes, cancel] =
        showButtons(page, dialog.area(), Edge::Top, {{label_}, {"Cancel", Tone::Primary}});
    if (!closeIf(page, yes || cancel) || !yes) return;
    for (const ClientMessage& request : requests_) page.app.connector().ask(request);
  }

 private:
  std::string question_;
  std::string consequence_;
  std::string label_;
  std::vector<ClientMessage> requests_;
};

}  // namespace arcade::client
