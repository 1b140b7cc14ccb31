#include "client/view/screens/room/results_screen.hpp"

#include "client/view/games/game_art.hpp"
#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/sharing.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/ballot_panel.hpp"
#include "client/view/screens/panels/board_panel.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/game_sheet.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/room/lobby_screen.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/ui/confetti.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using Final = msg::Results::Standing;

bool wonAgainstSomeone(const Session& session) {
  const Final* own = ownStanding(session);
  return own != nullptr && own->place == 1 && session.results()->standings.back().place > 1 &&
         !session.results()->stopped;
}

/// The largest thing on the screen: the player's place, or without rivals their result.
void showOwnPlace(Page& page, Rect& area, const msg::Results& results, const Final& own) {
  constexpr float kSize = 76;
  const Text result = resultHeading(
      {.mode = results.mode, .tick = own.ticks, .score = own.score, .outcome = own.outcome});
  const bool rivals = results.standings.size() > 1;
  const Text large = rivals ? ordinal(own.place) : result;
  const Text among = rivals ? amongText(std::ssize(results.standings)) : "";
  Rect row = take(area, Edge::Top, kSize * 1.1F);
  const Text spoken =
      tr("You are {place}.", {{"place", placeAmong(own.place, std::ssize(results.standings))}});
  page.ui.paragraph(joined({rivals ? spoken : "", result}, " "), row);
  const float used = page.canvas.text(large, {row.x, row.centre().y},
                                      {.size = kSize,
                                       .color = own.place == 1 && rivals ? kGold : kText,
                                       .maxWidth = row.w,
                                       .shadow = true});
  takeLeft(row, used, 16);
  drawFitted(page, among, takeTop(row, row.h / 2, 0), {.size = 20, .color = kMuted.lighter(0.4F)});
  drawFitted(page, rivals ? result : "", row, {.size = 28});
}

/// The run must be stored.
void shareRun(AppState& app, const Final& own) {
  const Session& session = *app.session();
  const msg::Results& results = *session.results();
  shareChallenge(
      app, *own.replay,
      session.race() ? titleOf(session.race()->course()) : titleOf(results.game, results.mode),
      resultText(results.mode, own.score, own.ticks, own.outcome));
}

/// A vote makes a player ready, so the button that is returned waits until they have voted.
Button showVoteOrNextStep(Page& page, Rect& area) {
  const Session& session = *page.app.session();
  if (showOwnBallot(page, area) && !session.seat()->ready) return {.shown = false};
  Button next = nextStepButton(page, tr("Play again"));
  next.wide = !session.room()->ballot;
  return next;
}

void showNextSteps(Page& page, Rect& area, const Final* own) {
  AppState& app = page.app;
  const Session& session = *app.session();
  const msg::Results& results = *session.results();
  const bool ran = own != nullptr && own->ticks > 0;
  const bool stored = ran && own->replay;
  const bool guest = app.settings().name.empty();
  const ModeInfo& mode = infoOf(results.mode);
  const bool challenges = ran && !mode.isBattle() && mode.hasResult(own->outcome);
  const bool picks = session.mayChoose() || (session.room()->isPublic && session.seat() != nullptr);
  Button help = assistButton(app, *boardOf(app).game);
  help.shown = help.shown && ran && (own->racer.assist != Assist::None || offersAssist(app));
  const Button next = showVoteOrNextStep(page, area);
  const auto [assist, again, names, challenge, replay, buildOff, other] = showButtons(
      page, area, Edge::Bottom,
      {help,
       next,
       {.label = tr("Add your name"), .tone = Tone::Chosen, .shown = stored && guest},
       {.label = challengeLabel(results.mode), .enabled = stored, .shown = challenges && !guest},
       {.label = tr("Replay"), .enabled = stored, .shown = ran},
       // With a vote, a build-off is among its choices.
       {.label = GameSheet::kBuildOff,
        .shown =
            session.mayChoose() && session.room()->players.size() > 1 && !session.room()->ballot},
       {picks ? tr("Change game") : tr("Lobby")}});
  showAssistOffer(page, area);
  if (assist) chooseNextAssist(app);
  if (again) takeNextStep(app);
  if (names) app.open<NameSheet>(app, NameSheet::Then::Rename);
  if (challenge && stored) shareRun(app, *own);
  if (replay && stored) app.open<ReplaySheet>(app, *own->replay, ReplaySheet::Then::Watch);
  if (buildOff) app.open<GameSheet>(app, GameSheet::Series::BuildOff);
  if (other && picks) app.open<GameSheet>(app);
  if ((other && !(picks && session.room()->isPublic)) || page.ui.take(Command::Back))
    app.navigator().setBase(std::make_unique<LobbyScreen>(session));
}

}  // namespace

bool ResultsScreen::stillApplies(AppState& app) {
  return isInRoom(app, code_) && app.session()->results() &&
         app.session()->results()->race == race_;
}

void ResultsScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  const Final* own = ownStanding(session);
  const bool won = wonAgainstSomeone(session);
  if (shownFor_ == Micros::zero()) {
    if (won) page.app.play(Sound::Win);
    const bool lost = own != nullptr && own->place > 1;
    page.app.announce(joined(
        {headlineOf(session), lost ? tr("You are {place}.", {{"place", ordinal(own->place)}}) : ""},
        ". "));
  }
  shownFor_ += page.elapsed + Micros{1};

  const GameArt* art = findArt(results.game);
  drawBackdrop(page, art != nullptr ? art->accent : kGold);
  Panes panes(page);
  showBoardColumn(page, panes);
  showRoomBar(page, panes.side());
  if (own != nullptr && !results.stopped) showOwnPlace(page, panes.main(), results, *own);
  showTitle(page, panes.main(), headlineOf(session), {.size = 24, .color = won ? kGold : kText});
  showNextSteps(page, panes.main(), own);
  if (own != nullptr && own->ticks > 0) rankCard_.show(page, panes.side(), own);
  const bool hasPodium =
      results.standings.size() > 1 && (!page.upright() || panes.main().h > 340 * page.textScale);
  if (hasPodium) drawResultsPodium(page, panes.takePicture(0.3F));
  showFinalStandings(page, panes.side());
  drawReactions(page, panes.side());
  if (won) drawConfetti(page, secondsIn(shownFor_));
}

}  // namespace arcade::client
