#include "client/view/hud/rally/pacer_card.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

Text withSign(Tick gap, const Text& size) {
  return gap == 0 ? size : joined({gap > 0 ? "+" : "-", size}, "");
}

}  // namespace

Text signedGapText(Tick behindTicks) {
  return withSign(behindTicks, gapText(std::abs(behindTicks)));
}

Color gapColor(bool ahead) { return ahead ? palette::kGood : palette::kBad.lighter(0.35F); }

void showPacerCard(Page& page, Rect card, const RaceView& race) {
  Canvas& canvas = page.canvas;
  canvas.box(card, palette::kNight.alpha(0.62F), 16);
  const auto count = static_cast<int>(race.pacers.size());
  Text spoken;
  for (int index = 0; index < count; ++index) {
    const PacerView& pacer = race.pacers[index];
    const Rect row = line(card.inset(5), index, count, 0);
    const Vec icon{row.x + 15, row.centre().y};
    if (pacer.medal == Medal::None) {
      drawCritter(canvas, pacer.lane.racer, icon + Vec{0, 3}, 15, {.seconds = page.seconds});
    } else {
      drawMedal(canvas, icon, 8.5F, pacer.medal);
    }

    const Text time = pacer.timeToBeat > 0 ? clockTime(pacer.timeToBeat) : "";
    Text reading = time;
    TextStyle style{.size = 17, .align = Align::Right};
    if (race.clock >= 0 && pacer.leadTicks) {
      // In tenths, since hundredths would only flicker.
      const int tenths = *pacer.leadTicks * 10 / kTicksPerSecond;
      reading = withSign(tenths, tenthsText(std::abs(tenths)));
      if (tenths != 0) style.color = gapColor(tenths < 0);
    }
    const float used = canvas.text(reading, {row.right() - 7, icon.y}, style);
    const Text name = shownName(pacer.lane.racer);
    drawFitted(page, name, {row.x + 31, icon.y - 13, row.w - 44 - std::max(used, 44.0F), 26},
               {.size = 15});
    spoken = joined({spoken, joined({name, time}, " ")});
  }
  page.ui.describe({Role::Group, tr("Ghosts: {names}", {{"names", spoken}}), card});
}

}  // namespace arcade::client
