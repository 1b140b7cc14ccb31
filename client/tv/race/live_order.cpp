#include "client/tv/race/live_order.hpp"

#include <cmath>

#include "client/view/draw/critter.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr int kMostRows = 12;
constexpr float kLeastRowPitch = 32;

}  // namespace

const std::vector<Standing>& LiveOrder::follow(const RaceView& race) {
  gaps_.follow(race.standings);
  const bool over = std::all_of(race.lanes.begin(), race.lanes.end(),
                                [](const LaneView& lane) { return lane.out; });
  if (standings_.empty() || over || race.clock >= renewedAtTick_ + kTicksPerSecond) {
    standings_ = race.standings;
    renewedAtTick_ = race.clock;
  }
  return standings_;
}

void LiveOrder::show(Page& page, Rect rect, const RaceView& race, std::span<const int> onScreen) {
  Canvas& canvas = page.canvas;
  const auto count = static_cast<int>(race.standings.size());
  const float glide = rows_.empty() || page.calm ? 1 : 1 - std::exp(-9 * page.elapsedSeconds());
  rows_.resize(race.lanes.size());
  const int mostRows = std::clamp(static_cast<int>(rect.h / kLeastRowPitch), 8, kMostRows);
  if (count > mostRows) {
    canvas.text(moreText(count - mostRows), takeBottom(rect, 20, 2).centre(),
                {.size = 17, .color = kMuted, .align = Align::Centre});
  }
  const int lines = std::clamp(count, 8, mostRows);
  const auto& cup = page.app.session()->room()->cup;
  const Ui::Parent list(page.ui, Role::List, tr("Order"), rect);
  const Canvas::Scope scope(canvas);
  canvas.clip(rect);
  for (int index = 0; index < count; ++index) {
    const Standing& standing = race.standings[index];
    float& position = rows_[standing.lane];
    position = mix(position, static_cast<float>(index), glide);
    const Racer& racer = race.lanes[standing.lane].racer;
    const Text name = distinctName(racer, race.lanes);
    if (index < lines)
      page.ui.describe(
          {Role::ListItem, joined({ordinal(standing.place), name}), line(rect, index, lines, 3)});
    if (position >= static_cast<float>(lines)) continue;

    Rect row = line(rect, 0, lines, 3);
    row.y += position * (row.h + 3);
    const float y = row.centre().y;
    const bool out = standing.outcome == Outcome::Crashed || standing.outcome == Outcome::Stopped;
    const bool shown = std::find(onScreen.begin(), onScreen.end(), standing.lane) != onScreen.end();
    canvas.box(row, shown ? kRaised : kPanel, 10);
    drawPlace(canvas, takeLeft(row, 38, 0).centre(), 14, standing.place);
    drawCritter(canvas, racer, takeLeft(row, 30, 2).centre() + Vec{0, 4}, 24,
                {.mood = out ? Mood::Dizzy : Mood::Calm, .seconds = page.seconds});
    if (const CupRow* entry = cup ? cup->rowOf(racer.id) : nullptr; entry != nullptr && entry->team)
      drawEmblem(canvas, takeLeft(row, 22, 0).centre(), 9, *entry->team);
    const Color ink = standing.outcome == Outcome::Finished ? kGold : kMuted.lighter(0.4F);
    const float used = canvas.text(resultOf(race, standing), {row.right() - 8, y},
                                   {.size = 18, .color = ink, .align = Align::Right});
    canvas.text(name, {row.x + 2, y},
                {.size = 22, .color = kText.alpha(out ? 0.55F : 1), .maxWidth = row.w - used - 16});
  }
}

Text LiveOrder::resultOf(const RaceView& race, const Standing& standing) const {
  const Standing& leader = race.standings.front();
  const bool chasing = infoOf(race.course.mode).hasMedals && standing.outcome == Outcome::Playing &&
                       standing.place > 1;
  const std::optional<Tick> gap = chasing ? gaps_.between(leader, standing) : std::nullopt;
  if (!gap) return liveResult(race, standing);
  const int tenths = *gap * 10 / kTicksPerSecond;
  return joined({"+", tenthsText(tenths)}, "");
}

}  // namespace arcade::client
