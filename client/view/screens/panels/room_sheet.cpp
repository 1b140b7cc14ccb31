#include "client/view/screens/panels/room_sheet.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/panels/group_sheet.hpp"
#include "client/view/screens/panels/knocks.hpp"
#include "client/view/screens/panels/person_dialog.hpp"
#include "client/view/screens/sheets/confirm_sheet.hpp"
#include "client/view/screens/sheets/device_buttons.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/protocol/ids.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using Kind = Attendee::Kind;

std::vector<Attendee> attendeesOf(const Session& session) {
  const msg::Room& room = *session.room();
  std::vector<Attendee> people;
  for (const auto& knock : session.visitors().knocks)
    people.push_back({Kind::Knocking, {knock.id, knock.name}, "Knocking"});
  for (const auto& player : room.players) {
    const CupRow* row = room.cup ? room.cup->rowOf(player.racer.id) : nullptr;
    const std::string_view team = row != nullptr && row->team ? teamName(*row->team) : "";
    people.push_back({Kind::Player, player.racer, listed({team, detailsOf(room, player)}, " · "),
                      player.connected});
  }
  for (const auto& spectator : session.visitors().spectators)
    people.push_back({Kind::Spectator, {spectator.id, spectator.name}, "Watching"});
  if (!session.hosting()) return people;

  // Their names are still on show, so the host must be able to reset them.
  const auto addIfGone = [&people](const Racer& racer) {
    const auto isThem = [&racer](const Attendee& it) { return it.racer.id == racer.id; };
    if (parseId(racer.id) && std::none_of(people.begin(), people.end(), isThem))
      people.push_back({Kind::Gone, racer, "Has left", false});
  };
  if (room.cup) {
    for (const CupRow& row : room.cup->table) addIfGone(row.racer);
  }
  if (session.results()) {
    for (const auto& standing : session.results()->standings) addIfGone(standing.racer);
  }
  return people;
}

/// True if the host wants to manage them.
bool showAttendee(Page& page, Rect row, const Attendee& person) {
  const Session& session = *page.app.session();
  const std::string name = nameInRoom(session, person.racer);
  const bool own = person.racer.id == session.self();
  const float y = row.centre().y;
  const Ui::Parent item(page.ui, Role::ListItem, listed({name, own ? "you" : "", person.details}),
                        row);
  page.canvas.box(row, own ? kGold.alpha(0.14F) : kNight.alpha(0.45F), 10);
  const Rect actions = takeRight(row, person.kind == Kind::Knocking ? 160 : 104, 4).inset(3);
  if (person.kind == Kind::Player)
    drawCritter(page.canvas, person.racer, {row.x + 24, y + 4}, 24, {.seconds = page.seconds});
  takeLeft(row, 36, 0);
  drawLabel(page.canvas, row, name, person.details, own ? kGold : kText);
  if (person.kind == Kind::Knocking) {
    showKnockAnswers(page, actions, person.racer.id, name);
    return false;
  }
  return session.hosting() && button(page, actions, "Manage",
                                     {Tone::Plain, "Manage " + name, "manage " + person.racer.id});
}

void showSeats(Page& page, Rect row) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const bool enabled = !session.midRace();
  const int least = std::max(room.size - room.freeSeats(), 1);
  // In ones up to the size of a usual party, and in larger steps beyond.
  constexpr std::array kSizes{
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 20, 24, 28, 32, 40, 50, 75, limits::kMaxSeats};
  const int fewer =
      std::max(*std::prev(std::lower_bound(kSizes.begin() + 1, kSizes.end(), room.size)), least);
  const int more = *std::upper_bound(kSizes.begin(), kSizes.end() - 1, room.size);
  if (button(page, takeLeft(row, row.h, 2), "–",
             {.name = "Fewer seats", .enabled = enabled && fewer < room.size, .cycles = true}))
    session.request(msg::Configure{.size = fewer});
  if (button(page, takeRight(row, row.h, 2), "+",
             {.name = "More seats", .enabled = enabled && more > room.size, .cycles = true}))
    session.request(msg::Configure{.size = more});
  showText(page, std::to_string(room.size) + (room.size == 1 ? " seat" : " seats"), row.centre(),
           {.size = 17, .align = Align::Centre, .maxWidth = row.w});
}

