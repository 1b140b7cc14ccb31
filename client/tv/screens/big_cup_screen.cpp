#include "client/tv/screens/big_cup_screen.hpp"

#include "client/tv/screens/big_buttons.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/cup/cup_screen.hpp"

namespace arcade::client {

bool BigCupScreen::stillApplies(AppState& app) {
  if (!app.isBigScreen()) return false;
  const Session& session = *app.session();
  return session.midCup() && session.betweenRaces() && !session.midBuildOff() &&
         session.room()->cup->id == cupId_ && session.room()->cup->racesRun == racesRun_;
}

void BigCupScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const LiveCup& cup = *session.room()->cup;
  const bool raced = session.results() && cup.racesRun > 0;
  const Text quiet = cup.racesRun > 0 ? tr("The cup goes on")
                                      : trn("A cup of {count} race", "A cup of {count} races",
                                            std::ssize(cup.races));
  const Text headline = raced ? lastRaceText(session) : quiet;
  const bool counts = raced && !session.results()->stopped;
  if (shown_.advance(page) && counts) {
    page.app.announce(headline);
    page.app.play(Sound::Medal);
  }
  const BoardId board = boardOf(page.app);
  drawBackdrop(page, artOf(*board.game).accent);
  if (board.game->isRally()) page.app.jukebox().ask({rallyArtOf(*board.game).song, 1});

  Rect rest = page.content();
  showBigHeading(page, rest, headline);
  Rect left = takeLeft(rest, cup.table.size() > 13 ? 280 : 400, 14);
  showSeriesButtons(page, left);
  const bool last = cup.racesRun + 1 == std::ssize(cup.races);
  next_.show(page, left, board, last ? tr("Last race: double points") : raceOfCupText(cup), {},
             cup.racesRun < std::ssize(cup.races) && cup.races[cup.racesRun].buildOff);
  const Text wait = cup.held ? tr("The host is holding the timer") : waitingText(session);
  showBigTable(page, showPanel(page, rest, tr("Points"), wait), cup, shown_.seconds(), counts);
  drawReactions(page, left);
}

}  // namespace arcade::client
