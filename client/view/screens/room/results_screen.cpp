#include "client/view/screens/room/results_screen.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/board_panel.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/room/lobby_screen.hpp"
#include "client/view/screens/sheets/replay_sheet.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using Final = msg::Results::Standing;

bool wonAgainstSomeone(const Session& session) {
  const Final* own = ownStanding(session);
  return own != nullptr && own->place == 1 && session.results()->standings.back().place > 1 &&
         !session.results()->stopped;
}

struct ResultsLayout {
  Rect header;
  Rect podium;  ///< In a wide window, it is part of the standings.
  Rect standings;
  Rect board;  ///< On a phone, only a button.
  Rect again;
  Rect lobby;
  Rect replay;
  Rect rank;
  Rect leave;
  Rect room;
  Rect reactions;
};

ResultsLayout wideResultsLayout(const Page& page) {
  RoomLayout room(page.content());
  ResultsLayout layout{.standings = room.main, .board = room.board, .reactions = room.reactions};
  layout.leave = {room.header.right() - 99, room.header.y + 30, 99, 44};
  layout.room = layout.leave.moved({-109, 0});
  layout.header = takeLeft(room.header, room.header.w - 230);
  layout.again = takeLeft(room.buttons, 220, 12);
  layout.lobby = takeLeft(room.buttons, 200, 12);
  layout.replay = takeLeft(room.buttons, 110, 12);
  layout.rank = room.buttons;
  return layout;
}

ResultsLayout phoneResultsLayout(const Page& page) {
  Rect rest = page.content();
  ResultsLayout layout;
  if (!page.upright()) layout.standings = takeLeft(rest, rest.w / 2 - 6, 12);
  layout.header = takeTop(rest, 66, 4);
  const Rect minor = takeBottom(rest, 42);
  layout.leave = column(minor, 0, 4, 6);
  layout.room = column(minor, 1, 4, 6);
  layout.board = column(minor, 2, 4, 6);
  layout.replay = column(minor, 3, 4, 6);
  layout.again = takeBottom(rest, 56);
  layout.lobby = takeRight(layout.again, 176);
  layout.rank = takeBottom(rest, 56, 6);
  layout.reactions = takeBottom(rest, 40, 6);
  if (page.upright()) layout.standings = takeBottom(rest, 300);
  layout.podium = rest;
  return layout;
}

}  // namespace

bool ResultsScreen::stillApplies(AppState& app) {
  return isInRoom(app, code_) && app.session()->results() &&
         app.session()->results()->race == race_;
}

void ResultsScreen::show(Page& page) {
  Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  const bool won = wonAgainstSomeone(session);
  if (shownFor_ == Micros::zero()) {
    if (won) page.app.play(Sound::Win);
    page.app.platform().announce(headlineOf(session));
  }
  shownFor_ += page.elapsed + Micros{1};

  const GameArt* art = findArt(results.game);
  const ResultsLayout layout = page.compact() ? phoneResultsLayout(page) : wideResultsLayout(page);
  drawBackdrop(page, art != nullptr ? art->accent : kGold);
  const Rect header = layout.header;
  showHeading(page, headlineOf(session), {header.x + 2, header.y + header.h * 0.65F},
              {.size = header.h * 0.52F,
               .color = won ? kGold : kText,
               .maxWidth = header.w,
               .shadow = true});
  showText(page,
           listed({titleOf(results.game, results.mode, session.room()->course),
                   session.room()->codeHidden ? "" : "room " + code_},
                  "  ·  "),
           {header.x + 4, header.y + 10}, {.size = 14, .color = kMuted});
  showFinalStandings(page, layout.standings);
  if (page.compact()) {
    drawResultsPodium(page, layout.podium);
    showBoardButton(page, layout.board, "Scores");
  } else {
    showBoardPanel(page, layout.board);
  }

  showReadyButton(page, layout.again, "Play again");
  if (button(page, layout.lobby, session.mayChoose() ? "Change game" : "Lobby") ||
      page.ui.take(Command::Back)) {
    page.app.navigator().setBase(std::make_unique<LobbyScreen>(session));
  }
  if (button(page, layout.leave, "Leave", Tone::Quiet)) page.app.leaveRoom();
  showRoomButton(page, layout.room);
  showReactionBar(page, layout.reactions);
  if (const Final* own = ownStanding(session); own != nullptr && own->ticks > 0) {
    const Tone tone = page.compact() ? Tone::Quiet : Tone::Plain;
    if (button(page, layout.replay, "Replay", {.tone = tone, .enabled = own->replay.has_value()}))
      page.app.open<ReplaySheet>(page.app, *own->replay, ReplaySheet::Then::Watch);
    rankCard_.show(page, layout.rank, *own);
  }
  drawReactions(page, layout.standings);
  if (won) drawConfetti(page, secondsIn(shownFor_));
}

}  // namespace arcade::client
