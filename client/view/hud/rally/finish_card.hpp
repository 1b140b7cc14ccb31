#pragma once

#include "client/view/hud/rally/commentary.hpp"

namespace arcade::client {

/// How the player's own rally ended: the time, the place with its margin, the medal and the split.
class FinishCard {
 public:
  /// Call on each frame once the own lane has finished. The first call keeps a new best.
  void show(Page& page, Rect played, const RaceView& race, const std::optional<Duel>& duel);

 private:
  std::optional<Micros> shownAt_;
  std::optional<Settings::Best> earlierBest_;
};

}  // namespace arcade::client
