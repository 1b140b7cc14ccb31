#include "client/view/screens/runs/trial.hpp"

#include "client/view/hud/hud.hpp"
#include "client/view/hud/rally/pacer_card.hpp"
#include "client/view/screens/runs/point_sheet.hpp"
#include "client/view/screens/runs/practice_screen.hpp"

namespace arcade::client {
namespace {

void practiseAdvice(AppState& app, const Replay& own, Tick from, const Replay& better) {
  PracticePlan plan = PracticePlan::from(own, from);
  plan.ghost = better;
  plan.ghost->name = app.translator()(tr("Coach"));
  app.open<PracticeScreen>(app, plan);
}

}  // namespace

void Trial::show(Page& page, RaceView race, const Caption& caption, bool running) {
  const bool over = race.lanes.front().out;
  overFor_ = over ? overFor_ + page.elapsed : Micros{};
  if (!over) ghosts_.update(page.app);
  ghosts_.addTo(page.app, race);
  if (coach_) coach_->think();

  HudLayout layout(*course_.game, page.area, page.form, page.touch, page.touch ? 40 : 70,
                   page.app.settings().swapsPads);
  const bool hasCaption = layout.place != layout.caption;
  if (!hasCaption) page.ui.unseenHeading(trialTitleOf(course_));
  arena_.show(page, race, 0);
  rally_.show(page, race, 0, running && !over);
  if (page.touch) {
    const Rect button = layout.takeRetry(page.form);
    if (!showsFinish()) showRetryButton(page, button);
  }
  showReadings(page, layout, race, 0);
  if (retried_) {
    drawBareCountdown(page, layout, race, 0);
  } else {
    showCountdown(page, layout, race, 0, caption.stakes);
  }
  if (!race.pacers.empty()) showPacerCard(page, layout.place, race);
  if (hasCaption) {
    showRunCaption(page, layout.caption, caption.title, caption.practice);
  } else if (caption.practice) {
    showStatusPill(page, caption.title);
  }
}

void Trial::end(const Run& result, Worth worth) {
  finish_.emplace(course_, result, worth, ghosts_.bestTicks());
}

void Trial::coach(const Replay& run) { coach_.emplace(run, practiseAdvice); }

void Trial::review(AppState& app, const Replay& run) {
  if (finish_->worth() != Worth::Practice) app.tour().note(run, finish_->worth() == Worth::Ranked);
  if (!finish_->counts()) return;
  ghosts_.noteFinish(run);
  if (!course_.drawing) app.records().note(*course_.game, timelineOf(run).predict(run.ticks));
}

void Trial::restart(AppState& app) {
  if (finish_) finish_->mention(app);
  arena_ = {};
  rally_ = {};
  overFor_ = {};
  retried_ = true;
  finish_.reset();
  coach_.reset();
}

bool Trial::showsFinish() const {
  // Long enough to see the line go by, and for the thumbs to stop.
  constexpr std::chrono::milliseconds kPanelDelay{700};
  return finish_ && overFor_ > kPanelDelay;
}

TrialFinish::Choice Trial::takeChoice(Page& page, const TrialFinish::Extras& extras) {
  using Choice = TrialFinish::Choice;
  if (page.ui.take(Command::Restart)) return Choice::Retry;
  if (page.ui.take(Command::Practise)) return Choice::Practise;
  if (!showsFinish()) return Choice::None;
  const Choice choice = finish_->show(page, coach_ ? &*coach_ : nullptr, extras);
  return page.ui.take(Command::Back) ? Choice::Leave : choice;
}

void Trial::practise(AppState& app, const Replay& latest, std::optional<Tick> fromTick,
                     int speedPercent) const {
  app.open<PointSheet>(latest, ghosts_.bestRun(), fromTick, speedPercent);
}

}  // namespace arcade::client
