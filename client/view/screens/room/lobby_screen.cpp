#include "client/view/screens/room/lobby_screen.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/board_panel.hpp"
#include "client/view/screens/panels/player_list.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/sheets/device_buttons.hpp"
#include "client/view/screens/sheets/practice_screen.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

struct LobbyLayout {
  Rect invitation;
  Rect picker;
  Rect players;
  Rect board;  ///< On a phone, only a button.
  Rect ready;
  Rect practise;
  Rect start;
  Rect cup;
  Rect bots;
  Rect reactions;
  Rect sound;
  Rect room;
  Rect leave;
};

LobbyLayout wideLobbyLayout(const Page& page) {
  RoomLayout room(page.content());
  const auto takeCorner = [&room](float width) {
    return Rect{takeRight(room.header, width).x, room.header.y + 30, width, 44};
  };
  LobbyLayout layout{.board = room.board, .reactions = room.reactions};
  layout.leave = takeCorner(88);
  layout.room = takeCorner(88);
  layout.sound = takeCorner(48);
  layout.invitation = room.header;
  layout.picker = takeTop(room.main, 178);
  layout.players = room.main;
  layout.ready = takeLeft(room.buttons, 190, 12);
  layout.practise = takeLeft(room.buttons, 120, 12);
  layout.start = takeLeft(room.buttons, 132, 12);
  layout.cup = takeLeft(room.buttons, 150, 12);
  layout.bots = {room.buttons.right() - 400, room.buttons.y + 6, 400, 44};
  return layout;
}

LobbyLayout phoneLobbyLayout(const Page& page, const Session& session) {
  auto [first, second] = page.halves(page.content().h * 0.54F);
  const auto [leave, room, board, practise, sound] =
      shares<5>(takeTop(first, 42), {80, 84, 86, 96, 50}, 6);
  LobbyLayout layout{
      .board = board, .practise = practise, .sound = sound, .room = room, .leave = leave};
  layout.invitation = takeTop(first, 94, 8);
  layout.picker = first;
  layout.ready = takeBottom(second, 54, 6);
  if (session.mayChoose()) layout.cup = takeRight(layout.ready, 132, 6);
  if (session.mayStart()) {
    layout.start = takeRight(layout.ready, 116, 6);
    layout.bots = takeBottom(second, 40, 6);
  }
  layout.reactions = takeBottom(second, 40, 6);
  layout.players = second;
  return layout;
}

void showHostControls(Page& page, const LobbyLayout& layout) {
  Session& session = *page.app.session();
  if (button(page, layout.start, "Start now")) session.request(msg::Begin{});

  showCupButton(page, layout.cup);
  Rect bots = layout.bots;
  const Rect label = takeLeft(bots, 86, 14);
  page.canvas.text("Add a bot", {label.right(), label.centre().y - 2},
                   {.size = 17, .color = palette::kMuted, .align = Align::Right});
  constexpr std::array kLabels{"Easy", "Medium", "Hard"};
  constexpr std::array kNames{"Add an easy bot", "Add a medium bot", "Add a hard bot"};
  for (int skill = 0; skill < std::ssize(kLabels); ++skill) {
    if (button(page, column(bots, skill, 3), kLabels.at(skill), {.name = kNames.at(skill)}))
      session.request(msg::AddBot{static_cast<Skill>(skill)});
  }
}

}  // namespace

void LobbyScreen::show(Page& page) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  BoardId board = game != nullptr ? BoardId{game, room.mode} : page.app.chosenBoard();
  if (room.course == CourseKind::Daily) board.course = room.course;
  const LobbyLayout layout =
      page.compact() ? phoneLobbyLayout(page, session) : wideLobbyLayout(page);
  drawBackdrop(page, artOf(*board.game).accent);
  page.ui.unseenHeading("Lobby: " + titleOf(room.game, room.mode, room.course));

  showReadyButton(page, layout.ready, "Ready");
  if (button(page, layout.practise, "Practise", page.compact() ? Tone::Quiet : Tone::Plain) ||
      page.ui.take(Command::Practise)) {
    page.app.open<PracticeScreen>(page.app, PracticePlan{{board.game, board.mode}});
  }
  if (session.mayStart()) showHostControls(page, layout);
  if (button(page, layout.leave, "Leave", Tone::Quiet)) page.app.leaveRoom();
  showRoomButton(page, layout.room);
  showSoundButton(page, layout.sound);
  invitation_.show(page, layout.invitation);
  if (const auto choice = picker_.show(page, layout.picker, board, session.mayChoose())) {
    session.request(msg::Configure{std::string(choice->game->id), choice->mode, choice->course});
  }
  showPlayers(page, layout.players);
  if (page.compact()) {
    showBoardButton(page, layout.board, "Scores");
  } else {
    showBoardPanel(page, layout.board);
  }
  showReactionBar(page, layout.reactions);
  drawReactions(page, layout.players);
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
