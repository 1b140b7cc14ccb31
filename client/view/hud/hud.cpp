#include "client/view/hud/hud.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/hints.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/rows_that_fit.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr Color kShade = kNight.alpha(0.62F);
constexpr float kRowPitch = 28;

/// How many rows of standings fit without covering a part of the game that matters.
int standingRowsFor(const Page& page, const GameInfo& game) {
  const bool board = artOf(game).layout == GameArt::Layout::Board;
  if (game.isRally()) return 6;
  if (page.upright() && board) return 3;
  return page.compact() && !board ? 4 : 8;
}

void showMenuButton(Page& page, Rect rect) {
  // The input router handles its presses, before the game can take them.
  page.ui.describe({.role = Role::Button, .label = tr("Menu"), .rect = rect, .id = kMenuButton});
  page.canvas.box(rect, kShade, 14);
  for (const float offset : {-8.0F, 0.0F, 8.0F}) {
    page.canvas.box(around(rect.centre() + Vec{0, offset}, 22, 3.5F), kText, 2);
  }
}

float progressOf(const RaceView& race, float xPx) {
  return saturate(xPx / pixels(race.lanes.front().after.finishLine()));
}

/// Empty unless the race's time limit is near, and a person is still racing.
std::optional<int> secondsLeftIn(const RaceView& race) {
  const double ticksLeft = race.limitTick.value_or(kMaxRunTicks) - race.clock;
  const bool hurriesSomeone =
      std::any_of(race.lanes.begin(), race.lanes.end(),
                  [](const LaneView& it) { return !it.racer.bot && !it.out; });
  if (!hurriesSomeone || ticksLeft < 0 || ticksLeft > infoOf(race.course.mode).stragglerTicks)
    return std::nullopt;
  return static_cast<int>(std::ceil(ticksLeft / kTicksPerSecond));
}

/// With `secondsLeft`, that stands in for the label.
void showScore(Page& page, Rect box, const RaceView& race, const LaneView& focus,
               std::optional<int> secondsLeft) {
  const Run& run = focus.after.run();
  const bool timed = infoOf(run.mode).rankedBy != RankedBy::Score;
  const Text label =
      secondsLeft ? tr("{seconds} s left", {{"seconds", *secondsLeft}}) : resultLabel(run.mode);
  page.ui.describe({Role::Group, label, box});
  page.canvas.box(box, kShade, 16);
  page.canvas.text(
      label, {box.x + 16, box.y + 16},
      {.size = secondsLeft ? 16.0F : 13.0F, .color = (secondsLeft ? kBad : kMuted).lighter(0.3F)});
  page.canvas.text(timed ? clockTime(race.clock < 0 ? 0 : run.tick) : number(run.score),
                   {box.x + 16, box.y + 42}, {.size = 31, .color = kGold, .maxWidth = box.w - 28});
}

void showProgress(Page& page, Rect box, const RaceView& race, const LaneView& focus) {
  Canvas& canvas = page.canvas;
  page.ui.describe({Role::Group, tr("Progress"), box});
  const Rect bar{box.x + 26, box.centre().y + 3, box.w - 60, 9};
  canvas.box(box, kShade, 16);
  canvas.box(bar, kWhite.alpha(0.22F), 5);
  canvas.box({bar.x, bar.y, bar.w * progressOf(race, focus.progressPx()), bar.h},
             colorOf(focus.racer), 5);
  for (int row = 0; row < 4; ++row) {
    for (int cell = 0; cell < 3; ++cell) {
      canvas.fill({bar.right() + 6 * static_cast<float>(cell),
                   bar.y - 15 + 6 * static_cast<float>(row), 6, 6},
                  (row + cell) % 2 == 0 ? kWhite : kInk);
    }
  }
  const auto marker = [&](const LaneView& lane, float size) {
    drawCritter(canvas, lane.racer, {bar.x + bar.w * progressOf(race, lane.progressPx()), bar.y},
                size, {.seconds = page.seconds});
  };
  for (const Standing& standing : race.standings) {
    const LaneView& lane = race.lanes[standing.lane];
    const float x = bar.x + bar.w * progressOf(race, pixels(standing.progress));
    if (!lane.followed) canvas.fill({x - 1, bar.y - 2, 2, bar.h + 4}, colorOf(lane.racer));
  }
  for (const LaneView& lane : race.lanes) {
    if (lane.followed) marker(lane, 17);
  }
  for (const PacerView& pacer : race.pacers) marker(pacer.lane, 15);
  marker(focus, 24);
}

void showTimeLeft(Page& page, Rect row, int secondsLeft) {
  const Text text = tr("{seconds} s left to finish", {{"seconds", secondsLeft}});
  page.ui.paragraph(text, row);
  drawPill(page.canvas, row.centre(), text, {.size = 16, .color = kInk},
           secondsLeft <= 10 ? kBad : kGold);
}

}  // namespace

void showRetryButton(Page& page, Rect rect) {
  // The input router handles its presses too.
  page.ui.describe(
      {.role = Role::Button, .label = tr("Try again"), .rect = rect, .id = kRetryButton});
  page.canvas.box(rect, kShade, 14);
  const auto onRing = [centre = rect.centre()](int step) {
    const float angle = 0.44F * static_cast<float>(step) - 0.3F;
    return centre + Vec{std::cos(angle), std::sin(angle)} * 11;
  };
  for (int step = 0; step < 11; ++step)
    page.canvas.line(onRing(step), onRing(step + 1), 3.5F, kText);
  const Vec tip = onRing(11);
  page.canvas.polygon({tip + Vec{0, -7}, tip + Vec{9, 0}, tip + Vec{0, 7}}, kText);
}

