#include "client/tv/race/live_order.hpp"

#include "client/tv/race/director.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/layout.hpp"

namespace arcade::client {

const std::vector<Standing>& LiveOrder::follow(const RaceView& race, bool atOnce) {
  gaps_.follow(race.standings);
  const bool over = std::all_of(race.lanes.begin(), race.lanes.end(),
                                [](const LaneView& lane) { return lane.out; });
  if (!standings_.empty() && !over && !atOnce && race.clock < renewedAtTick_ + kTicksPerSecond)
    return standings_;
  rose_.assign(race.lanes.size(), false);
  for (const Standing& old : standings_)
    rose_[old.lane] = race.standingOf(old.lane)->place < old.place;
  standings_ = race.standings;
  renewedAtTick_ = race.clock;
  return standings_;
}

void LiveOrder::show(Page& page, Rect rect, const RaceView& race, std::span<const int> onScreen) {
  const Ui::Parent list(page.ui, Role::List, tr("Order"), rect);
  const auto count = static_cast<int>(standings_.size());
  const int mostLines = std::max(static_cast<int>(rect.h / kSofaRowPitch), 4);
  const bool fits = count <= mostLines;
  const int staying = fits ? count : 3;
  const Rect dots = fits ? Rect{} : takeBottom(rect, 10, 0);
  const int lines = fits ? std::max(count, mostLines * 3 / 4) : mostLines;
  const auto [first, end] =
      turnPages(page.canvas, dots, count - staying, std::max(lines - staying, 1),
                static_cast<float>(renewedAtTick_ / kTicksPerSecond));
  for (int index = 0; index < staying + end - first; ++index) {
    const Standing& standing = standings_[index < staying ? index : index + first];
    SofaRow row = rowOf(page, race, standing);
    row.raised = hasLane(onScreen, standing.lane);
    showSofaRow(page, line(rect, index, lines, 3), row);
  }
}

SofaRow LiveOrder::rowOf(Page& page, const RaceView& race, const Standing& standing) const {
  const Racer& racer = race.lanes[standing.lane].racer;
  const Text name = distinctName(racer, race.lanes);
  const CupTables* tables = tablesIn(*page.app.session()->room());
  const CupRow* entry = tables != nullptr ? tables->rowOf(racer.id) : nullptr;
  const auto age = static_cast<float>((race.clock - renewedAtTick_) / kTicksPerSecond);
  return {.racer = racer,
          .name = name,
          .place = standing.place,
          .team = entry != nullptr ? entry->team : std::nullopt,
          .result = resultOf(race, standing),
          .resultColor = standing.outcome == Outcome::Finished ? palette::kGold
                                                               : palette::kMuted.lighter(0.4F),
          .spoken = joined({ordinal(standing.place), name}),
          .faint = standing.outcome == Outcome::Crashed || standing.outcome == Outcome::Stopped,
          .risen = rose_[standing.lane] ? saturate(2 - 2 * age) : 0};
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
