#include "client/view/screens/cup/next_race_card.hpp"

#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/hints.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void NextRaceCard::show(Page& page, Rect rect, const LiveCup& cup) {
  using namespace palette;
  if (cup.racesRun >= std::ssize(cup.races)) return;
  const CupRace& race = cup.races[cup.racesRun];
  const GameInfo* game = findGame(race.game, race.mode);
  if (game == nullptr) return;
  if (!preview_) preview_.emplace(page.app, *game, race.mode, 0);
  const GameInfo& info = *preview_->course().game;
  const GameArt& art = artOf(info);
  if (page.app.isBigScreen() && info.isRally()) page.app.jukebox().ask({rallyArtOf(info).song, 1});

  const Ui::Parent group(page.ui, Role::Group, "Next race", rect);
  Rect inside = drawPanel(page.canvas, rect).inset(page.compact() ? -6 : -2);
  // Those who read a big screen have phones in their hands.
  const std::span hints = page.touch || page.app.isBigScreen() ? art.touchControls : art.controls;
  const bool flat = rect.h < 260;
  if (flat) {
    drawHints(page.canvas, takeBottom(inside, 28, 4), hints, 15);
  } else {
    for (std::size_t index = hints.size(); index > 0; --index)
      drawHints(page.canvas, takeBottom(inside, 32, 0), hints.subspan(index - 1, 1), 17);
  }
  const Rect window =
      flat ? takeLeft(inside, inside.w * 0.36F, 12) : takeTop(inside, inside.h - 132, 12);
  preview_->draw(page, window.inset(3));
  page.canvas.outline(window, art.accent, 10, 4.6F);

  const bool last = cup.racesRun + 1 == std::ssize(cup.races);
  const Rect kicker = takeTop(inside, 20, 0);
  showText(page, last ? "Last race: double points" : "Next race", {kicker.x + 2, kicker.centre().y},
           {.size = 15, .color = last ? kGold : kMuted, .maxWidth = kicker.w});
  const Rect title = takeTop(inside, flat ? 28 : 36, 0);
  showText(page, titleOf(race.game, race.mode), {title.x + 2, title.centre().y},
           {.size = title.h * 0.8F, .color = art.accent, .maxWidth = title.w});
  const std::string_view goal = goalOf(*game, race.mode);
  showParagraph(page, goal, inside, {.size = fittingSize(page.canvas, goal, inside, 16)});
}

}  // namespace arcade::client
