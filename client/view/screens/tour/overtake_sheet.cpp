#include "client/view/screens/tour/overtake_sheet.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"

namespace arcade::client {

void OvertakeSheet::openIfDue(AppState& app, const Screen& over) {
  if (app.inRoom() || app.connector().entering() || app.navigator().top() != &over) return;
  auto overtakes = app.tour().takeOvertakes();
  if (!overtakes.empty()) app.open<OvertakeSheet>(std::move(overtakes));
}

void OvertakeSheet::show(Page& page) {
  const TourProgress::Overtake& first = overtakes_.front();
  const Course& course = first.course->course;
  const auto others = std::ssize(overtakes_) - 1;
  drawBackdrop(page, artOf(*course.game).accent);
  Dialog dialog(page, passedText(first.by),
                tr("On {course}, they are {gap} ahead.",
                   {{"course", titleOf(course)}, {"gap", gapText(first.leadTicks)}}));
  if (others > 0)
    showLines(page, dialog.area(), Edge::Top,
              trn("The map marks {count} more course to win back.",
                  "The map marks {count} more courses to win back.", others),
              {.size = 16, .color = palette::kMuted, .align = Align::Centre});
  page.ui.suggestFocus("Race their ghost");
  const auto [race, back] = showButtons(
      page, dialog.area(), Edge::Top,
      {{.label = tr("Race their ghost"), .tone = Tone::Primary, .wide = true}, {tr("Not now")}});
  closeIf(page, back);
  if (race) page.app.solo().start(first.course->board(), first.by.replay);
}

}  // namespace arcade::client
