#include "client/view/screens/home_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/sheets/boards_sheet.hpp"
#include "client/view/sheets/identity_sheet.hpp"
#include "client/view/ui/widgets.hpp"
#include "client/view/ui/wording.hpp"
#include "common/protocol/room_code.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using namespace std::chrono_literals;

constexpr std::string_view kNameField = "Your name";
constexpr std::string_view kCreate = "Create a room";
constexpr int kListedRooms = 14;

float drawThickened(Canvas& canvas, std::string_view letter, Vec pen, Color color) {
  float width = 0;
  for (int step = 0; step < 12; ++step) {
    const float angle = static_cast<float>(step) * kPi / 6;
    width = canvas.text(letter, pen + Vec{std::cos(angle), std::sin(angle)} * 2.6F,
                        {.size = 66, .color = color});
  }
  return width;
}

void drawTitle(Page& page, Vec at) {
  const std::string_view title = "ARCADE";
  float x = at.x;
  for (int index = 0; index < std::ssize(title); ++index) {
    const Vec pen{x, at.y + 3 * std::sin(page.seconds * 3 - static_cast<float>(index) * 0.7F)};
    const Color color = colorOf({.seat = index});
    drawThickened(page.canvas, title.substr(index, 1), pen + Vec{0, 6}, color.darker(0.6F));
    x += drawThickened(page.canvas, title.substr(index, 1), pen, color) + 6;
  }
  const float hop = std::abs(std::sin(page.seconds * 3));
  drawCritter(page.canvas, {}, {x + 44, at.y + 6 - 12 * hop}, 46,
              {.seconds = page.seconds, .stretch = 0.14F * hop - 0.08F, .stride = kPi / 2});
  page.canvas.text("Race your friends. Ping decides nothing.", at + Vec{2, 50},
                   {.size = 17, .color = kMuted});
}

void ask(Page& page, const ClientMessage& request) {
  if (page.app.settings().name.empty()) page.ui.focus(kNameField);
  page.app.ask(request);
}

void showFooter(Page& page, Rect row) {
  AppState& app = page.app;
  if (button(page, takeLeft(row, 170), "Leaderboards"))
    app.open(std::make_unique<BoardsSheet>(app.chosenBoard()));
  if (button(page, takeLeft(row, 90), "You")) app.open(std::make_unique<IdentitySheet>(app));
  bool& muted = app.settings().muted;
  if (button(page, takeRight(row, 124), muted ? "Sound off" : "Sound on", Tone::Quiet, "sound"))
    muted = !muted;
  if (app.session() != nullptr && app.session()->status() == Session::Status::Connecting) {
    page.canvas.text("Connecting to " + app.session()->address() + "…", row.centre(),
                     {.size = 15, .color = kGold, .align = Align::Centre, .maxWidth = row.w});
    return;
  }
  constexpr auto kHints =
      std::to_array<GameArt::Hint>({{"Tab", "Move"}, {"Enter", "Choose"}, {"F11", "Full screen"}});
  drawHints(page.canvas, row.centre(), kHints, 13);
}

void showRoomRow(Page& page, Rect row, const msg::Room& room) {
  const bool racing = room.phase == Phase::Countdown || room.phase == Phase::Racing;
  const float y = row.centre().y;
  page.canvas.box(row, kNight.alpha(0.45F), 12);
  page.canvas.text(titleOf(room.game, room.mode, room.course), {row.x + 14, y - 10}, {.size = 17});
  page.canvas.text(room.code + "  ·  " + std::to_string(room.players.size()) + " of " +
                       std::to_string(room.size) + "  ·  " + (racing ? "racing now" : "waiting"),
                   {row.x + 14, y + 12}, {.size = 14, .color = kMuted});
  const Rect buttons{row.right() - 198, y - 19, 190, 38};
  if (button(page, column(buttons, 0, 2), "Join", Tone::Primary, "join " + room.code))
    page.app.ask(msg::Join{room.code});
  if (button(page, column(buttons, 1, 2), "Watch", Tone::Plain, "watch " + room.code))
    page.app.ask(msg::Join{room.code, true});
}

}  // namespace

void HomeScreen::show(Page& page) {
  AppState& app = page.app;
  drawBackdrop(page, artOf(*app.chosenBoard().game).accent);
  if (app.session() == nullptr) browsing_ = false;
  if (browsing_) return showPublicRooms(page);

  const Rect content = page.content();
  page.ui.suggestFocus(app.settings().name.empty() ? kNameField : kCreate);
  drawTitle(page, {content.x + 2, content.y + 44});
  showIdentity(page, {content.right() - 510, content.y + 42, 510, 48});

  if (const auto choice = picker_.show(page, {content.x, content.y + 128, content.w, 270},
                                       app.chosenBoard(), true)) {
    app.settings().game = choice->game->id;
    app.settings().mode = choice->mode;
    app.settings().course = choice->course;
  }
  const Rect panels{content.x, content.y + 412, content.w, 146};
  showStart(page, column(panels, 0, 2, 14));
  showJoin(page, column(panels, 1, 2, 14));

  showFooter(page, {content.x, content.bottom() - 40, content.w, 42});
}

