#pragma once

#include "common/protocol/build_off.hpp"

namespace arcade::server {

/// What a build-off has left after its last round.
struct BuiltCourse {
  std::string text;  ///< A course file.
  std::vector<PlacedPiece> pieces;
  std::vector<Input> way;  ///< A clean run on it.

  bool operator==(const BuiltCourse&) const = default;
};

}  // namespace arcade::server
