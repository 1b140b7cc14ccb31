#include "client/view/screens/home/home_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/hints.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/knocks.hpp"
#include "client/view/screens/sheets/boards_sheet.hpp"
#include "client/view/screens/sheets/device_buttons.hpp"
#include "client/view/screens/sheets/identity_sheet.hpp"
#include "client/view/screens/sheets/practice_screen.hpp"
#include "client/view/screens/sheets/rooms_sheet.hpp"
#include "client/view/ui/text_field.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/protocol/invitation.hpp"
#include "common/protocol/room_code.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr std::string_view kNameField = "Your name";
constexpr std::string_view kCreate = "Create a room";
constexpr std::string_view kCodeField = "Room code";
constexpr std::size_t kMaxAddressCharacters = 220;
constexpr TextStyle kCaption{.size = 14, .color = kMuted};

float drawThickened(Canvas& canvas, std::string_view letter, Vec pen, Color color) {
  float width = 0;
  for (int step = 0; step < 12; ++step) {
    const float angle = static_cast<float>(step) * kPi / 6;
    width = canvas.text(letter, pen + Vec{std::cos(angle), std::sin(angle)} * 2.6F,
                        {.size = 66, .color = color});
  }
  return width;
}

void showTitle(Page& page, Vec at) {
  const std::string_view title = "ARCADE";
  float x = at.x;
  for (int index = 0; index < std::ssize(title); ++index) {
    const Vec pen{x, at.y + 3 * std::sin(page.seconds * 3 - static_cast<float>(index) * 0.7F)};
    const Color color = colorOf({.seat = index});
    drawThickened(page.canvas, title.substr(index, 1), pen + Vec{0, 6}, color.darker(0.6F));
    x += drawThickened(page.canvas, title.substr(index, 1), pen, color) + 6;
  }
  page.ui.heading("Arcade", {at.x, at.y - 33, x - at.x, 66}, 1);
  const float hop = std::abs(std::sin(page.seconds * 3));
  drawCritter(page.canvas, {}, {x + 44, at.y + 6 - 12 * hop}, 46,
              {.seconds = page.seconds, .stretch = 0.14F * hop - 0.08F, .stride = kPi / 2});
  showText(page, "Race your friends. Ping decides nothing.", at + Vec{2, 50},
           {.size = 17, .color = kMuted});
}

void ask(Page& page, const ClientMessage& request) {
  if (page.app.settings().name.empty() && !asksForBigScreen(request)) page.ui.focus(kNameField);
  page.app.connector().ask(request);
}

msg::Create newRoomFor(BoardId board, bool bigScreen = false) {
  return {std::string(board.game->id),
          board.mode,
          limits::kMaxSeats,
          board.course,
          bigScreen,
          bigScreen};
}

struct HomeLayout {
  Vec title;
  Rect identity;
  Rect picker;
  Rect start;
  Rect join;
  Rect footer;
};

HomeLayout homeLayout(const Page& page) {
  if (page.compact()) {
    auto [first, second] = page.halves(372);
    const Rect title = takeTop(first, 100);
    takeTop(second, 24, 0);
    const Rect identity = takeTop(second, 48);
    const Rect footer = takeBottom(second, 44);
    return {{title.x + 4, title.y + 34}, identity,           first,
            line(second, 0, 2),          line(second, 1, 2), footer};
  }
  const Rect content = page.content();
  const Rect panels{content.x, content.y + 412, content.w, 146};
  return {{content.x + 2, content.y + 44},
          {content.right() - 510, content.y + 42, 510, 48},
          {content.x, content.y + 128, content.w, 270},
          column(panels, 0, 2, 14),
          column(panels, 1, 2, 14),
          {content.x, content.bottom() - 40, content.w, 42}};
}

/// Returns the row for its controls. A phone has no room to draw the heading.
Rect showWayIn(Page& page, Rect rect, std::string_view heading, std::string_view aside = {}) {
  if (page.compact()) page.ui.heading(heading, {rect.x, rect.y, rect.w, 16}, 2);
  Rect inside =
      page.compact() ? drawPanel(page.canvas, rect) : showPanel(page, rect, heading, aside);
  return takeBottom(inside, 56);
}

void drawCaption(Page& page, Rect control, std::string_view text) {
  page.canvas.text(text, {control.x + 4, control.y - 15}, kCaption);
}

void showIdentity(Page& page, Rect row) {
  Settings& settings = page.app.settings();
  // A web page has only the server that it came from.
  const bool choosesServer = page.app.platform().webPage() == nullptr;
  const Rect name =
      page.compact() && !choosesServer ? row : column(row, choosesServer ? 0 : 1, 2, 14);
  if (textField(page, name, settings.name,
                {kNameField, "Type a name", limits::kMaxNameCharacters})) {
    page.ui.focus(kCreate);
    page.app.namePrompt().nameEntered();
  }
  if (choosesServer && textField(page, column(row, 1, 2, 14), settings.server,
                                 {.name = "Server",
                                  .placeholder = "host:port",
                                  .maxCharacters = kMaxAddressCharacters,
                                  .size = 18,
                                  .kind = FieldKind::Code})) {
    page.ui.focus(kCreate);
  }
}

