#include "client/view/hud/rally/place_card.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/hud/rally/pacer_card.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {

std::optional<Duel> duelOf(const RaceView& race, const Gaps& gaps, int lane) {
  const auto& standings = race.standings;
  if (standings.size() < 2) return std::nullopt;
  const auto own = std::find_if(standings.begin(), standings.end(),
                                [lane](const Standing& it) { return it.lane == lane; });
  const bool leads = own == standings.begin();
  const auto rival = leads ? own + 1 : own - 1;
  return Duel{&*own, &*rival, leads,
              leads ? gaps.between(*own, *rival) : gaps.between(*rival, *own)};
}

Text placeText(const RaceView& race, const Duel& duel) {
  return placeAmong(duel.own->place, std::ssize(race.standings));
}

void drawPlaceCard(Page& page, Rect card, const RaceView& race, const Duel& duel) {
  using namespace palette;
  Canvas& canvas = page.canvas;
  canvas.box(card, kNight.alpha(0.62F), 16);
  const Rect left = takeLeft(card, 76, 0);
  // Everyone shares first place until somebody does better.
  const bool level = duel.own->place == duel.rival->place;
  canvas.text(ordinal(duel.own->place), left.centre() + Vec{2, -8},
              {.size = 31,
               .color = duel.leads && !level ? kGold : kText,
               .align = Align::Centre,
               .maxWidth = left.w - 10});
  canvas.text(amongText(std::ssize(race.standings)), left.centre() + Vec{2, 19},
              {.size = 13, .color = kMuted.lighter(0.3F), .align = Align::Centre});

  // Translators: The rival's name is on the next line.
  Text gap = duel.leads ? tr("Ahead of") : tr("Behind");
  // In tenths, since hundredths would only flicker.
  if (const int tenths = duel.gapTicks.value_or(0) * 10 / kTicksPerSecond; tenths > 0) {
    const Text::Value seconds{"seconds", tenthsText(tenths)};
    // Translators: The rival's name is on the next line.
    gap = duel.leads ? tr("{seconds} s ahead of", {seconds}) : tr("{seconds} s behind", {seconds});
  }
  const Color color = gapColor(duel.leads);
  canvas.text(level ? tr("Level with") : gap, {card.x + 4, card.y + 20},
              {.size = 17, .color = level ? kText : color, .maxWidth = card.w - 12});
  const Racer& rival = race.lanes[duel.rival->lane].racer;
  drawCritter(canvas, rival, {card.x + 13, card.y + 47}, 17, {.seconds = page.seconds});
  canvas.text(distinctName(rival, race.lanes), {card.x + 28, card.y + 45},
              {.size = 15, .maxWidth = card.w - 36});
}

}  // namespace arcade::client
