#pragma once

#include "client/view/screens/build_off/build_site.hpp"

namespace arcade::client {

/// What one builder holds, and where. Keys and gamepads first choose a card with left and right,
/// and take it with the action. They then move it, place it with the action, or put it back.
struct Cursor {
  int card = 0;  ///< In the hand.
  bool holding = false;
  Vec at{20, 3};           ///< The middle of the piece, in tiles.
  float glideSeconds = 0;  ///< How long left or right has been held down.

  /// Where the piece would land. Empty while none is held.
  std::optional<Placement> landing(const BuildSite& site, std::span<const std::string> hand) const;
  /// Returns a placement that fits, when the builder asks for it. They keep hold of the piece,
  /// since it may be refused.
  std::optional<Placement> press(Command command, const BuildSite& site,
                                 std::span<const std::string> hand);
  /// Call every frame with -1, 0 or 1. A direction that stays held moves the piece ever faster.
  void glide(int move, float elapsedSeconds, const BuildSite& site);
  /// Held within the course.
  void moveTo(Vec tiles, const BuildSite& site);
};

}  // namespace arcade::client
