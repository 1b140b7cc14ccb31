#include "client/view/screens/tour/tour_screen.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/runs/boards_sheet.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/screens/tour/overtake_sheet.hpp"
#include "client/view/screens/tour/tour_map.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Bronze first. Those that the player has are ticked, and the next is lit.
void showMedalLadder(Page& page, Rect row, const TourCourse& course) {
  const Medal own = page.app.tour().medalOn(course);
  const int count = pointsFor(Medal::Champion);
  for (Medal medal = Medal::Bronze; medal != Medal::None; medal = medalAfter(medal)) {
    Rect cell = column(row, pointsFor(medal) - 1, count, 4);
    const bool isNext = medal == medalAfter(own);
    const Text time = clockTime(course.medals.times.of(medal));
    const Text spoken = labelled(titleOf(medal), time);
    page.ui.paragraph(isNext ? labelled(tr("To beat"), spoken) : spoken, cell);
    page.canvas.box(cell, isNext ? kRaised : kPanel.alpha(0.94F), 10);
    if (isNext) page.canvas.outline(cell, kGold, 10, 2);
    cell = cell.inset(4);
    const Vec at = takeLeft(cell, 24, 2).centre();
    drawMedal(page.canvas, at, 10, medal);
    if (own <= medal) drawTick(page.canvas, at + Vec{7, 9}, 6.5F);
    drawFitted(page, time, cell,
               {.size = 16, .color = isNext ? kGold : kText, .align = Align::Centre});
  }
}

void showBest(Page& page, Rect rect, const TourCourse& course) {
  const auto best = page.app.tour().bestOn(course);
  Text rival;
  if (best && best->friendAhead)
    rival = tr("Next friend: {result}, {name}", {{"result", clockTime(best->friendAhead->ticks)},
                                                 {"name", shownName(*best->friendAhead)}});
  showFitted(page, joined({bestText(best), rival}, " · "), rect,
             {.size = 16, .align = Align::Centre});
}

const TourCourse* firstShown(AppState& app, const GameInfo* game) {
  const auto inRoom = app.inRoom() ? app.session()->room()->courseId : std::nullopt;
  const TourCourse* course = inRoom ? findTourCourse(*inRoom) : nullptr;
  if (game == nullptr) game = app.chosenBoard().game;
  return course != nullptr && course->course.game->id == game->id ? course
                                                                  : &app.tour().nextToTry(*game);
}

}  // namespace

TourScreen::TourScreen(AppState& app, const GameInfo* game, CoursePick pick)
    : course_(firstShown(app, game)),
      pick_(std::move(pick)),
      points_(app.tour().points()),
      awaitsMedals_(app.tour().loading()) {
  if (!awaitsMedals_) app.tour().refresh();
}

void TourScreen::openByLink(AppState& app, const GameInfo* game) {
  auto screen = std::make_unique<TourScreen>(app, game);
  screen->awaitsMedals_ = screen->leadsNewcomerIn_ = true;
  app.navigator().open(std::move(screen));
}

void TourScreen::show(Page& page) {
  AppState& app = page.app;
  // As after a run with no server, which has this screen under it.
  if (std::exchange(points_, app.tour().points()) != app.tour().points()) awaitsMedals_ = true;
  if (awaitsMedals_ && !app.tour().loading()) {
    awaitsMedals_ = false;
    course_ = &app.tour().nextToTry(*course_->course.game);
    page.ui.focus(course_->id());
    if (std::exchange(leadsNewcomerIn_, false) && app.tour().isNewcomer()) go(app);
  }
  const GameInfo& game = *course_->course.game;
  page.ui.suggestFocus(course_->id());
  Panes panes = showSheet(page, name(), artOf(game).accent);
  showGames(page, panes.side());
  showActions(page, panes.side());
  showBest(page, take(panes.side(), Edge::Bottom, 28 * page.textScale), *course_);
  showMedalLadder(page, take(panes.side(), Edge::Bottom, 40), *course_);
  const auto most = std::ssize(tourOf(game)) * pointsFor(Medal::Champion);
  card_.show(page, page.upright() ? take(panes.side(), Edge::Bottom, 76) : panes.side(),
             course_->board(),
             joined({gradeTitle(course_->grade()),
                     trn("{points} of {count} point", "{points} of {count} points", most,
                         {{"points", app.tour().points(course_->course.game)}})},
                    " · "));

  if (const TourCourse* pressed = showTourMap(page, panes.main(), *course_)) {
    awaitsMedals_ = false;
    if (std::exchange(course_, pressed) == pressed) go(app);
  }
  OvertakeSheet::openIfDue(app, *this);
}

void TourScreen::showGames(Page& page, Rect& area) {
  if (const GameInfo* game = showGameTabs(page, area, *course_->course.game)) {
    course_ = &page.app.tour().nextToTry(*game);
    if (!page.app.inRoom()) page.app.settings().game = game->id;
  }
}

void TourScreen::showActions(Page& page, Rect& area) {
  AppState& app = page.app;
  const auto [board, practise, watch, remix, shelf, goes] =
      showButtons(page, area, Edge::Bottom,
                  {{tr("Scores")},
                   {tr("Practise")},
                   {.label = tr("Champion"), .name = tr("Watch the champion")},
                   // Translators: Opens a copy of a course in the editor.
                   {.label = tr("Remix"), .shown = !app.inRoom()},
                   {.label = ShelfSheet::kName, .shown = pick_ && ShelfSheet::hasCourses(app)},
                   {.label = picksCourse(app, pick_) ? tr("Choose") : tr("Play"),
                    .tone = Tone::Primary,
                    .wide = page.form != Form::Sideways}});
  if (board) app.open<BoardsSheet>(course_->board());
  if (practise) app.open<PracticeScreen>(app, PracticePlan{course_->course, CourseKind::Drawn});
  if (watch) watchChampion(app, *course_);
  if (remix) app.platform().openEditor(app, course_->id());
  if (goes) go(app);
  if (!shelf) return;
  app.navigator().goBack();
  app.open<ShelfSheet>(app, pick_);
}

void playOnDevice(AppState& app, const Course& course) {
  app.navigator().closeAll();
  const bool onTour = findTourCourse(course.id()) != nullptr;
  app.notify(onTour || !course.drawing
                 ? tr("No server answers, so your medals stay on this device.")
                 : tr("This run is not ranked."));
  if (onTour) app.open<TourScreen>(app, course.game);
  app.open<PracticeScreen>(
      app, PracticePlan{.course = course, .kind = trialBoardOf(course).course, .standsIn = true});
  if (app.inRoom()) app.leaveRoom();
}

void watchChampion(AppState& app, const TourCourse& course) {
  const Text name = titleOf(Medal::Champion);
  if (course.hasRunFor(Medal::Champion))
    return app.open<ReplaySheet>(course.runFor(Medal::Champion), name);
  app.open<ReplaySheet>(app.account().download(courseRunPath(course.id(), "champion")), name);
}

}  // namespace arcade::client
