#pragma once

namespace arcade {

/// What a player has chosen to wear. Zero leaves a hat or a colour to their seat, and is no trail.
struct Look {
  static constexpr int kHats = 8;
  static constexpr int kColors = 6;
  static constexpr int kTrails = 4;

  int hat = 0;
  int color = 0;
  int trail = 0;

  constexpr bool exists() const {
    return hat >= 0 && hat <= kHats && color >= 0 && color <= kColors && trail >= 0 &&
           trail <= kTrails;
  }
  bool operator==(const Look&) const = default;
};

}  // namespace arcade
