#include "client/view/screens/coach/coach_panel.hpp"

#include "client/view/screens/coach/advice_text.hpp"

namespace arcade::client {
namespace {

bool showMoment(Page& page, Rect box, const coach::Advice& advice, int index) {
  const Text tip = tipText(advice);
  const Text saving = savingText(advice);
  page.canvas.box(box, palette::kRaised, kControlRadius);
  Rect words{box.x + 10, box.y + 3, box.w - 14, box.h - 6};
  const Vec play = takeRight(words, 24, 2).centre();
  page.canvas.polygon({play + Vec{-6, -8}, play + Vec{7, 0}, play + Vec{-6, 8}}, palette::kGold);
  drawFitted(page, saving, takeBottom(words, words.h * 0.4F, 0),
             {.size = 13, .color = palette::kGold});
  drawFitted(page, tip, words, {.size = 16});
  return pressable(page, box, joined({tip, saving}, " · "), "moment " + std::to_string(index + 1));
}

}  // namespace

CoachPanel::CoachPanel(Replay run, Practise practise)
    : run_(std::move(run)),
      practise_(practise),
      analysis_(Lane(run_.course).withAssist(run_.assist), run_.inputs, run_.ticks) {}

void CoachPanel::show(Page& page, Rect box) const {
  const Ui::Parent group(page.ui, Role::Group, tr("Coach"), box);
  const std::span<const coach::Advice> advice = analysis_.advice();
  if (!analysis_.done() || advice.empty()) {
    return showFitted(page,
                      analysis_.done() ? tr("The coach found no faster line")
                                       : tr("The coach is watching your run…"),
                      box, {.size = 15, .color = palette::kMuted, .align = Align::Centre});
  }
  const auto count = static_cast<int>(advice.size());
  const bool low = box.h < kHeight * 0.75F;
  for (int index = 0; index < count; ++index) {
    const Rect place = low ? column(box, index, count, 6) : line(box, index, coach::kMostAdvice, 6);
    if (showMoment(page, place, advice[index], index))
      page.app.open<MomentScreen>(run_, advice[index], practise_);
  }
}

}  // namespace arcade::client
