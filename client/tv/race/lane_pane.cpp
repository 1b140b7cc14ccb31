#include "client/tv/race/lane_pane.hpp"

#include "client/tv/parts/sofa_text.hpp"
#include "client/tv/race/pack_camera.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/hud/battle/climax.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/podium.hpp"

namespace arcade::client {
namespace {

using namespace palette;

Stage stageIn(Rect picture, const GameInfo& game) {
  const GameArt& art = artOf(game);
  const Rect part{art.spareLeftPx, art.skyPx,
                  static_cast<float>(game.viewWidthPx) - art.spareLeftPx,
                  static_cast<float>(game.viewHeightPx) - art.skyPx};
  Stage stage = Stage::showing(
      part, around(picture.centre(), std::max(picture.w, 200.0F), std::max(picture.h, 200.0F)));
  stage.area = picture;
  // Players can see this screen too, so it shows no further ahead than their own.
  if (art.layout == GameArt::Layout::Scrolling)
    stage.origin.x = picture.right() - part.right() * stage.scale;
  return stage;
}

void drawCaption(Page& page, Rect bar, const RaceView& race, int lane) {
  Canvas& canvas = page.canvas;
  const LaneView& view = race.lanes[lane];
  canvas.fill(bar, colorOf(view.racer).darker(0.72F));
  if (bar.w < kLeastPane.x * 0.75F) return;
  const Standing* standing = race.standingOf(lane);
  drawPlace(canvas, takeLeft(bar, 42, 0).centre(), 16, standing->place);
  if (race.course.isBattle()) {
    drawLives(canvas, takeRight(bar, 80, 0).centre(), 20, standing->lives);
  } else if (const rally::Status* status = view.after.rallyStatus()) {
    const Rect room = takeRight(bar, bar.w * 0.28F, 0);
    Rect meter = around(room.centre(), room.w - 16, 14);
    canvas.box(meter, kNight.alpha(0.6F), 7);
    meter.w *= static_cast<float>(status->meter) / rally::Status::kFullMeter;
    const Color live = burnsHot(view.after) ? kHotFlame : kGold;
    canvas.box(meter, status->canBoost() || status->boosting ? live : kMuted, 7);
  }
  drawName(canvas, distinctName(view.racer, race.lanes), {bar.x, bar.centre().y},
           {.size = 26, .color = colorOf(view.racer).lighter(0.55F), .maxWidth = bar.w - 4});
}

void drawEnding(Page& page, Rect picture, const RaceView& race, int lane) {
  const LaneView& view = race.lanes[lane];
  const bool won = race.course.isBattle() && winnerOf(race) == lane;
  if (!view.out && !won) return;
  const Text ending = view.finished() ? clockTime(view.after.tick()) : tr("Out");
  page.canvas.fill(picture, kNight.alpha(0.5F));
  page.canvas.text(won ? tr("Winner!") : ending, picture.centre(),
                   {.size = 56,
                    .color = view.finished() || won ? kGold : kText,
                    .align = Align::Centre,
                    .maxWidth = std::max(picture.w, kLeastPane.x) - 20,
                    .shadow = true});
}

}  // namespace

void describeCourse(Page& page, Rect rect, const RaceView& race, int lane) {
  const Text name = distinctName(race.lanes[lane].racer, race.lanes);
  page.ui.describe({Role::Group, tr("The course of {name}", {{"name", name}}), rect});
}

std::vector<PieceMark> piecesOn(Page& page, const Course& course) {
  const msg::Room* room = roomBuildingOn(page.app, course);
  std::vector<PieceMark> marks = room != nullptr ? marksIn(*room) : std::vector<PieceMark>();
  for (PieceMark& mark : marks) mark.name = {};
  return marks;
}

std::vector<int> neighboursOf(const RaceView& race, int lane) {
  std::vector<int> lanes;
  for (std::size_t index = 1; index < race.standings.size(); ++index) {
    const int ahead = race.standings[index - 1].lane;
    const int behind = race.standings[index].lane;
    if (ahead == lane || behind == lane) lanes.push_back(ahead == lane ? behind : ahead);
  }
  return lanes;
}

Rect LanePane::draw(Page& page, Rect pane, const RaceView& race, int lane,
                    std::span<const int> rivals, float pace) {
  const GameInfo& game = *race.course.game;
  const GameArt& art = artOf(game);
  const LaneView& view = race.lanes[lane];
  const bool own = race.ownLane == lane;
  page.canvas.outline(pane.inset(-3), colorOf(view.racer), 6, 3.5F);
  const Canvas::Scope scope(page.canvas);
  page.canvas.clip(pane);
  Rect picture = pane;
  drawCaption(page, takeTop(picture, 38, 0), race, lane);
  if (picture.h <= 0) return picture;
  if (!view.followed) {
    page.canvas.fill(picture, kPanel);
    return picture;
  }
  std::vector<const LaneView*> ghosts;
  for (const int rival : rivals) {
    if (race.lanes[rival].followed) ghosts.push_back(&race.lanes[rival]);
  }
  Stage stage = stageIn(picture, game);
  const std::vector<PieceMark> pieces = piecesOn(page, race.course);
  stage.calm = page.calm;
  stage.pieces = pieces;
  if (own) stage = camera_.follow(stage, game, view, page.elapsedSeconds());
  for (const Sound sound : effects_.watch(view, art, page.elapsedSeconds() * pace)) {
    if (own) page.app.play(sound);
  }
  stage.draw(page.canvas, art, view, ghosts, page.seconds * pace, &effects_);
  drawEnding(page, picture, race, lane);
  if (race.course.isBattle() && picture.w >= kLeastPane.x * 0.75F) {
    // They are written for a phone.
    constexpr float kLarger = 1.2F;
    page.canvas.translate({picture.x, picture.y});
    page.canvas.scale(kLarger);
    calls_.show(page, {0, 0, picture.w / kLarger, picture.h / kLarger}, race, lane, own);
  }
  return picture;
}

}  // namespace arcade::client
