#pragma once

#include "client/tv/race/lane_pane.hpp"
#include "client/tv/race/pane_grid.hpp"
#include "client/tv/race/shared_pane.hpp"

namespace arcade::client {

/// As many as fit into `area`, at the size that the game needs.
PaneSlots slotsFor(const Course& course, Rect area);

/// The panes of all who do not play at the big screen's machine.
class FieldPanes {
 public:
  FieldPanes(PaneSlots slots, std::vector<int> shownElsewhere)
      : plan_(slots, std::move(shownElsewhere)), grid_(slots), panes_(slots.count()) {}

  /// Call every frame, also while they are covered.
  void follow(Page& page, Rect area, const RaceView& race);
  /// Returns all who are seen.
  std::vector<int> show(Page& page, const RaceView& race);

 private:
  struct Pane {
    Rect rect;
    std::vector<int> lanes;  ///< They stay while it closes.
    SharedPane shared;
    LanePane single;
  };

  PanePlan plan_;
  PaneGrid grid_;
  std::vector<Pane> panes_;
};

}  // namespace arcade::client
