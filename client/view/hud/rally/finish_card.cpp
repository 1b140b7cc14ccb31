#include "client/view/hud/rally/finish_card.hpp"

#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/hud/rally/pacer_card.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Nothing until the server has settled the finish, since the place could still change.
Text placeLine(const RaceView& race, const std::optional<Duel>& duel) {
  if (!duel || duel->own->outcome != Outcome::Finished) return {};
  Text place = placeText(race, *duel);
  if (duel->rival->outcome != Outcome::Finished || duel->gapTicks >= kCloseFinishTicks)
    return place;
  if (duel->gapTicks == 0) return tr("{place}, in a dead heat!", {{"place", place}});
  const Text::Value gap{"gap", gapText(duel->gapTicks.value_or(0))};
  return duel->leads ? tr("{place}, by {gap}", {{"place", place}, gap})
                     : tr("{place}, behind by {gap}", {{"place", place}, gap});
}

}  // namespace

void FinishCard::show(Page& page, Rect played, const RaceView& race,
                      const std::optional<Duel>& duel) {
  const Lane& own = race.lanes.at(race.ownLane.value()).after;
  RallyRecords& records = page.app.records();
  const auto times = earnsMedals(own) ? records.medalTimes(race.course) : std::nullopt;
  const Medal medal = times ? times->medalFor(own.tick()) : Medal::None;
  if (!shownAt_) {
    shownAt_ = page.app.now();
    const Settings::Best* best = bestToCompare(page.app, race.course);
    if (best != nullptr && earnsMedals(own)) earlierBest_ = *best;
    if (!race.course.drawing) records.note(*race.course.game, own);
    if (medal != Medal::None) page.app.play(Sound::Medal);
    page.app.vibrate(std::chrono::milliseconds(200));
  }
  const auto split = splitAt(rally::kActs - 1, race, earlierBest_ ? &*earlierBest_ : nullptr);

  const float age = secondsIn(page.app.now() - *shownAt_);
  drawConfetti(page, age + 1.5F);
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(saturate(age * 6));
  const Rect card = around(played.centre() - Vec{0, played.h / 10}, std::min(played.w - 16, 340.0F),
                           split ? 186 : 160);
  const Ui::Parent group(page.ui, Role::Group, tr("Finish"), card);
  page.canvas.box(card, kNight.alpha(0.86F), 20);
  page.canvas.outline(card, kGold, 20, 3);
  Rect rest = card.inset(12);
  const auto line = [&](const Text& text, float height, float size, Color color) {
    const Rect row = takeTop(rest, height, 0);
    showText(page, text, row.centre(),
             {.size = size, .color = color, .align = Align::Centre, .maxWidth = row.w});
    return row;
  };
  line(clockTime(own.tick()), 62, 46, kGold);
  line(duel ? placeLine(race, duel) : tr("Finished!"), 36, 23, kText);
  if (medal != Medal::None) {
    const Rect row = line(medalText(medal), 36, 20, kText);
    drawMedal(page.canvas,
              row.centre() - Vec{page.canvas.measure(medalText(medal), 20) / 2 + 22, 0}, 13, medal);
  } else if (times) {
    line(tr("Bronze takes {time}", {{"time", clockTime(times->ticks.back())}}), 36, 18, kMuted);
  } else {
    line(assistText(own.run().assist), 36, 18, kMuted);
  }
  if (split) line(split->text, 28, 17, gapColor(split->ahead));
}

}  // namespace arcade::client
