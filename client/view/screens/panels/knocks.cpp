#include "client/view/screens/panels/knocks.hpp"

#include "client/view/parts/overlays.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void showKnock(Page& page) {
  AppState& app = page.app;
  if (!app.inRoom() || app.session()->visitors().knocks.empty()) return;
  if (!page.status || hasNotice(app) || app.session()->weakConnection()) return;
  const auto& knocks = app.session()->visitors().knocks;
  const std::string name = nameInRoom(*app.session(), knocks.front());
  const std::string more = knocks.size() > 1 ? " (+" + std::to_string(knocks.size() - 1) + ')' : "";
  Rect box = around(page.status->centre(), std::min(page.status->w, 520.0F), page.status->h);
  const Ui::Parent group(page.ui, Role::Group, "Door", box);
  page.canvas.box(box, palette::kGold, 12);
  const Rect answers = takeRight(box, 160).inset(2);
  showText(page, name + " is knocking" + more, {box.x + 12, box.centre().y},
           {.size = 17, .color = palette::kInk, .maxWidth = box.w - 12});
  showKnockAnswers(page, answers, knocks.front().id, name);
}

void showKnockAnswers(Page& page, Rect rect, const PlayerId& id, const std::string& name) {
  Session& session = *page.app.session();
  // The place is part of the id, since the room's sheet may list the same knock.
  const std::string key = id + ' ' + std::to_string(static_cast<int>(rect.y));
  if (button(page, takeLeft(rect, rect.w * 0.58F, 4), "Let in",
             {Tone::Chosen, "Let in " + name, "admit " + key}))
    session.request(msg::Admit{id, true});
  if (button(page, rect, "No", {Tone::Plain, "Turn away " + name, "refuse " + key}))
    session.request(msg::Admit{id, false});
}

void showKnocking(Page& page) {
  Rect inside = showDialog(page, "Knocking…", 226);
  page.ui.suggestFocus("Stop waiting");
  const Rect stop = takeBottom(inside, 52);
  showParagraph(page,
                "This room is locked. Its host can see that you are here, and can let you in.",
                inside, {.size = 17, .color = palette::kMuted, .align = Align::Centre});
  if (button(page, stop, "Stop waiting") || page.ui.take(Command::Back)) page.app.leaveRoom();
}

}  // namespace arcade::client
