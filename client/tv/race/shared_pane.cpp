#include "client/tv/race/shared_pane.hpp"

#include "client/tv/race/director.hpp"
#include "client/tv/race/lane_pane.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

/// More would hide each other, and the course.
constexpr std::size_t kMostInPane = 12;
constexpr float kCutFadeSeconds = 0.35F;

Vec placeIn(const PackCamera::Shot& shot, const RaceView& race, int lane) {
  const GameArt& art = artOf(*race.course.game);
  return shot.stage.toScreen(art.toView(race.lanes[shot.focus], race.lanes[lane].position()) +
                             art.labelOffset + Vec{0, 10});
}

/// Those whom the pane is about, then other people, and then bots.
std::vector<int> lanesSeen(const PackCamera::Shot& shot, const RaceView& race,
                           std::span<const int> lanes) {
  std::vector<int> seen;
  const auto add = [&](int lane) {
    const float x = placeIn(shot, race, lane).x;
    const Rect pane = shot.stage.area.inset(-12);
    if (race.lanes[lane].followed && x > pane.x && x < pane.right() && seen.size() < kMostInPane &&
        !hasLane(seen, lane))
      seen.push_back(lane);
  };
  std::for_each(lanes.begin(), lanes.end(), add);
  for (const bool bots : {false, true}) {
    for (int lane = 0; lane < std::ssize(race.lanes); ++lane) {
      const LaneView& view = race.lanes[lane];
      // Those who are done would pile up on the line.
      const bool done = view.out && race.clock > view.after.tick() + 2 * Director::kLingerTicks;
      if (view.racer.bot == bots && !done) add(lane);
    }
  }
  return seen;
}

}  // namespace

std::vector<int> SharedPane::draw(Page& page, Rect pane, const RaceView& race,
                                  std::span<const int> lanes, float pace) {
  const float elapsedSeconds = secondsIn(std::min(page.elapsed, kLongestStep));
  PackCamera::Shot shot = camera_.follow(pane, race, lanes, elapsedSeconds);
  shot.stage.calm = page.calm;
  shot.stage.solid = true;
  const std::vector<PieceMark> pieces = piecesOn(page, race.course);
  shot.stage.pieces = pieces;
  const std::vector<int> seen = lanesSeen(shot, race, lanes);
  std::vector<const LaneView*> others;
  std::vector<NameTags::Tag> tags;
  for (const int lane : seen) {
    const LaneView& view = race.lanes[lane];
    // The most important are drawn last, and so on top.
    if (lane != shot.focus) others.insert(others.begin(), &view);
    tags.push_back({lane, distinctName(view.racer, race.lanes), colorOf(view.racer),
                    placeIn(shot, race, lane)});
  }
  shot.stage.draw(page.canvas, artOf(*race.course.game), race.lanes[shot.focus], others,
                  page.seconds * pace);

  const Canvas::Scope scope(page.canvas);
  page.canvas.clip(pane);
  drawEffects(page, shot, race, lanes, pace);
  sinceCutSeconds_ = shot.cut ? 0 : sinceCutSeconds_ + elapsedSeconds;
  if (sinceCutSeconds_ < kCutFadeSeconds)
    page.canvas.fill(pane, palette::kNight.alpha(0.6F * (1 - sinceCutSeconds_ / kCutFadeSeconds)));
  if (pane.w >= kLeastPane.x && pane.h >= kLeastPane.y)
    tags_.draw(page.canvas, pane.inset(5), tags, elapsedSeconds);
  return seen;
}

void SharedPane::drawEffects(Page& page, const PackCamera::Shot& shot, const RaceView& race,
                             std::span<const int> lanes, float pace) {
  const GameArt& art = artOf(*race.course.game);
  std::erase_if(effects_, [&](const auto& entry) { return !hasLane(lanes, entry.first); });
  for (const int lane : lanes) {
    const LaneView& view = race.lanes[lane];
    // Several lanes' sounds at once would only be noise.
    effects_[lane].watch(view, art, page.elapsedSeconds() * pace);
    const Canvas::Scope scope(page.canvas);
    page.canvas.translate(
        shot.stage.toScreen(art.toView(race.lanes[shot.focus], {}) - art.toView(view, {})));
    page.canvas.scale(shot.stage.scale);
    effects_[lane].draw(page.canvas, art, view);
  }
}

}  // namespace arcade::client
