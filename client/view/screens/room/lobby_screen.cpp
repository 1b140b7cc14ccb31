#include "client/view/screens/room/lobby_screen.hpp"

#include "client/view/games/game_art.hpp"
#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/board_panel.hpp"
#include "client/view/screens/panels/game_sheet.hpp"
#include "client/view/screens/panels/invitation_card.hpp"
#include "client/view/screens/panels/person_sheet.hpp"
#include "client/view/screens/panels/player_list.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/runs/practice_screen.hpp"

namespace arcade::client {

void LobbyScreen::show(Page& page) {
  AppState& app = page.app;
  const Session& session = *app.session();
  const msg::Room& room = *session.room();
  const BoardId board = boardOf(app);
  drawBackdrop(page, artOf(*board.game).accent);
  page.ui.unseenHeading(labelled(name(), titleOf(page.app, room)));
  // Alone, the race is about to start, and a lobby would only flash by.
  shownFor_ += page.elapsed;
  if (app.solo().isOn() && shownFor_ < std::chrono::seconds(1)) return;
  Panes panes(page);
  showBoardColumn(page, panes);

  // In a room made for friends, the next step is to bring one.
  const bool invites = session.hosting() && room.players.size() < 2 && !room.ghost;
  Button next = nextStepButton(page, session.hosting() ? tr("Start") : tr("Ready"));
  if (invites) next.tone = Tone::Plain;
  const bool addsBots = session.mayStart() && std::ssize(room.players) < room.size;
  // A host with company finds practice under "Change game".
  const bool builds = session.mayChoose() && room.players.size() > 1;
  const auto [bots, assist, practise, buildOff, goes] =
      showButtons(page, panes.main(), Edge::Bottom,
                  {{.label = tr("Add bots"), .shown = addsBots},
                   assistButton(app, *board.game),
                   {.label = tr("Practise"), .shown = !builds},
                   {.label = GameSheet::kBuildOff, .shown = builds},
                   next});
  if (bots) app.open<BotsSheet>();
  if (buildOff) app.open<GameSheet>(app, GameSheet::Series::BuildOff);
  if (assist) chooseNextAssist(app);
  if (goes) takeNextStep(app);
  if (practise || page.ui.take(Command::Practise)) practiseOn(app, board);

  showRoomBar(page, panes.side());
  showInvitation(page, panes.main(), invites ? Tone::Primary : Tone::Plain);
  if (card_.show(page, panes.takePicture(0.27F), board, tr("Next race"),
                 session.mayChoose() ? tr("Change game") : ""))
    app.open<GameSheet>(app);
  showPlayers(page, panes.side());
  drawReactions(page, panes.side());
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
