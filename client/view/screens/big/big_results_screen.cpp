#include "client/view/screens/big/big_results_screen.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/ui/confetti.hpp"

namespace arcade::client {

void BigResultsScreen::show(Page& page) {
  Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  if (shownFor_ == Micros::zero() && !results.stopped) page.app.play(Sound::Win);
  shownFor_ += page.elapsed + Micros{1};
  const GameArt* art = findArt(results.game);
  drawBackdrop(page, art != nullptr ? art->accent : palette::kGold);

  Rect rest = page.content();
  const Rect header = takeTop(rest, 70);
  showHeading(page, headlineOf(session), {header.x + 2, header.centre().y},
              {.size = 52, .color = palette::kGold, .maxWidth = header.w, .shadow = true});
  Rect side = takeRight(rest, 290, 14);
  const Rect tools = takeBottom(side, 42, 6);
  showRoomButton(page, column(tools, 0, 2, 6));
  if (button(page, column(tools, 1, 2, 6), "Leave", Tone::Quiet)) page.app.leaveRoom();
  if (session.hosting()) {
    const Rect row = takeBottom(side, 44, 6);
    showCupButton(page, column(row, 0, 2, 6), Tone::Primary);
    if (button(page, column(row, 1, 2, 6), "Race again")) session.request(msg::Begin{});
  }
  join_.showLarge(page, side);
  showFinalStandings(page, rest);
  drawReactions(page, rest);
  if (!results.stopped) drawConfetti(page, secondsIn(shownFor_));
}

}  // namespace arcade::client
