#include "client/view/screens/runs/replay_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/sharing.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showCaption(Page& page, Rect box, const Replay& replay, Text runner) {
  if (runner.empty()) runner = replay.name.empty() ? tr("Replay") : nameText(replay.name);
  page.canvas.box(box, kNight.alpha(0.62F), 14);
  showFittedHeading(page, joined({runner, assistText(replay.assist)}, " · "),
                    {box.x + 14, box.y + 6, box.w - 28, 28}, {.size = 19});
  showFitted(page,
             joined({titleOf(replay.course),
                     resultText(replay.course.mode, replay.score, replay.ticks, replay.outcome)},
                    " · "),
             {box.x + 14, box.y + 34, box.w - 50, 24}, {.size = 14, .color = kMuted.lighter(0.3F)});
  // It has been played again, and gave that result.
  drawTick(page.canvas, {box.right() - 20, box.y + 45}, 9);
}

}  // namespace

void raceStoredRun(AppState& app, const std::string& replayId) {
  if (app.inRoom() && !app.session()->mayChoose()) {
    return app.open<ReplaySheet>(app, replayId, ReplaySheet::Then::Practise);
  }
  app.connector().ask(msg::RaceGhost{replayId, limits::kMaxSeats});
  app.navigator().closeAll();
}

ReplaySheet::ReplaySheet(AppState& app, const std::string& replayId, Then then) : then_(then) {
  stored_.load(app.account().download(replayPath(replayId)));
}

void ReplaySheet::awaitReplay(Page& page) {
  stored_.update();
  showEmptyPanel(page, showSheet(page, tr("Replay")).side(),
                 stored_.problem() ? stored_.problem()->text : tr("Loading…"));
  if (stored_.value() == nullptr) return;
  playback_.emplace(*stored_.value());
  if (const Course& course = stored_.value()->course; course.drawing)
    page.app.courses().fetch(course.id());
  page.ui.reset();
  if (then_ == Then::Watch) return;
  page.app.open<PracticeScreen>(page.app, PracticePlan::against(playback_->replay()));
  page.app.navigator().goBack();
}

void ReplaySheet::show(Page& page) {
  if (!playback_) return awaitReplay(page);
  Page above = transport_.advance(page, playback_->replay().ticks);
  playback_->seek(transport_.clock());
  if (transport_.takeJump()) arena_ = {};
  const Replay& replay = playback_->replay();
  RaceView race{.course = replay.course,
                .clock = playback_->clock(),
                .lanes = {playback_->view({.name = replay.name})}};
  playback_->addAttacks(race.attacks, 0);
  arena_.show(above, race, 0);
  rally_.show(above, race, 0, !transport_.paused());
  // The bar stands in for the menu button.
  const HudLayout layout(*replay.course.game, above.area, page.form, false, 64);
  showReadings(page, layout, race, 0);
  showCaption(page, layout.caption, replay, runner_);
  const Course& course = replay.course;
  const bool own = makesGhost(page.app) && replay.player == page.app.account().id();
  const auto [races, shares] =
      transport_.show(page, {course.isBattle() ? tr("Practise") : tr("Race it")},
                      {.label = challengeLabel(course.mode), .shown = own && !course.isBattle()});
  if (races || page.ui.take(Command::Practise)) challenge(page.app);
  if (shares)
    shareChallenge(page.app, replay.id, titleOf(course),
                   resultText(course.mode, replay.score, replay.ticks, replay.outcome));
}

bool ReplaySheet::makesGhost(AppState& app) const {
  const Replay* replay = stored_.value();
  // The server has no course to race on for a round of a build-off.
  return replay != nullptr && !replay->id.empty() &&
         app.courses().problemWith(replay->course.id()) == nullptr;
}

void ReplaySheet::challenge(AppState& app) {
  const Replay& replay = playback_->replay();
  // A battle's run depends on its rivals, so it makes no ghost.
  if (replay.course.isBattle()) return app.open<PracticeScreen>(app, PracticePlan{replay.course});
  // On a drawn course that has a board, a run against a ghost is ranked like any other.
  const bool isFree = !app.inRoom() || app.solo().isOn();
  if (stored_.value() != nullptr && isFree && replay.course.drawing &&
      app.records().medalTimes(replay.course))
    return app.solo().start(BoardId::of(replay.course), replay.id);
  if (makesGhost(app)) return raceStoredRun(app, replay.id);
  app.open<PracticeScreen>(app, PracticePlan::against(replay));
}

}  // namespace arcade::client
