#pragma once

#include "client/core/gaps.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// A race's order in large rows, which slide when it changes.
class LiveOrder {
 public:
  /// Call every frame, and show what it returns. A close race changes its order faster than anyone
  /// can read, so these standings are renewed only once a second.
  const std::vector<Standing>& follow(const RaceView& race);
  /// `onScreen` are the lanes that the panes show.
  void show(Page& page, Rect rect, const RaceView& race, std::span<const int> onScreen);

 private:
  Text resultOf(const RaceView& race, const Standing& standing) const;

  Gaps gaps_;
  std::vector<Standing> standings_;
  double renewedAtTick_ = 0;
  std::vector<float> rows_;  ///< By lane: where its row is on the way to its place.
};

}  // namespace arcade::client
