#pragma once

#include "client/core/race_view.hpp"

namespace arcade::client {

/// Chooses the few lanes that are worth having in full beside the one on the screen: those that it
/// is fighting, and then its nearest rivals, people before bots.
class RivalPicker {
 public:
  /// With the player's own lane, that keeps a game with a pointer under 4 KB a second.
  static constexpr std::size_t kRivalsInACrowd = 4;

  /// Call every frame. The most wanted come first, and the player's own lane is never among them.
  std::vector<int> pick(const RaceView& race, int focusLane);

 private:
  void renewNearest(const RaceView& race, int focusLane);

  std::vector<int> nearest_;
  std::optional<double> renewedAt_;
};

}  // namespace arcade::client
