#pragma once

#include <span>
#include <string_view>

namespace arcade {

struct TourFile {
  std::string_view path;  ///< Within `courses`, as in "runner/01-first-steps.txt".
  std::string_view text;
};

/// In the order of their paths. The build writes this function.
std::span<const TourFile> tourFiles();

}  // namespace arcade
