#include "client/view/screens/sheets/sheet_parts.hpp"

namespace arcade::client {

Panes showSheet(Page& page, const Text& heading, Color accent) {
  drawBackdrop(page, accent);
  Panes panes(page);
  Rect header = take(panes.main(), Edge::Top, 50);
  const Rect back =
      takeRight(header, page.canvas.measure(tr("Back"), page.textSize(18)) + 40).inset(2);
  showFittedHeading(page, heading, header, {.size = 32, .shadow = true});
  closeIf(page, button(page, back, {tr("Back"), Tone::Quiet}));
  page.ui.suggestFocus("Back");
  return panes;
}

bool closeIf(Page& page, bool activated) {
  if (!activated && !page.ui.take(Command::Back)) return false;
  page.app.navigator().goBack();
  return true;
}

}  // namespace arcade::client
