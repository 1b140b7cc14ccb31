#pragma once

#include <span>
#include <string>

#include "common/games/catalog.hpp"

namespace arcade::server {

/// A line around some tiles of a course that runs rightwards.
struct TileFrame {
  int slice = 0;
  int cell = 0;
  int slices = 1;
  int cells = 1;
  std::uint32_t color = 0;  ///< As 0xRRGGBB.
};

/// A drawn course from start to finish, as a JPEG file for a link's preview. It takes longer than
/// a tick, and about as long for any course.
std::string drawCoursePicture(const Course& course, std::span<const TileFrame> frames = {});

}  // namespace arcade::server
