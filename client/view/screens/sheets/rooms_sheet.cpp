#include "client/view/screens/sheets/rooms_sheet.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr std::chrono::seconds kRoomsRefreshInterval{2};
constexpr float kRoomRowHeight = 56;
constexpr float kGap = 6;

/// The server's own bots are left out, since each gives its seat to a person who asks.
std::string seatsText(const msg::Room& room) {
  return std::to_string(room.size - room.freeSeats()) + " of " + std::to_string(room.size);
}

void showRoom(Page& page, Rect row, const msg::Room& room) {
  const bool racing = room.phase == Phase::Countdown || room.phase == Phase::Racing;
  const float y = row.centre().y;
  const std::string title = titleOf(room.game, room.mode, room.course);
  const std::string details =
      listed({room.code, seatsText(room), racing ? "racing now" : "waiting"}, "  ·  ");
  const Ui::Parent item(page.ui, Role::ListItem, listed({title, details}), row);
  page.canvas.box(row, kNight.alpha(0.45F), 12);
  const Rect buttons = takeRight(row, page.compact() ? 160 : 204, 0).inset(7);
  page.canvas.text(title, {row.x + 14, y - 10}, {.size = 17, .maxWidth = row.w - 14});
  page.canvas.text(details, {row.x + 14, y + 12},
                   {.size = 14, .color = kMuted, .maxWidth = row.w - 14});
  if (button(page, column(buttons, 0, 2), "Join", {Tone::Primary, "Join " + room.code}))
    page.app.connector().ask(msg::Join{room.code});
  if (button(page, column(buttons, 1, 2), "Watch", {Tone::Plain, "Watch " + room.code}))
    page.app.connector().ask(msg::Join{room.code, true});
}

void showRooms(Page& page, Rect rect, const std::vector<msg::Room>& rooms) {
  Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const Ui::Parent list(page.ui, Role::List, "Rooms", inside);
  const int columns = page.upright() ? 1 : 2;
  auto room = rooms.begin();
  while (inside.h >= kRoomRowHeight) {
    const Rect row = takeTop(inside, kRoomRowHeight, kGap);
    for (int index = 0; index < columns && room != rooms.end(); ++index) {
      showRoom(page, column(row, index, columns, kGap), *room++);
    }
  }
}

}  // namespace

void RoomsSheet::show(Page& page) {
  AppState& app = page.app;
  const BoardId board = app.chosenBoard();
  Rect room = showSheetFrame(page, name(), artOf(*board.game).accent);
  if (app.session() == nullptr || app.inRoom()) return app.navigator().goBack();

  Rect row = takeBottom(room, 52);
  const auto& rooms = app.session()->publicRooms();
  // Not while it connects, when this would displace a request to play.
  if (app.session()->status() == Session::Status::Online && app.now() >= refreshAt_) {
    app.connector().ask(msg::ListRooms{});
    refreshAt_ = app.now() + kRoomsRefreshInterval;
  }
  if (rooms && !rooms->empty()) {
    showRooms(page, room, *rooms);
  } else {
    showRuns(page, room, {},
             rooms ? "No public room is open. Quick match opens one, and others can join you."
                   : "Looking…");
  }
  page.ui.suggestFocus("quick");
  if (button(page, takeLeft(row, std::min(row.w, 416.0F)),
             "Quick match: " + titleOf(board.game->id, board.mode, board.course),
             {.tone = Tone::Primary, .id = "quick"})) {
    app.connector().ask(msg::Quick{std::string(board.game->id), board.mode, board.course});
  }
}

}  // namespace arcade::client
