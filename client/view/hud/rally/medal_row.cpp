#include "client/view/hud/rally/medal_row.hpp"

#include "client/view/draw/scenery.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

/// Only a course of the tour has a champion.
int bestRankOf(const MedalTimes& times) { return times.of(Medal::Champion) > 0 ? 0 : 1; }

/// Rounded down, so that whoever reaches the time that is shown has the medal.
Text medalTimeText(const MedalTimes& times, int rank) {
  const Tick ticks = times.ticks.at(rank);
  return bestRankOf(times) == 0 ? tenthsText(ticks * 10 / kTicksPerSecond) : wholeSeconds(ticks);
}

}  // namespace

void drawMedal(Canvas& canvas, Vec centre, float radius, Medal medal) {
  const auto rank = static_cast<int>(medal);
  const Color metal = medal == Medal::Champion ? rgb(0x5CF2E0) : palette::kMedals.at(rank - 1);
  const Canvas::Scope scope(canvas);
  canvas.translate(centre);
  canvas.scale(radius / 10);
  for (const float side : {-1.0F, 1.0F})
    canvas.polygon({{side * 8, -14}, {side * 2, -14}, {-side * 3, -4}, {side * 3, -4}},
                   side < 0 ? rgb(0x5B8CFF) : rgb(0xFF5C7A));
  canvas.circle({0, 2}, 9.5F, metal.darker(0.4F));
  canvas.circle({0, 2}, 8, {metal.lighter(0.4F), metal});
  if (medal == Medal::Champion) return drawStar(canvas, {0, 2}, 6.5F, metal.darker(0.65F));
  const int pips = 4 - rank;
  for (int pip = 0; pip < pips; ++pip)
    canvas.circle({2.2F * static_cast<float>(2 * pip + 1 - pips), 2}, 1.7F, metal.darker(0.65F));
}

Text medalText(Medal medal) {
  constexpr std::array kMedalNames{translatable("Champion's medal"), translatable("Gold medal"),
                                   translatable("Silver medal"), translatable("Bronze medal"),
                                   translatable("No medal")};
  return kMedalNames.at(static_cast<std::size_t>(medal));
}

Medal nextMedalOn(const MedalTimes& times, Medal held) {
  const int rank = static_cast<int>(held) - 1;
  return rank < bestRankOf(times) ? Medal::None : static_cast<Medal>(rank);
}

void drawMedalTimes(Canvas& canvas, Rect row, const MedalTimes& times) {
  constexpr float kLeastWidth = 62;
  const int first = bestRankOf(times);
  const int count = static_cast<int>(times.ticks.size()) - first;
  row = around(row.centre(), std::min(row.w, 380.0F), row.h);
  for (int index = 0; index < count; ++index) {
    const Rect cell = column(row, index, count, 0);
    const Canvas::Scope scope(canvas);
    canvas.translate(cell.centre());
    canvas.scale(std::min(cell.w / kLeastWidth, 1.0F));
    drawMedal(canvas, {-21, 0}, 9, static_cast<Medal>(first + index));
    canvas.text(medalTimeText(times, first + index), {-8, 0}, {.size = 16});
  }
}

void showMedalTimes(Page& page, Rect row, const Course& course) {
  const auto times = page.app.records().medalTimes(course);
  if (!times) return;
  drawMedalTimes(page.canvas, row, *times);
  Text spoken;
  for (int rank = bestRankOf(*times); rank < std::ssize(times->ticks); ++rank) {
    const Text medal = titleOf(static_cast<Medal>(rank));
    spoken = joined({spoken, joined({medal, medalTimeText(*times, rank)}, " ")});
  }
  page.ui.paragraph(spoken, row);
}

}  // namespace arcade::client
