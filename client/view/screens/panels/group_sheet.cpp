#include "client/view/screens/panels/group_sheet.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void GroupSheet::show(Page& page) {
  if (!page.app.inRoom()) return page.app.navigator().goBack();
  link_.follow(page.app);
  Session& session = *page.app.session();
  const auto& group = session.group();
  drawBackdrop(page, palette::kGold);
  Rect inside = showDialog(page, group ? isolated(group->name) : "Making the group…", 262);
  const Rect buttons = takeBottom(inside, 52);
  page.ui.suggestFocus("Back");
  if (group && !group->joined) {
    if (button(page, column(buttons, 0, 2), "Join the group", Tone::Primary))
      session.request(msg::JoinGroup{group->id});
  } else if (group) {
    const std::string url = link_.serverUrl() + groupPagePath(group->id);
    showText(page, url, takeBottom(inside, 24, 4).centre(),
             {.size = 15, .color = palette::kGold, .align = Align::Centre, .maxWidth = inside.w});
    showSendButton(page, column(buttons, 0, 2), url, group->name, link_.local());
  }
  showParagraph(
      page,
      "Its page has boards of your own, a table for the month, and a button for your next room.",
      inside, {.size = 16, .color = palette::kMuted, .align = Align::Centre});
  if (button(page, column(buttons, 1, 2), "Back") || page.ui.take(Command::Back))
    page.app.navigator().goBack();
}

void showGroupButton(Page& page, Rect rect) {
  Session& session = *page.app.session();
  const bool made = session.group().has_value();
  const bool invited = made && !session.group()->joined;
  if (!button(page, rect, "Group",
              {.tone = invited ? Tone::Chosen : Tone::Plain,
               .name = made ? "Group" : "Make a group",
               .id = "group",
               .enabled = !session.room()->isPublic}))
    return;
  if (!made) session.request(msg::CreateGroup{.withRoom = true});
  page.app.open<GroupSheet>();
}

}  // namespace arcade::client
