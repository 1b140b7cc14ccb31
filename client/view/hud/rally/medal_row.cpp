#include "client/view/hud/rally/medal_row.hpp"

#include "client/view/draw/scenery.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

constexpr std::array kNames{translatable("Champion"), translatable("Gold"), translatable("Silver"),
                            translatable("Bronze")};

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

void drawMedalTimes(Canvas& canvas, Rect row, const MedalTimes& times) {
  row = around(row.centre(), std::min(row.w, 380.0F), row.h);
  for (int rank = 1; rank < std::ssize(times.ticks); ++rank) {
    const Vec at = column(row, rank - 1, 3, 0).centre();
    drawMedal(canvas, at - Vec{21, 0}, 9, static_cast<Medal>(rank));
    canvas.text(wholeSeconds(times.ticks.at(rank)), at - Vec{8, 0}, {.size = 16});
  }
}

void showMedalTimes(Page& page, Rect row, const Course& course) {
  const auto times = page.app.records().medalTimes(course);
  if (!times) return;
  drawMedalTimes(page.canvas, row, *times);
  Text spoken;
  for (std::size_t rank = 1; rank < times->ticks.size(); ++rank)
    spoken = joined({spoken, joined({kNames.at(rank), wholeSeconds(times->ticks.at(rank))}, " ")});
  page.ui.paragraph(spoken, row);
}

}  // namespace arcade::client
