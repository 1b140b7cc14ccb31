#include "client/tv/race/big_race_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/join_panel.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/ui/podium.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr float kPanelGap = 8;

/// Boards stand side by side. Scrolling games are wide, so they share two rows.
Rect paneOf(Rect area, int index, int count, bool boards) {
  if (boards || count == 1) return column(area, index, count, kPanelGap);
  const int above = count / 2;
  return index < above
             ? column(line(area, 0, 2, kPanelGap), index, above, kPanelGap)
             : column(line(area, 1, 2, kPanelGap), index - above, count - above, kPanelGap);
}

Stage stageIn(Rect pane, const GameInfo& game) {
  const GameArt& art = artOf(game);
  const Rect part{art.spareLeftPx, art.skyPx,
                  static_cast<float>(game.viewWidthPx) - art.spareLeftPx,
                  static_cast<float>(game.viewHeightPx) - art.skyPx};
  Stage stage = Stage::showing(part, pane);
  // Players can see this screen too, so it shows no further ahead than their own.
  if (art.layout == GameArt::Layout::Scrolling)
    stage.origin.x = pane.right() - part.right() * stage.scale;
  return stage;
}

void drawCaption(Page& page, Rect bar, const RaceView& race, int lane) {
  Canvas& canvas = page.canvas;
  const LaneView& view = race.lanes[lane];
  const Standing* standing = race.standingOf(lane);
  canvas.fill(bar, colorOf(view.racer).darker(0.72F));
  drawPlace(canvas, takeLeft(bar, 46, 0).centre(), 16, standing->place);
  if (race.course.isBattle()) {
    drawLives(canvas, takeRight(bar, 84, 0).centre(), 20, standing->lives);
  } else if (const rally::Status* status = view.after.rallyStatus()) {
    Rect meter = around(takeRight(bar, 74, 0).centre(), 54, 12);
    canvas.box(meter, kNight.alpha(0.6F), 6);
    meter.w *= static_cast<float>(status->meter) / rally::Status::kFullMeter;
    canvas.box(meter, status->canBoost() || status->boosting ? kGold : kMuted, 6);
  }
  canvas.text(distinctName(view.racer, race.lanes), {bar.x, bar.centre().y},
              {.size = 26, .color = colorOf(view.racer).lighter(0.55F), .maxWidth = bar.w - 4});
}

void showPane(Page& page, Rect pane, const RaceView& race, int lane, Effects& effects,
              AttackCalls& calls) {
  const GameArt& art = artOf(*race.course.game);
  const LaneView& view = race.lanes[lane];
  page.ui.describe({Role::Group,
                    tr("The course of {name}", {{"name", distinctName(view.racer, race.lanes)}}),
                    pane});
  Rect picture = pane;
  drawCaption(page, takeTop(picture, 40, 0), race, lane);
  if (!view.followed) return page.canvas.fill(picture, kPanel);
  // Those next to them in the order, since that is whom they are racing.
  std::vector<const LaneView*> ghosts;
  for (std::size_t index = 1; index < race.standings.size(); ++index) {
    const int ahead = race.standings[index - 1].lane;
    const int behind = race.standings[index].lane;
    const LaneView& other = race.lanes[ahead == lane ? behind : ahead];
    if ((ahead == lane || behind == lane) && other.followed) ghosts.push_back(&other);
  }
  Stage stage = stageIn(picture, *race.course.game);
  stage.calm = page.calm;
  // Several lanes' sounds at once would only be noise.
  effects.watch(view, art, page.elapsedSeconds());
  stage.draw(page.canvas, art, view, ghosts, page.seconds, &effects);
  if (race.course.isBattle()) calls.show(page, picture, race, lane, false);
  const bool won = race.course.isBattle() && winnerOf(race) == lane;
  if (view.out || won) {
    const Text ending = view.finished() ? clockTime(view.after.tick()) : tr("Out");
    page.canvas.fill(picture, kNight.alpha(0.5F));
    page.canvas.text(won ? tr("Winner!") : ending, picture.centre(),
                     {.size = 56,
                      .color = view.finished() || won ? kGold : kText,
                      .align = Align::Centre,
                      .maxWidth = picture.w - 20,
                      .shadow = true});
  }
  page.canvas.outline(pane.inset(-2), colorOf(view.racer), 6, 3.5F);
}

