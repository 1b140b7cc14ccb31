#include "client/view/screens/panels/group_sheet.hpp"

#include "client/view/parts/sharing.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "common/protocol/groups.hpp"
#include "common/text/isolate.hpp"

namespace arcade::client {

void GroupSheet::show(Page& page) {
  if (!page.app.inRoom()) return page.app.navigator().goBack();
  Session& session = *page.app.session();
  const auto& group = session.group();
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, group ? isolated(group->name) : tr("Group"),
                tr("Its page has boards of your own, a table for the month, and a button for your "
                   "next room."));
  page.ui.suggestFocus("Back");
  Button send = shareButton(page.app);
  send.shown = group && group->joined;
  if (send.shown) {
    showLines(page, dialog.area(), Edge::Top,
              page.app.link().serverUrl() + groupPagePath(group->id),
              {.size = 15, .color = palette::kGold, .align = Align::Centre});
  }
  const auto [join, sends, back] = showButtons(
      page, dialog.area(), Edge::Top,
      {{.label = tr("Join the group"), .tone = Tone::Primary, .shown = group && !group->joined},
       send,
       {tr("Back")}});
  if (join) session.request(msg::JoinGroup{group->id});
  if (sends) share(page.app, groupPagePath(group->id), group->name);
  closeIf(page, back);
}

Button groupButton(const Session& session) {
  const auto& group = session.group();
  return {.label = tr("Group"),
          .tone = group && !group->joined ? Tone::Chosen : Tone::Plain,
          .id = "group",
          .shown = !session.room()->isPublic};
}

void openGroup(AppState& app) {
  if (!app.session()->group()) app.session()->request(msg::RoomGroup{});
  app.open<GroupSheet>();
}

}  // namespace arcade::client