void HomeScreen::showIdentity(Page& page, Rect row) {
  Settings& settings = page.app.settings();
  const bool named = textField(page, column(row, 0, 2, 14), settings.name,
                               {kNameField, "Type a name", limits::kMaxNameCharacters});
  const bool addressed =
      textField(page, column(row, 1, 2, 14), settings.server, {"Server", "host:port", 200, 18});
  if (named || addressed) page.ui.focus(kCreate);
  if (named && waiting_ && !settings.name.empty())
    page.app.ask(*std::exchange(waiting_, std::nullopt));
}

void HomeScreen::showStart(Page& page, Rect rect) {
  const BoardId board = page.app.chosenBoard();
  const std::string game(board.game->id);
  const Rect inside =
      drawPanel(page.canvas, rect, "Start a race", titleOf(game, board.mode, board.course));
  const Rect row{inside.x, inside.bottom() - 56, inside.w, 56};
  if (button(page, {row.x, row.y, 196, row.h}, kCreate, Tone::Primary))
    ask(page, msg::Create{game, board.mode, limits::kDefaultSeats, board.course});
  if (button(page, {row.x + 208, row.y, 154, row.h}, "Quick match"))
    ask(page, msg::Quick{game, board.mode, board.course});
  if (button(page, {row.x + 374, row.y, row.w - 374, row.h}, "Practise"))
    page.app.practise(board.game, board.mode);
  const TextStyle caption{.size = 14, .color = kMuted};
  page.canvas.text("For friends, by code", {row.x + 4, row.y - 15}, caption);
  page.canvas.text("With anyone", {row.x + 212, row.y - 15}, caption);
  page.canvas.text("Offline", {row.x + 378, row.y - 15}, caption);
}

void HomeScreen::showJoin(Page& page, Rect rect) {
  const Rect inside = drawPanel(page.canvas, rect, "Join a race");
  const Rect row{inside.x, inside.bottom() - 56, inside.w, 56};
  const bool entered = textField(page, {row.x, row.y, 150, row.h}, code_,
                                 {"Room code", "", 4 * kRoomCodeLength, 28});
  code_ = upperCase(code_);
  if (button(page, {row.x + 162, row.y, 88, row.h}, "Join",
             code_.empty() ? Tone::Plain : Tone::Primary) ||
      entered)
    join(page, false);
  if (button(page, {row.x + 262, row.y, 92, row.h}, "Watch")) join(page, true);
  if (button(page, {row.x + 366, row.y, row.w - 366, row.h}, "Browse")) {
    if (page.app.settings().name.empty()) page.ui.focus(kNameField);
    browsing_ = page.app.connect();
    nextListingAt_ = page.app.now();
  }
  page.canvas.text("Public rooms", {row.x + 370, row.y - 15}, {.size = 14, .color = kMuted});
}

void HomeScreen::join(Page& page, bool watch) {
  const auto code = parseRoomCode(code_);
  if (code) return ask(page, msg::Join{*code, watch});
  page.app.warn(code.problem().message);
  page.ui.focus("Room code");
}

void HomeScreen::showPublicRooms(Page& page) {
  AppState& app = page.app;
  const auto& rooms = app.session()->publicRooms();
  if (app.now() >= nextListingAt_) {
    app.ask(msg::ListRooms{});
    nextListingAt_ = app.now() + 2s;
  }
  const Rect content = page.content();
  const Rect inside = drawPanel(page.canvas, {content.x, content.y + 6, content.w, content.h - 84},
                                "Public rooms", app.settings().server);
  for (int index = 0; rooms && index < std::min(static_cast<int>(rooms->size()), kListedRooms);
       ++index) {
    const int line = index / 2;
    showRoomRow(
        page,
        column({inside.x, inside.y + 66 * static_cast<float>(line), inside.w, 58}, index % 2, 2),
        (*rooms)[index]);
  }
  if (!rooms || rooms->empty()) {
    page.canvas.text(rooms
                         ? "No public room is open. Quick match opens one, and others can join you."
                         : "Looking…",
                     inside.centre(), {.size = 19, .color = kMuted, .align = Align::Centre});
  }

  const BoardId board = app.chosenBoard();
  const Rect row{content.x, content.bottom() - 62, content.w, 56};
  page.ui.suggestFocus("quick");
  if (button(page, column(row, 0, 3),
             "Quick match: " + titleOf(board.game->id, board.mode, board.course), Tone::Primary,
             "quick")) {
    app.ask(msg::Quick{std::string(board.game->id), board.mode, board.course});
  }
  if (button(page, column(row, 5, 6), "Back") || page.ui.take(Command::Back)) browsing_ = false;
}

}  // namespace arcade::client
