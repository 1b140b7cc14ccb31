#pragma once

#include <array>
#include <cstdint>

#include "common/protocol/racer.hpp"

// The colour that a racer wears in the game, on the site and in a link's preview, as 0xRRGGBB.

namespace arcade {

/// None is like a seat's, and a room gives each to one player only.
inline constexpr std::array<std::uint32_t, Look::kColors> kWonColors{0xE5383B, 0x2E9E5B, 0x5757F5,
                                                                     0xA9714B, 0x78849E, 0xD62FD0};

inline constexpr std::array<std::uint32_t, 8> kSeatColors{0x3FD8C2, 0xFF6FA5, 0xFFC93C, 0x6FA8FF,
                                                          0x9BE564, 0xC58BFF, 0xFF8552, 0xE9EDF5};

constexpr std::uint32_t colorOfSeat(unsigned seat) {
  // Each further eight seats shift the colours against the hats, so no two of 64 match in both.
  return kSeatColors[(seat + seat / 8 * 3) % kSeatColors.size()];
}

inline std::uint32_t wornColorOf(const Racer& racer) {
  const int won = racer.look && racer.look->exists() ? racer.look->color : 0;
  return won > 0 ? kWonColors[won - 1] : colorOfSeat(static_cast<unsigned>(racer.seat));
}

}  // namespace arcade
