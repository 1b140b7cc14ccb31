#pragma once

#include <map>
#include <span>

#include "client/tv/parts/sofa_text.hpp"

namespace arcade::client {

/// Names over things that move, each with a line down to its own. They stand in tiers that rise and
/// sink together, and a name keeps its tier while it can, so that none ever covers another.
class NameTags {
 public:
  struct Tag {
    int key = 0;  ///< The same from frame to frame.
    Text name;
    Color color;
    Vec at;  ///< Where its line ends.
  };

  /// `onFloor` keeps the names at the foot of their room, for things that may be at any height.
  explicit NameTags(bool onFloor = false) : onFloor_(onFloor) {}

  /// The most important first. Those for which `room` has no place are left out.
  void draw(Canvas& canvas, Rect room, std::span<const Tag> tags, float elapsedSeconds);

 private:
  struct Spot {
    int tier = 0;
    int side = 0;  ///< -1 is to the left of its line, 0 over it and 1 to the right.
    float heldSeconds = 0;
  };

  bool onFloor_;
  std::map<int, Spot> spots_;
  std::optional<float> baseY_;  ///< The foot of the lowest tier.
};

}  // namespace arcade::client