void showRunCaption(Page& page, Rect box, const Text& title, bool pauses, Color color) {
  const Ui::Parent group(page.ui, Role::Group, pauses ? tr("Practice") : tr("Race"), box);
  page.canvas.box(box, kShade, 14);
  const Rect row = takeTop(box, 40, 0);
  showFittedHeading(page, title, around(row.centre(), row.w - 16, row.h - 2),
                    {.size = 16, .color = color, .align = Align::Centre});
  const auto hints = std::to_array<GameArt::Hint>(
      {{translatable("Esc"), pauses ? translatable("Pause") : translatable("Menu")},
       {translatable("R"), translatable("Restart")}});
  if (!page.touch) drawHints(page, {box.x + 8, box.y - 4, box.w - 16, 24}, hints, 13);
}

void showStatusPill(Page& page, const Text& text) {
  if (!page.status || hasNotice(page.app)) return;
  const Rect row{page.status->x, page.status->y, page.status->w, 28};
  page.status.reset();
  const float width = page.canvas.measure(text, page.textSize(14)) + 28;
  page.canvas.box(around(row.centre(), std::min(width, row.w), row.h), kShade, 14);
  showFitted(page, text, around(row.centre(), row.w - 12, row.h),
             {.size = 14, .align = Align::Centre});
}

void showReadings(Page& page, const HudLayout& layout, const RaceView& race, int focusLane) {
  const LaneView& focus = race.lanes.at(focusLane);
  if (layout.menu.w > 0) showMenuButton(page, layout.menu);
  const bool hasFinishLine = infoOf(race.course.mode).hasFinishLine;
  const std::optional<int> secondsLeft = hasFinishLine ? secondsLeftIn(race) : std::nullopt;
  const bool hasOwnRow = layout.timeLeft.w > 0;
  showScore(page, layout.score, race, focus, hasOwnRow ? std::nullopt : secondsLeft);
  if (hasFinishLine) showProgress(page, layout.progress, race, focus);
  if (race.course.isBattle()) showField(page, layout.progress, race, focusLane);
  if (secondsLeft && hasOwnRow) showTimeLeft(page, layout.timeLeft, *secondsLeft);
  page.status = layout.status;
}

Text liveResult(const RaceView& race, const Standing& standing) {
  if (race.course.isBattle() && standing.outcome == Outcome::Playing)
    return livesText(standing.lives);
  if (infoOf(race.course.mode).hasResult(standing.outcome)) {
    return resultText(race.course.mode, standing.score, standing.ticks, standing.outcome);
  }
  return percentText(static_cast<int>(100 * progressOf(race, pixels(standing.progress))));
}

float standingsHeight(const Page& page, const RaceView& race) {
  const auto rows =
      std::min<std::size_t>(race.standings.size(), standingRowsFor(page, *race.course.game));
  return kRowPitch * static_cast<float>(rows) + 12;
}

std::optional<int> showStandings(Page& page, Rect box, const RaceView& race, int focusLane) {
  Canvas& canvas = page.canvas;
  const auto rows = rowsThatFit(race.standings, standingRowsFor(page, *race.course.game),
                                [focusLane](const Standing& it) { return it.lane == focusLane; });

  const Ui::Parent group(page.ui, Role::Group, tr("Standings"), box);
  canvas.box(box, kShade, 14);
  std::optional<int> clicked;
  Rect row{box.x + 6, box.y + 6, box.w - 12, kRowPitch};
  for (const Standing& standing : rows) {
    const Racer& racer = race.lanes[standing.lane].racer;
    const bool out = standing.outcome == Outcome::Crashed || standing.outcome == Outcome::Stopped;
    const Color ink = (standing.lane == race.ownLane ? kGold : kText).alpha(out ? 0.55F : 1);
    const float y = row.centre().y;
    if (standing.lane == focusLane) canvas.box(row, kWhite.alpha(0.14F), 9);
    canvas.text(std::to_string(standing.place), {row.x + 13, y},
                {.size = 14, .color = ink, .align = Align::Centre});
    drawCritter(canvas, racer, {row.x + 37, y + 3}, 16,
                {.mood = out ? Mood::Dizzy : Mood::Calm, .seconds = page.seconds});
    const float used = canvas.text(liveResult(race, standing), {row.right() - 8, y},
                                   {.size = 15, .color = ink, .align = Align::Right});
    const Text name = distinctName(racer, race.lanes);
    drawFitted(page, name, {row.x + 53, row.y, row.w - 69 - used, row.h},
               {.size = 15, .color = ink});
    if (page.ui.target(tr("Watch {name}", {{"name", name}}), row, "watch " + racer.id))
      clicked = standing.lane;
    row.y += kRowPitch;
  }
  return clicked;
}

void showBanner(Page& page, const Text& text, std::span<const GameArt::Hint> hints) {
  if (!page.status || hasNotice(page.app)) return;
  Rect room = *std::exchange(page.status, std::nullopt);
  // In a tall column, each hint has a line of its own.
  const bool stacked = room.h > 180;
  const std::size_t hintLines = stacked || hints.empty() ? hints.size() : 1;
  const Rect box = takeBottom(room, std::min(room.h, 70 + 26 * static_cast<float>(hintLines)));
  const Ui::Parent group(page.ui, Role::Group, tr("Status"), box);
  page.canvas.box(box, kNight.alpha(0.85F), 14);
  page.canvas.outline(box, kGold.alpha(0.7F), 14, 2);
  Rect inside = around(box.centre(), box.w - 20, box.h - 8);
  for (std::size_t line = hintLines; line > 0; --line)
    drawHints(page, takeBottom(inside, 26, 0), stacked ? hints.subspan(line - 1, 1) : hints, 13);
  showFitted(page, text, inside, {.size = 18, .align = Align::Centre});
}

}  // namespace arcade::client
