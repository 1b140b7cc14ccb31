#include "client/view/sheets/rooms_sheet.hpp"

#include "client/view/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"
#include "client/view/ui/wording.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr std::chrono::seconds kRefreshInterval{2};
constexpr float kRowHeight = 56;
constexpr float kGap = 6;

void showRoom(Page& page, Rect row, const msg::Room& room) {
  const bool racing = room.phase == Phase::Countdown || room.phase == Phase::Racing;
  const float y = row.centre().y;
  page.canvas.box(row, kNight.alpha(0.45F), 12);
  const Rect buttons = takeRight(row, page.compact() ? 160 : 204, 0).inset(7);
  page.canvas.text(titleOf(room.game, room.mode, room.course), {row.x + 14, y - 10},
                   {.size = 17, .maxWidth = row.w - 14});
  page.canvas.text(room.code + "  ·  " + std::to_string(room.players.size()) + " of " +
                       std::to_string(room.size) + "  ·  " + (racing ? "racing now" : "waiting"),
                   {row.x + 14, y + 12}, {.size = 14, .color = kMuted, .maxWidth = row.w - 14});
  if (button(page, column(buttons, 0, 2), "Join", Tone::Primary, "join " + room.code))
    page.app.ask(msg::Join{room.code});
  if (button(page, column(buttons, 1, 2), "Watch", Tone::Plain, "watch " + room.code))
    page.app.ask(msg::Join{room.code, true});
}

void showRooms(Page& page, Rect rect, const std::vector<msg::Room>& rooms) {
  Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const int columns = page.upright() ? 1 : 2;
  auto room = rooms.begin();
  while (inside.h >= kRowHeight) {
    const Rect row = takeTop(inside, kRowHeight, kGap);
    for (int index = 0; index < columns && room != rooms.end(); ++index) {
      showRoom(page, column(row, index, columns, kGap), *room++);
    }
  }
}

}  // namespace

void RoomsSheet::show(Page& page) {
  AppState& app = page.app;
  const BoardId board = app.chosenBoard();
  Rect room = showSheetFrame(page, title(), artOf(*board.game).accent);
  if (app.session() == nullptr || app.inRoom()) return app.goBack();

  Rect row = takeBottom(room, 52);
  const auto& rooms = app.session()->publicRooms();
  // Not while it connects, when this would displace a request to play.
  if (app.session()->status() == Session::Status::Online && app.now() >= refreshAt_) {
    app.ask(msg::ListRooms{});
    refreshAt_ = app.now() + kRefreshInterval;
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
             "Quick match: " + titleOf(board.game->id, board.mode, board.course), Tone::Primary,
             "quick")) {
    app.ask(msg::Quick{std::string(board.game->id), board.mode, board.course});
  }
}

}  // namespace arcade::client
