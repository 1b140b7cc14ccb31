#include "client/view/hud/battle/battle_hud.hpp"

#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void BattleHud::show(Page& page, const RallyLayout& layout, const RaceView& race, int focusLane,
                     bool running) {
  climax_.show(page, layout.played, race);
  // An upright phone has room above a view that runs rightwards, unless a notice is there.
  Rect room = layout.played;
  if (page.upright() && race.isPlayedHere(focusLane) && !hasNotice(page.app))
    room.y = std::min(room.y, std::max(layout.status.y, room.y - 52));
  const bool won = winnerOf(race) == focusLane;
  if (!won) calls_.show(page, room, race, focusLane, running);

  const Standing* standing = race.standingOf(focusLane);
  const bool ended = won || (standing != nullptr && race.ownLane == focusLane &&
                             standing->outcome != Outcome::Playing);
  if (!ended) endedAt_.reset();
  if (ended && running) showEnding(page, layout.played, race, *standing, won);
}

void BattleHud::showEnding(Page& page, Rect played, const RaceView& race, const Standing& standing,
                           bool won) {
  using namespace palette;
  const auto nameOf = [&race](int lane) {
    return distinctName(race.lanes[lane].racer, race.lanes);
  };
  const bool own = race.ownLane == standing.lane;
  Text headline = placeAmong(standing.place, std::ssize(race.standings));
  Text detail = standing.knockedOutBy
                    ? tr("Knocked out by {name}", {{"name", nameOf(*standing.knockedOutBy)}})
                    : tr("You are out");
  if (won) {
    headline = own ? tr("You win!") : tr("{name} wins!", {{"name", nameOf(standing.lane)}});
    detail = tr("The last one standing");
  }
  if (!endedAt_) {
    endedAt_ = page.app.now();
    page.app.announce(joined({headline, detail}, " "));
    if (won) page.app.play(Sound::Medal);
  }
  const float age = secondsIn(page.app.now() - *endedAt_);
  if (won) drawConfetti(page, age + 1.5F);
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(saturate(age * 6));
  const Rect card =
      around(played.centre() - Vec{0, played.h / 10}, std::min(played.w - 16, 340.0F), 142);
  const Ui::Parent group(page.ui, Role::Group, tr("Your battle"), card);
  page.canvas.box(card, kNight.alpha(0.86F), 20);
  page.canvas.outline(card, won ? kGold : kBad, 20, 3);
  Rect rest = card.inset(12);
  const auto line = [&](const Text& text, float height, float size, Color color) {
    showText(page, text, takeTop(rest, height, 0).centre(),
             {.size = size, .color = color, .align = Align::Centre, .maxWidth = rest.w});
  };
  line(headline, 56, 42, won ? kGold : kText);
  line(detail, 32, 20, kText);
  line(joined({won ? "" : tr("Lasted {time}", {{"time", clockTime(standing.ticks)}}),
               knockOutsText(knockOutsBy(race, standing.lane))},
              "  ·  "),
       28, 17, kMuted);
}

}  // namespace arcade::client
