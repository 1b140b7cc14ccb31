#include "client/view/screens/panels/knocks.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void showKnock(Page& page) {
  AppState& app = page.app;
  if (!app.inRoom() || app.session()->visitors().knocks.empty()) return;
  if (!page.status || hasNotice(app) || app.session()->weakConnection()) return;
  const auto& knocks = app.session()->visitors().knocks;
  const Text::Value name{"name", nameInRoom(*app.session(), knocks.front())};
  const std::string more = knocks.size() > 1 ? "(+" + std::to_string(knocks.size() - 1) + ')' : "";
  Rect box = around(page.status->centre(), std::min(page.status->w, 520.0F), page.status->h);
  const Ui::Parent group(page.ui, Role::Group, tr("Door"), box);
  page.canvas.box(box, palette::kGold, 12);
  const PlayerId& id = knocks.front().id;
  const Rect answers = takeRight(box, 170).inset(2);
  takeLeft(box, 12, 0);
  showFitted(page, joined({tr("{name} is knocking", {name}), more}, " "), box,
             {.size = 17, .color = palette::kInk});
  if (button(page, column(answers, 0, 2, 4),
             {tr("Let in"), Tone::Chosen, tr("Let in {name}", {name}), "admit " + id}))
    app.session()->request(msg::Admit{id, true});
  if (button(page, column(answers, 1, 2, 4),
             {tr("No"), Tone::Plain, tr("Turn away {name}", {name}), "refuse " + id}))
    app.session()->request(msg::Admit{id, false});
}

}  // namespace arcade::client