void showStart(Page& page, Rect rect) {
  const BoardId board = page.app.chosenBoard();
  const std::string game(board.game->id);
  const auto [create, quick, practise] =
      shares<3>(showWayIn(page, rect, "Start a race", titleOf(game, board.mode, board.course)),
                {196, 154, 115}, 12);
  if (button(page, create, kCreate, Tone::Primary)) ask(page, newRoomFor(board));
  if (button(page, quick, "Quick match")) ask(page, msg::Quick{game, board.mode, board.course});
  if (button(page, practise, "Practise"))
    page.app.open<PracticeScreen>(page.app, PracticePlan{{board.game, board.mode}});
  drawCaption(page, create, "For friends, by link");
  drawCaption(page, quick, "With anyone");
  drawCaption(page, practise, "Alone");
}

void showFooter(Page& page, Rect row) {
  AppState& app = page.app;
  const float unit = page.compact() ? row.w / 560 : 1;
  if (button(page, takeLeft(row, 170 * unit), "Leaderboards"))
    app.open<BoardsSheet>(app.chosenBoard());
  if (button(page, takeLeft(row, 74 * unit), "You")) app.open<IdentitySheet>();
  if (!page.compact() && button(page, takeLeft(row, 126), "Big screen"))
    ask(page, newRoomFor(app.chosenBoard(), true));
  WebPage* webPage = app.platform().webPage();
  if (webPage != nullptr && button(page, takeRight(row, 76 * unit), "Exit", Tone::Quiet))
    webPage->exit();
  showSoundButton(page, takeRight(row, row.h));
  showOptionsButton(page, takeRight(row, 110 * unit));
  if (page.compact()) return;

  constexpr auto kHints =
      std::to_array<GameArt::Hint>({{"Tab", "Move"}, {"Enter", "Choose"}, {"F11", "Full screen"}});
  if (app.session() != nullptr && app.session()->status() == Session::Status::Connecting) {
    showText(page, "Connecting to " + app.session()->address() + "…", row.centre(),
             {.size = 15, .color = kGold, .align = Align::Centre, .maxWidth = row.w});
  } else if (!page.touch) {
    drawHints(page.canvas, row, kHints, 13);
  }
}

}  // namespace

void HomeScreen::show(Page& page) {
  AppState& app = page.app;
  const HomeLayout layout = homeLayout(page);
  drawBackdrop(page, artOf(*app.chosenBoard().game).accent);
  if (app.session() != nullptr && app.session()->knocking()) return showKnocking(page);
  page.ui.suggestFocus(app.settings().name.empty() ? kNameField : kCreate);
  showTitle(page, layout.title);
  showIdentity(page, layout.identity);
  if (const auto choice = picker_.show(page, layout.picker, app.chosenBoard(), true)) {
    app.settings().game = choice->game->id;
    app.settings().mode = choice->mode;
    app.settings().course = choice->course;
  }
  showStart(page, layout.start);
  showJoin(page, layout.join);
  showFooter(page, layout.footer);
  const bool editingName = page.ui.hasFocus(kNameField);
  if (std::exchange(editingName_, editingName) && !editingName) app.connector().storeNewName();
}

void HomeScreen::showJoin(Page& page, Rect rect) {
  const auto [field, enter, watch, browse] =
      shares<4>(showWayIn(page, rect, "Join a race"), {150, 88, 92, 123}, page.compact() ? 8 : 12);
  const bool entered = textField(page, field, code_,
                                 {.name = kCodeField,
                                  .maxCharacters = kMaxAddressCharacters,
                                  .size = page.compact() ? 22.0F : 28.0F,
                                  .kind = FieldKind::Code});
  // The letter case of a link's path matters.
  if (code_.size() <= kRoomCodeLength) code_ = upperCase(code_);
  if (button(page, enter, "Join", code_.empty() ? Tone::Plain : Tone::Primary) || entered)
    join(page, false);
  if (button(page, watch, "Watch")) join(page, true);
  if (button(page, browse, "Browse", {.name = "Browse public rooms"})) {
    if (page.app.settings().name.empty()) page.ui.focus(kNameField);
    if (page.app.connector().connect()) page.app.open<RoomsSheet>();
  }
  drawCaption(page, browse, "Public rooms");
}

void HomeScreen::join(Page& page, bool watch) {
  const TypedInvitation typed = splitInvitation(code_);
  const auto code = parseRoomCode(typed.code);
  if (!code) {
    page.app.notices().warn(code.problem().message);
    return page.ui.focus(kCodeField);
  }
  if (!typed.server.empty() && page.app.platform().webPage() == nullptr) {
    page.app.settings().server = typed.server;
  }
  code_ = *code;
  ask(page,
      msg::Join{
          .code = *code, .watch = watch || typed.watch || typed.screen, .screen = typed.screen});
}

}  // namespace arcade::client
