#include "client/view/screens/cup/cup_screen.hpp"

#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/cup/cup_setup_sheet.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/invitation_card.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/runs/practice_screen.hpp"

namespace arcade::client {
namespace {

void showCupButtons(Page& page, Rect& area, const LiveCup& cup) {
  AppState& app = page.app;
  Session& session = *app.session();
  const Button next = nextStepButton(page, tr("Ready"));
  const bool setsUp = session.hosting() && cup.racesRun == 0;
  const auto [hold, setUp, assist, practise, goes] =
      showButtons(page, area, Edge::Bottom,
                  {{.label = cup.held ? tr("Run the timer") : tr("Hold the timer"),
                    .id = "hold",
                    .shown = session.hosting()},
                   {.label = tr("Races, teams"), .shown = setsUp},
                   assistButton(app, *boardOf(app).game),
                   {.label = tr("Practise"), .tone = Tone::Quiet, .shown = !setsUp},
                   next});
  showAssistOffer(page, area);
  if (assist) chooseNextAssist(app);
  if (hold) session.request(msg::Hold{!cup.held});
  if (setUp) app.open<CupSetupSheet>(session);
  if (practise || page.ui.take(Command::Practise)) practiseOn(app, boardOf(app));
  if (goes) takeNextStep(app);
}

}  // namespace

Text lastRaceText(const Session& session) {
  const auto& buildOff = session.room()->buildOff;
  return buildOff ? buildOffWinnerText(buildOff->tables, session.self()) : headlineOf(session);
}

CupScreen::CupStage CupScreen::stageOf(const Session& session) {
  const LiveCup& cup = *session.room()->cup;
  return {cup.id, cup.racesRun, session.results() ? session.results()->race : 0};
}

bool CupScreen::stillApplies(AppState& app) {
  return app.inRoom() && !app.isBigScreen() && app.session()->midCup() &&
         !app.session()->midRace() && !app.session()->midBuildOff() &&
         app.session()->pause() == nullptr && stageOf(*app.session()) == stage_;
}

void CupScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const LiveCup& cup = *room.cup;
  const bool pointsMove = session.results() && !session.results()->stopped;
  if (shownSeconds_ == 0 && session.results()) page.app.announce(lastRaceText(session));
  const float before = std::exchange(
      shownSeconds_, shownSeconds_ + secondsIn(std::min(page.elapsed, kLongestStep) + Micros{1}));
  if (pointsMove && before < 1 && shownSeconds_ >= 1) page.app.play(Sound::Medal);

  const BoardId board = boardOf(page.app);
  drawBackdrop(page, artOf(*board.game).accent);
  Panes panes(page);
  showRoomBar(page, panes.side());

  const Text quiet = cup.racesRun > 0 ? tr("The cup goes on")
                                      : trn("A cup of {count} race", "A cup of {count} races",
                                            std::ssize(cup.races));
  showTitle(page, panes.main(),
            session.results() && cup.racesRun > 0 ? lastRaceText(session) : quiet, {.size = 26});
  if (cup.racesRun == 0) showInvitation(page, panes.main());
  showCupButtons(page, panes.main(), cup);

  const Text kicker = cup.racesRun + 1 == std::ssize(cup.races) ? tr("Last race: double points")
                                                                : raceOfCupText(cup);
  next_.show(page, panes.takePicture(0.33F), board, kicker, {},
             cup.racesRun < std::ssize(cup.races) && cup.races[cup.racesRun].buildOff);
  const Text waiting = cup.held ? tr("The host is holding the timer") : waitingText(session);
  showCupTable(page, showPanel(page, panes.side(), tr("Points"), waiting), cup, &room,
               pointsMove ? shownSeconds_ : kTableMoveSeconds);
  drawReactions(page, panes.side());
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
