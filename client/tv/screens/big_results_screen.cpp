#include "client/tv/screens/big_results_screen.hpp"

#include "client/tv/screens/big_lobby_screen.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/join_panel.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

void BigResultsScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  if (shownFor_ == Micros::zero() && !results.stopped) page.app.play(Sound::Win);
  shownFor_ += page.elapsed + Micros{1};
  const GameArt* art = findArt(results.game);
  drawBackdrop(page, art != nullptr ? art->accent : palette::kGold);

  Rect rest = page.content();
  showLargeJoinPanel(page, takeRight(rest, 290, 14));
  showTitle(page, rest, headlineOf(session), {.size = 48, .color = palette::kGold});
  showBigScreenButtons(page, rest);
  if (results.standings.size() > 1) drawResultsPodium(page, takeLeft(rest, 270, 14));
  showFinalStandings(page, rest);
  drawReactions(page, rest);
  if (!results.stopped) drawConfetti(page, secondsIn(shownFor_));
}

}  // namespace arcade::client