void showHeader(Page& page, Rect rect, const RaceView& race) {
  const auto& cup = page.app.session()->room()->cup;
  const Rect title = takeTop(rect, 36, 0);
  showFittedHeading(page, titleOf(race.course), title,
                    {.size = 28, .color = artOf(*race.course.game).accent});
  const bool running = page.app.session()->midRace();
  if (cup && running) {
    showText(page, raceOfCupText(*cup), {rect.x + 2, rect.centre().y},
             {.size = 20, .color = kMuted});
  }
  if (race.course.isBattle() && running) {
    showText(page, leftText(race.leftCount()), {rect.right() - 70, rect.centre().y},
             {.size = 24, .color = kGold, .align = Align::Right});
  }
  const Text clock = wholeSeconds(static_cast<Tick>(std::max(race.clock, 0.0)));
  if (running)
    page.canvas.text(clock, {rect.right() - 4, rect.centre().y},
                     {.size = 24, .align = Align::Right});
}

/// Gives the last few of a battle the whole screen.
void dropLongOut(std::vector<int>& lanes, const RaceView& race) {
  std::erase_if(lanes, [&race](int lane) {
    const Standing& standing = *race.standingOf(lane);
    return standing.place > 2 && standing.outcome != Outcome::Playing &&
           race.clock > standing.ticks + 2 * Director::kLingerTicks;
  });
}

/// The panes' lanes, and then the leaders, who are the likeliest to get a pane next.
std::vector<int> lanesToFollow(const RaceView& race, std::vector<int> lanes) {
  for (const Standing& standing : race.standings) {
    if (lanes.size() < limits::kMaxFollowedLanes &&
        std::count(lanes.begin(), lanes.end(), standing.lane) == 0)
      lanes.push_back(standing.lane);
  }
  return lanes;
}

}  // namespace

void BigRaceScreen::show(Page& page) {
  RaceView race = page.app.session()->race()->view();
  race.standings = order_.follow(race);
  const bool boards = artOf(*race.course.game).layout == GameArt::Layout::Board;
  std::vector<int> lanes = director_.follow(race, boards ? kMostPanes - 1 : kMostPanes);
  if (race.course.isBattle()) dropLongOut(lanes, race);
  page.app.session()->follow(lanesToFollow(race, lanes));
  page.canvas.fill(page.area, {kNight, kInk});
  Rect panes = page.area.inset(12);
  Rect side = takeRight(panes, 270, 12);
  Rect foot = takeBottom(panes, 44, kPanelGap);
  showHeader(page, takeTop(side, 68, 4), race);
  showSmallJoinPanel(page, takeBottom(side, 72));
  if (race.course.isBattle() && race.lanes.size() > 12)
    showField(page, takeTop(side, 92, 6), race, {});
  order_.show(page, side, race, lanes);
  const auto count = static_cast<int>(lanes.size());
  for (int index = 0; index < count; ++index)
    showPane(page, paneOf(panes, index, count, boards), race, lanes[index], effects_.at(index),
             calls_.at(index));
  climax_.show(page, panes, race);
  if (const auto seconds = static_cast<float>(race.ticksSinceStart() / kTicksPerSecond);
      seconds < 0.5F)
    drawCount(page, panes.centre(), 240, seconds);
  playSound(page, race);

  if (button(page, takeRight(foot, 72), {tr("Room"), Tone::Quiet})) page.app.open<RoomSheet>();
  if (page.ui.take(Command::Back)) page.app.open<RoomSheet>();
  page.status = foot;
  drawReactions(page, foot);
}

void BigRaceScreen::playSound(Page& page, const RaceView& race) {
  voice_.follow(page, race.ticksSinceStart());
  const auto finished =
      std::count_if(race.standings.begin(), race.standings.end(),
                    [](const Standing& it) { return it.outcome == Outcome::Finished; });
  if (std::exchange(finished_, static_cast<int>(finished)) < finished) page.app.play(Sound::Finish);
  if (!race.course.game->isRally()) return;
  const bool heard = race.ticksSinceStart() >= 0 && page.app.session()->midRace();
  page.app.jukebox().ask(musicOf(race, race.standings.front().lane, heard));
}

}  // namespace arcade::client
