#include "client/view/screens/tour/tour_card.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/tour/tour_map.hpp"
#include "client/view/screens/tour/tour_screen.hpp"

namespace arcade::client {

void TourCard::show(Page& page, Rect rect, const GameInfo& game) {
  using namespace palette;
  AppState& app = page.app;
  const TourCourse& next = app.tour().nextToTry(game);
  if (!preview_ || preview_->course() != next.course) preview_.emplace(app, next.course, 0);
  const bool isNew = app.tour().isNewcomer();
  const Text action = isNew ? tr("Play") : tr("The tour");

  Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const Rect bar = takeBottom(inside, 54, 6);
  page.canvas.box(bar, {kGold.lighter(0.1F), kGold}, kControlRadius);
  drawFitted(page, action, bar.inset(4), {.size = 24, .color = kInk, .align = Align::Centre});
  const std::span<const TourCourse> courses = tourOf(game);
  const Rect strip = takeBottom(inside, 36, 2);
  for (const TourCourse& course : courses) {
    const Rect cell = column(strip, course.number - 1, static_cast<int>(courses.size()), 0);
    drawMedalPlace(page, cell.centre(), std::min(cell.w * 0.44F, 16.0F), course);
    if (&course == &next) page.canvas.ring(cell.centre(), std::min(cell.w / 2, 18.0F), 2, kWhite);
  }
  drawFitted(page, titleOf(next.course), takeBottom(inside, 32, 4),
             {.size = 22, .color = artOf(game).accent, .align = Align::Centre});
  if (inside.h > 40) {
    preview_->draw(page, inside.inset(3));
    page.canvas.outline(inside, artOf(game).accent, 10, 4.6F);
  }
  if (!pressable(page, rect, action, kId)) return;
  if (!isNew) return app.open<TourScreen>(app);
  // A player who is new to this device may have medals on the server.
  app.tour().loading() ? TourScreen::openByLink(app, &game) : app.solo().start(next.board());
}

}  // namespace arcade::client
