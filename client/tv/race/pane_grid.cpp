#include "client/tv/race/pane_grid.hpp"

#include <numeric>

namespace arcade::client {

std::vector<Rect> PaneGrid::follow(Rect area, const std::vector<PanePlan::Lanes>& panes,
                                   float elapsedSeconds) {
  const bool first = std::accumulate(openness_.begin(), openness_.end(), 0.0F) == 0;
  const float step = first ? 1 : elapsedSeconds / kMoveSeconds;
  openness_.resize(panes.size());
  std::vector<float> weights(panes.size());
  std::vector<float> widths(slots_.columns);
  std::vector<float> heights(slots_.columns);
  for (int slot = 0; slot < slots_.count(); ++slot) {
    const float open = openness_[slot] =
        saturate(openness_[slot] + (panes[slot].empty() ? -step : step));
    weights[slot] = open * open * (3 - 2 * open);
    const int column = slots_.columnOf(slot);
    widths[column] = std::max(widths[column], weights[slot]);
    heights[column] += weights[slot];
  }

  area = area.inset(-kPaneGap / 2);
  const float allWidths = std::accumulate(widths.begin(), widths.end(), 0.0F);
  std::vector<float> tops(slots_.columns, area.y);
  std::vector<Rect> rects(panes.size());
  for (int slot = 0; slot < slots_.count(); ++slot) {
    if (weights[slot] == 0) continue;
    const int column = slots_.columnOf(slot);
    const float before = std::accumulate(widths.begin(), widths.begin() + column, 0.0F);
    const Rect cell{area.x + area.w * before / allWidths, tops[column],
                    area.w * widths[column] / allWidths, area.h * weights[slot] / heights[column]};
    tops[column] = cell.bottom();
    if (cell.w > 2 * kPaneGap && cell.h > 2 * kPaneGap) rects[slot] = cell.inset(kPaneGap / 2);
  }
  return rects;
}

}  // namespace arcade::client
