#include "client/view/screens/room/trial_screen.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/screens/room/race_screen.hpp"
#include "client/view/screens/sheets/options_sheet.hpp"
#include "client/view/screens/tour/tour_screen.hpp"
#include "client/view/ui/dialog.hpp"

namespace arcade::client {
namespace {

const msg::Results::Standing* ownResult(const Session& session) {
  return session.results() ? ownStanding(session) : nullptr;
}

Text leaveLabelOf(const Course& course) {
  return findTourCourse(course.id()) != nullptr ? tr("The tour") : tr("Back");
}

bool endsAs(const Replay& run, const Lane& lane) {
  return run.ticks == lane.tick() &&
         (run.outcome == Outcome::Finished) == (lane.run().outcome == Outcome::Finished);
}

/// The first moment of the countdown that a retry brings.
RaceView startOf(const LiveRace& race) {
  const Racer& racer = race.start().lanes.front();
  const double clock = 1 - ticksIn(limits::kRetryCountdown);
  return {.course = race.course(),
          .clock = clock,
          .lanes = {viewOf(racer, LaneTimeline(race.startLane().withAssist(racer.assist)), clock)},
          .ownLane = 0};
}

}  // namespace

bool TrialScreen::applies(AppState& app) {
  if (!app.solo().isOn() || app.session()->pause() != nullptr) return false;
  const std::optional<LiveRace>& race = app.session()->race();
  return race && race->own() && race->start().lanes.size() == 1 && !race->start().buildOff &&
         race->course().mode == Mode::Rally &&
         (race->course().drawing || race->start().course == CourseKind::Daily);
}

TrialScreen::TrialScreen(AppState& app)
    : code_(app.session()->room()->code),
      race_(app.session()->race()->start().race),
      trial_(app, app.session()->race()->course()),
      inputs_(app.session()->race()->startLane()) {}

Text TrialScreen::title(AppState& app) const {
  Text state = app.session()->race()->countingDown() || retriedAt_ ? tr("Countdown") : tr("Racing");
  if (trial_.showsFinish()) state = tr("Results");
  return joined({trialTitleOf(trial_.course()), state}, " - ");
}

bool TrialScreen::stillApplies(AppState& app) {
  return isInRoom(app, code_) && applies(app) && app.session()->race()->course() == trial_.course();
}

bool TrialScreen::mustBeSeen(AppState& app) const {
  const LiveRace& race = *app.session()->race();
  return race.countingDown() && race.start().resumeTick > 0;
}

bool TrialScreen::play(Page& page, const InputFrame& input) {
  followRace(page.app);
  Session& session = *page.app.session();
  const LiveRace& race = *session.race();
  if (retriedAt_) return true;
  if (menuOpen_ || unsettledEnd_ || race.own()->present().over()) return false;
  session.play(pad_.read(page, input, *race.course().game, race.ticksSinceStart()));
  for (const Input& made : race.own()->unstepped()) inputs_.add(made);
  return true;
}

void TrialScreen::followRace(AppState& app) {
  // The server may have refused it, and has then said why.
  constexpr std::chrono::seconds kLongestWait{3};
  if (retriedAt_ && app.now() - *retriedAt_ > kLongestWait) retriedAt_.reset();
  const LiveRace& race = *app.session()->race();
  if (std::exchange(race_, race.start().race) == race.start().race) return;
  if (!std::exchange(retriedAt_, std::nullopt)) trial_.restart(app);
  pad_ = {};
  inputs_ = LaneTimeline(race.startLane());
  stored_.load(nullptr);
  needsStored_ = false;
  rankCard_ = {};
  unsettledEnd_.reset();
}

Replay TrialScreen::runSoFar(const LiveRace& race) const {
  const Lane& lane = race.own()->present();
  Replay run{.course = race.course(),
             .inputs = {inputs_.pending().begin(), inputs_.pending().end()},
             .assist = lane.run().assist};
  run.endAs(timelineOf(run).predict(lane.tick()));
  std::erase_if(run.inputs, [&run](const Input& input) { return input.tick > run.ticks; });
  return run;
}

void TrialScreen::followEnd(AppState& app, const Lane& lane) {
  const Session& session = *app.session();
  if (unsettledEnd_ && unsettledEnd_->lanes.front().after.tick() != lane.tick()) return;
  if (std::exchange(unsettledEnd_, std::nullopt) || !trial_.ended()) {
    trial_.end(lane.run(), session.race()->start().stored ? Worth::Ranked : Worth::Unranked);
    const Replay run = runSoFar(*session.race());
    needsStored_ = !endsAs(run, lane);
    if (!needsStored_) trial_.review(app, run);
  }
  const auto* own = ownResult(session);
  if (own == nullptr || !own->replay) return;
  if (std::exchange(needsStored_, false))
    stored_.load(app.account().download(replayPath(*own->replay)));
  if (!stored_.update() || stored_.value() == nullptr) return;
  trial_.review(app, *stored_.value());
  trial_.coach(*stored_.value());
}

void TrialScreen::endUnsettled(AppState& app) {
  const LiveRace& race = *app.session()->race();
  const Lane& lane = race.own()->present();
  if (retriedAt_ || trial_.ended() || !lane.over()) return;
  trial_.end(lane.run(), Worth::Unranked);
  if (Replay run = runSoFar(race); endsAs(run, lane)) {
    trial_.review(app, run);
  } else {
    // A late input has changed the run, so its time is kept without a ghost.
    run.inputs.clear();
    run.endAs(lane);
    app.tour().note(run, false);
  }
  unsettledEnd_ = race.view();
}

void TrialScreen::show(Page& page) {
  AppState& app = page.app;
  const Session& session = *app.session();
  const LiveRace& race = *session.race();
  if (const Lane& lane = race.own()->present();
      lane.over() && !retriedAt_ && !trial_.coaches() && !trial_.ended()) {
    if (const Replay run = runSoFar(race); endsAs(run, lane)) trial_.coach(run);
  }
  const auto* own = ownResult(session);
  // Whoever reconnects after the race is told its results, but not their lane.
  const bool agrees = own != nullptr && own->ticks == race.own()->present().tick();
  if (const Lane& lane = agrees ? race.own()->present() : race.own()->settled();
      !retriedAt_ && lane.over())
    followEnd(app, lane);
  if (app.isCutOff()) endUnsettled(app);
  trial_.show(page, retriedAt_ ? startOf(race) : unsettledEnd_.value_or(race.view()),
              {trialTitleOf(trial_.course()), stakesOf(session)});

  TrialFinish::Extras extras{.leaveLabel = leaveLabelOf(trial_.course())};
  if (!unsettledEnd_) extras.showRank = [&](Rect& area) { rankCard_.show(page, area, own); };
  if (own != nullptr) extras.replay = own->replay;
  switch (trial_.takeChoice(page, extras)) {
    case TrialFinish::Choice::Retry:
      return retry(app);
    case TrialFinish::Choice::Practise:
      return practise(app);
    case TrialFinish::Choice::Leave:
      return leave(app);
    case TrialFinish::Choice::None:
      break;
  }
  if (page.ui.take(Command::Back)) menuOpen_ = !menuOpen_;
  menuOpen_ = menuOpen_ && !trial_.showsFinish();
  if (menuOpen_) showMenu(page);
}

void TrialScreen::retry(AppState& app) {
  menuOpen_ = false;
  endUnsettled(app);
  if (app.isCutOff()) return playOnDevice(app, trial_.course());
  if (retriedAt_) return;
  app.session()->request(msg::Retry{});
  retriedAt_ = app.now();
  unsettledEnd_.reset();
  trial_.restart(app);
}

void TrialScreen::practise(AppState& app) {
  Session& session = *app.session();
  menuOpen_ = false;
  if (retriedAt_) return;
  // Otherwise the run would go on unattended, and be ranked.
  if (!session.race()->own()->present().over()) session.request(msg::StopRace{});
  trial_.practise(app, runSoFar(*session.race()));
}

void TrialScreen::leave(AppState& app) {
  endUnsettled(app);
  app.leaveRoom();
  if (findTourCourse(trial_.course().id()) != nullptr) app.open<TourScreen>(app);
}

void TrialScreen::showMenu(Page& page) {
  AppState& app = page.app;
  Dialog dialog(page, tr("The race goes on"));
  page.ui.suggestFocus("Back to the race");
  const auto [back, again, practises, options, leaves] =
      showButtons(page, dialog.area(), Edge::Top,
                  {{.label = tr("Back to the race"), .tone = Tone::Primary, .wide = true},
                   {tr("Try again")},
                   {tr("Practise")},
                   {tr("Options")},
                   {.label = leaveLabelOf(trial_.course()), .tone = Tone::Plain, .wide = true}});
  menuOpen_ = !back;
  if (again) retry(app);
  if (practises) practise(app);
  if (options) app.open<OptionsSheet>();
  if (leaves) leave(app);
}

}  // namespace arcade::client
