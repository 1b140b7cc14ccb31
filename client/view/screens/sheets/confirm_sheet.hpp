#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

/// Asks before it sends a request that cannot be undone.
class ConfirmSheet final : public Screen {
 public:
  ConfirmSheet(std::string question, std::string consequence, std::string label,
               ClientMessage request)
      : question_(std::move(question)),
        consequence_(std::move(consequence)),
        label_(std::move(label)),
        request_(std::move(request)) {}

  std::string_view name() const override { return "Confirm"; }

  void show(Page& page) override {
    drawBackdrop(page, palette::kGold);
    Rect inside = showDialog(page, question_, 206);
    page.ui.suggestFocus("Cancel");
    const Rect buttons = takeBottom(inside, 52);
    showParagraph(page, consequence_, inside,
                  {.size = 17, .color = palette::kMuted, .align = Align::Centre});
    Navigator& navigator = page.app.navigator();
    if (button(page, column(buttons, 0, 2), label_) && page.app.inRoom()) {
      page.app.session()->request(request_);
      navigator.closeAll();
    }
    if (button(page, column(buttons, 1, 2), "Cancel", Tone::Primary) || page.ui.take(Command::Back))
      navigator.goBack();
  }

 private:
  std::string question_;
  std::string consequence_;
  std::string label_;
  ClientMessage request_;
};

}  // namespace arcade::client
