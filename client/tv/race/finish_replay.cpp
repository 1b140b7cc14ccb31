#include "client/tv/race/finish_replay.hpp"

#include "client/tv/race/pane_grid.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// The finish is first seen as it happens.
constexpr Micros kReplayDelay = 400ms;

bool isAnyAboutToFinish(const RaceView& race) {
  constexpr Milli kHomeStraight = px(900);
  const Milli line = race.lanes.front().after.finishLine();
  return std::any_of(race.standings.begin(), race.standings.end(), [&](const Standing& it) {
    const LaneView& lane = race.lanes[it.lane];
    return !lane.out && !lane.racer.bot && it.progress > line - kHomeStraight;
  });
}

Text verdictOf(const RaceView& race, const CloseFinish::Pair& pair) {
  const Text::Value name{"name", distinctName(race.lanes[pair.ahead.lane].racer, race.lanes)};
  const Text::Value other{"other", distinctName(race.lanes[pair.behind.lane].racer, race.lanes)};
  if (pair.gapTicks() == 0) return tr("{name} and {other} are level", {name, other});
  return tr("{name} beats {other} by {gap}", {name, other, {"gap", gapText(pair.gapTicks())}});
}

}  // namespace

void FinishReplay::follow(Page& page, const RaceView& race, bool mayBegin) {
  finish_.follow(race);
  if (!finish_.pair() || beganAt_) return;
  const Micros now = page.app.now();
  if (!foundAt_) foundAt_ = now;
  const bool over = !page.app.session()->midRace();
  if (!mayBegin || (!over && (now < *foundAt_ + kReplayDelay || isAnyAboutToFinish(race)))) return;
  beganAt_ = now;
  page.app.play(Sound::Climax);
  page.app.announce(verdictOf(race, *finish_.pair()));
}

void FinishReplay::show(Page& page, Rect area, const RaceView& race) {
  const float share = saturate(secondsIn(page.app.now() - *beganAt_) / secondsIn(kMotion));
  const RaceView past = finish_.viewAt(race, share);
  const float pace = static_cast<float>(CloseFinish::kRunUpTicks + finish_.pair()->gapTicks()) /
                     kTicksPerSecond / secondsIn(kMotion);
  const Ui::Parent group(page.ui, Role::Group, tr("Photo finish"), area);
  page.canvas.box(area.inset(-3), palette::kGold, 6);
  const TextStyle style{.size = 34, .color = palette::kInk, .align = Align::Centre};
  drawFitted(page, tr("Photo finish"), takeTop(area, 44, 0), style);
  showFitted(page, verdictOf(race, *finish_.pair()), takeBottom(area, 54, 0).inset(2), style);
  if (sharesPanes(race.course)) {
    shared_.draw(page, area, past, std::array{0, 1}, pace);
    return;
  }
  for (const int lane : {0, 1})
    boards_.at(lane).draw(page, column(area, lane, 2, kPaneGap), past, lane, {}, pace);
}

}  // namespace arcade::client
