#pragma once

#include <vector>

#include "client/tv/race/pane_plan.hpp"
#include "client/view/draw/shapes.hpp"

namespace arcade::client {

inline constexpr float kPaneGap = 8;

/// Where the panes are. One that opens grows from nothing and pushes the others aside, and one that
/// closes does the opposite, so no two ever overlap.
class PaneGrid {
 public:
  static constexpr float kMoveSeconds = 0.7F;

  explicit PaneGrid(PaneSlots slots) : slots_(slots) {}

  /// Call every frame. Returns a rectangle for each slot, with no width if there is nothing to see.
  std::vector<Rect> follow(Rect area, const std::vector<PanePlan::Lanes>& panes,
                           float elapsedSeconds);

 private:
  PaneSlots slots_;
  std::vector<float> openness_;  ///< By slot, from 0 to 1.
};

}  // namespace arcade::client
