#include "client/tv/race/field_panes.hpp"

#include "client/view/ui/layout.hpp"

namespace arcade::client {

PaneSlots slotsFor(const Course& course, Rect area) {
  const auto fitting = [](float room, float each, int most) {
    return std::clamp(static_cast<int>(room / each), 1, most);
  };
  // Boards are tall, so they stand side by side.
  if (artOf(*course.game).layout == GameArt::Layout::Board) return {fitting(area.w, 200, 3), 1};
  return {fitting(area.w, 1.4F * kLeastPane.x, 2),
          area.w < 1.4F * kLeastPane.x ? 2 : fitting(area.h, kLeastPane.y, 2)};
}

void FieldPanes::follow(Page& page, Rect area, const RaceView& race) {
  const std::vector<PanePlan::Lanes>& planned = plan_.follow(race);
  page.app.session()->follow(plan_.lanesWanted(race));
  const std::vector<Rect> rects =
      grid_.follow(area, planned, page.calm ? PaneGrid::kMoveSeconds : page.elapsedSeconds());
  for (std::size_t slot = 0; slot < panes_.size(); ++slot) {
    Pane& pane = panes_[slot];
    if (rects[slot].w == 0 && pane.rect.w > 0) pane = {};
    pane.rect = rects[slot];
    if (!planned[slot].empty()) pane.lanes = planned[slot];
  }
}

std::vector<int> FieldPanes::show(Page& page, const RaceView& race) {
  std::vector<int> seen;
  for (Pane& pane : panes_) {
    if (pane.rect.w == 0 || pane.lanes.empty()) continue;
    // In the order of the lanes, so that an overtake does not change what a screen reader has.
    std::sort(pane.lanes.begin(), pane.lanes.end());
    const auto count = static_cast<int>(pane.lanes.size());
    for (int index = 0; index < count; ++index)
      describeCourse(page, column(pane.rect, index, count, 0), race, pane.lanes[index]);
    if (!sharesPanes(race.course)) {
      const int lane = seen.emplace_back(pane.lanes.front());
      pane.single.draw(page, pane.rect, race, lane, neighboursOf(race, lane));
      continue;
    }
    std::vector<int> lanes = pane.lanes;
    std::erase_if(lanes, [&race](int lane) { return !race.lanes[lane].followed; });
    page.canvas.box(pane.rect.inset(-2), palette::kRaised, 4);
    if (lanes.empty()) continue;
    lanes = pane.shared.draw(page, pane.rect, race, lanes);
    seen.insert(seen.end(), lanes.begin(), lanes.end());
  }
  return seen;
}

}  // namespace arcade::client
