#include "client/view/screens/cup/cup_screen.hpp"

#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/cup/cup_setup_sheet.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/sheets/device_buttons.hpp"
#include "client/view/screens/sheets/practice_screen.hpp"

namespace arcade::client {
namespace {

using namespace palette;

struct CupLayout {
  Rect header;
  Rect table;
  Rect next;
  Rect ready;
  Rect host;   ///< For three buttons.
  Rect tools;  ///< For four.
  Rect reactions;
  Rect join;  ///< Only on a big screen.
};

CupLayout wideCupLayout(const Page& page) {
  RoomLayout room(page.content());
  CupLayout layout{.table = room.main, .next = room.board, .reactions = room.reactions};
  if (page.app.isBigScreen()) {
    layout.join = takeRight(room.header, 316, 14);
    layout.join.h += 4;
    layout.next.h = room.buttons.bottom() - layout.next.y;
    layout.table.h += 14;
    room.buttons = {room.main.x, room.buttons.y + 14, room.main.w, 42};
    layout.tools = takeRight(room.buttons, 250);
  } else {
    layout.tools = {takeRight(room.header, 360).x, room.header.y + 30, 360, 44};
    layout.ready = takeLeft(room.buttons, 220, 12);
  }
  layout.header = room.header;
  layout.host = takeLeft(room.buttons, std::min(room.buttons.w, 520.0F));
  return layout;
}

CupLayout phoneCupLayout(const Page& page, bool hosting) {
  Rect rest = page.content();
  CupLayout layout;
  if (!page.upright()) layout.table = takeLeft(rest, rest.w / 2 - 6, 12);
  layout.tools = takeTop(rest, 40, 4);
  layout.header = takeTop(page.upright() ? rest : layout.table, 60, 4);
  layout.ready = takeBottom(rest, 54, 6);
  if (hosting) layout.host = takeBottom(rest, 42, 6);
  layout.reactions = takeBottom(rest, 40, 6);
  layout.next = takeBottom(rest, page.upright() ? 156 : rest.h, 6);
  if (page.upright()) layout.table = rest;
  return layout;
}

void showHeader(Page& page, Rect header, const LiveCup& cup) {
  const Session& session = *page.app.session();
  const std::string races = std::to_string(cup.races.size());
  const std::string progress =
      cup.racesRun > 0 ? "Cup  ·  after race " + std::to_string(cup.racesRun) + " of " + races
                       : "A cup of " + races + (cup.races.size() == 1 ? " race" : " races");
  const char* quiet = cup.racesRun > 0 ? "The cup goes on" : "The cup begins";
  showHeading(page, session.results() ? headlineOf(session) : quiet,
              {header.x + 2, header.y + header.h * 0.68F},
              {.size = header.h * 0.52F, .maxWidth = header.w, .shadow = true});
  showText(page, progress, {header.x + 4, header.y + 11},
           {.size = page.compact() ? 14.0F : 18.0F, .color = kMuted});
  float x = header.x + (page.compact() ? 190.0F : 244.0F);
  for (int index = 0; index < std::ssize(cup.races); ++index, x += 20) {
    const GameArt* art = findArt(cup.races[index].game);
    const Color color = art != nullptr ? art->accent : kGold;
    page.canvas.ring({x, header.y + 11}, 7, index < cup.racesRun ? 7 : 2, color);
  }
}

void showHostControls(Page& page, Rect row, const LiveCup& cup) {
  Session& session = *page.app.session();
  const int count = cup.racesRun == 0 ? 3 : 2;
  if (button(page, column(row, 0, count, 6), "Start now")) session.request(msg::Begin{});
  if (button(page, column(row, 1, count, 6), cup.held ? "Run the timer" : "Hold the timer",
             {.id = "hold"}))
    session.request(msg::Hold{!cup.held});
  if (cup.racesRun == 0 && button(page, column(row, 2, count, 6), "Races, teams"))
    page.app.open<CupSetupSheet>(session);
}

void showTools(Page& page, Rect row) {
  const msg::Room& room = *page.app.session()->room();
  showSoundButton(page, takeRight(row, row.h + 4, 6));
  const int count = page.app.isBigScreen() ? 2 : 3;
  if (button(page, column(row, 0, count, 6), "Leave", Tone::Quiet)) page.app.leaveRoom();
  showRoomButton(page, column(row, 1, count, 6));
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  if (count == 3 && game != nullptr &&
      (button(page, column(row, 2, count, 6), "Practise", Tone::Quiet) ||
       page.ui.take(Command::Practise)))
    page.app.open<PracticeScreen>(page.app, PracticePlan{{game, room.mode}});
}

}  // namespace

CupScreen::CupStage CupScreen::stageOf(const Session& session) {
  const LiveCup& cup = *session.room()->cup;
  return {cup.id, cup.racesRun, session.results() ? session.results()->race : 0};
}

bool CupScreen::stillApplies(AppState& app) {
  return app.inRoom() && app.session()->midCup() && !app.session()->midRace() &&
         app.session()->pause() == nullptr && stageOf(*app.session()) == stage_;
}

void CupScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const LiveCup& cup = *room.cup;
  const bool pointsMove = session.results() && !session.results()->stopped;
  if (shownSeconds_ == 0 && session.results()) page.app.platform().announce(headlineOf(session));
  const float before = std::exchange(
      shownSeconds_, shownSeconds_ + secondsIn(std::min(page.elapsed, kLongestStep) + Micros{1}));
  if (pointsMove && before < 1 && shownSeconds_ >= 1) page.app.play(Sound::Medal);

  const CupLayout layout =
      page.compact() ? phoneCupLayout(page, session.hosting()) : wideCupLayout(page);
  const GameArt* art = findArt(room.game);
  drawBackdrop(page, art != nullptr ? art->accent : kGold);
  showHeader(page, layout.header, cup);
  const std::string waiting = cup.held ? "The host is holding the timer" : waitingText(session);
  showCupTable(page, showPanel(page, layout.table, "Points", waiting), cup, &room,
               pointsMove ? shownSeconds_ : kTableMoveSeconds);
  next_.show(page, layout.next, cup);
  if (page.app.isBigScreen()) {
    join_.showSmall(page, layout.join);
  } else {
    showReadyButton(page, layout.ready, "Ready");
    showReactionBar(page, layout.reactions);
  }
  if (session.hosting()) showHostControls(page, layout.host, cup);
  showTools(page, layout.tools);
  drawReactions(page, layout.table);
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
