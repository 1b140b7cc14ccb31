#pragma once

#include "client/core/gaps.hpp"
#include "client/tv/parts/sofa_table.hpp"

namespace arcade::client {

/// A race's order in large rows. In a large field the leaders stay, and the rest take turns.
class LiveOrder {
 public:
  /// Call every frame, and show what it returns. A close race changes its order faster than anyone
  /// can read, so these standings are renewed only once a second, or `atOnce`.
  const std::vector<Standing>& follow(const RaceView& race, bool atOnce);
  /// `onScreen` are the lanes that the panes show.
  void show(Page& page, Rect rect, const RaceView& race, std::span<const int> onScreen);

 private:
  SofaRow rowOf(Page& page, const RaceView& race, const Standing& standing) const;
  Text resultOf(const RaceView& race, const Standing& standing) const;

  Gaps gaps_;
  std::vector<Standing> standings_;
  double renewedAtTick_ = 0;
  std::vector<bool> rose_;  ///< By lane: whether it gained a place when they were renewed.
};

}  // namespace arcade::client
