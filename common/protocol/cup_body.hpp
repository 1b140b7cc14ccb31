#pragma once

#include "common/protocol/build_off.hpp"

// A finished cup or build-off, as the API describes it.

namespace arcade {

/// What the replay of a build-off's way calls its player.
inline constexpr const char* kCleanWayName = "Clean way";

/// What a build-off has left after its last round.
struct BuiltCourse {
  std::string text;  ///< A course file.
  std::vector<PlacedPiece> pieces;
  std::vector<Input> way;  ///< A clean run on it.

  bool operator==(const BuiltCourse&) const = default;
};

struct CupBody : CupPage {
  struct BuildOff {
    std::string game;
    BuiltCourse built;
    std::optional<std::string> courseId;  ///< Once somebody has kept the course.
  };

  std::optional<BuildOff> buildOff;  ///< Its `races` are then its rounds.
};

}  // namespace arcade