void showHostTools(Page& page, const std::array<Rect, 5>& cells) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  if (button(page, cells[0], room.locked ? "Unlock" : "Lock", {.id = "lock"}))
    session.request(msg::Lock{!room.locked});
  if (button(page, cells[1], room.codeHidden ? "Show code" : "Hide code", {.id = "hide"}))
    session.request(msg::HideCode{!room.codeHidden});
  showSeats(page, cells[2]);
  if (button(page, cells[3], "Stop the race", {.enabled = session.midRace()})) {
    session.request(msg::StopRace{});
    page.app.navigator().goBack();
  }
  if (button(page, cells[4], "End the cup", {.enabled = session.midCup() && !session.midRace()}))
    page.app.open<ConfirmSheet>("End the cup?", "Its points are lost, and nobody wins.", "End it",
                                msg::Cup{std::vector<CupRace>()});
}

void showRoomTools(Page& page, Rect area) {
  const bool hosting = page.app.session()->hosting();
  if (!hosting) {
    Rect row = takeTop(area, 44);
    showGroupButton(page, takeLeft(row, 84, 6));
    return showDeviceButtons(page, row);
  }
  if (!page.compact()) {
    const auto [lock, hide, seats, stop, end, group, options] =
        shares<7>(area, {4, 5, 7, 6, 6, 4, 4});
    showHostTools(page, {lock, hide, seats, stop, end});
    showGroupButton(page, group);
    return showOptionsButton(page, options);
  }
  const auto [lock, hide, seats] = shares<3>(line(area, 0, 2, 6), {4, 5, 8}, 6);
  const auto [stop, end, group, options] = shares<4>(line(area, 1, 2, 6), {6, 6, 3.6F, 4}, 6);
  showHostTools(page, {lock, hide, seats, stop, end});
  showGroupButton(page, group);
  showOptionsButton(page, options);
}

}  // namespace

void RoomSheet::show(Page& page) {
  if (!page.app.inRoom()) return page.app.navigator().goBack();
  const Session& session = *page.app.session();
  const std::vector<Attendee> people = attendeesOf(session);
  const auto managed = std::find_if(people.begin(), people.end(),
                                    [this](const Attendee& it) { return it.racer.id == managed_; });
  if (managed != people.end() && session.hosting()) {
    drawBackdrop(page, kGold);
    if (showPersonDialog(page, *managed)) return;
  }
  if (std::exchange(managed_, std::nullopt)) return page.ui.reset();

  const float toolsHeight = page.compact() && session.hosting() ? 94 : 44;
  auto [choices, list, paging] =
      showListFrame(page, name(), kGold, toolsHeight + (page.compact() ? 104 : 92));
  page.ui.suggestFocus("Back");
  invitation_.show(page, takeTop(choices, page.compact() ? 94 : 80));
  showRoomTools(page, takeBottom(choices, toolsHeight));

  const Rect inside = drawPanel(page.canvas, list).inset(-6);
  const int columns = page.compact() ? 1 : 2;
  const int lines = static_cast<int>(inside.h / 46);
  const std::size_t pageRows = static_cast<std::size_t>(lines) * columns;
  showPaging(page, paging, firstRow_, pageRows, people.size());
  const Ui::Parent rows(page.ui, Role::List, "People", inside);
  for (int index = 0; index < lines * columns && firstRow_ + index < people.size(); ++index) {
    const Attendee& person = people[firstRow_ + index];
    if (showAttendee(page,
                     column(line(inside, index / columns, lines, 3), index % columns, columns, 6),
                     person))
      managed_ = person.racer.id;
  }
}

void showRoomButton(Page& page, Rect rect) {
  if (button(page, rect, "Room", Tone::Quiet)) page.app.open<RoomSheet>();
}

}  // namespace arcade::client
