#pragma once

#include <string_view>

#include "common/games/catalog.hpp"
#include "common/protocol/expected.hpp"

// A course as text. docs/players/course-files.md has the format.

namespace arcade {

inline constexpr std::size_t kMaxCourseBytes = std::size_t{64} << 10U;

/// A rally with its `drawing`. However the file was spaced, the drawing's text is the same. A fault
/// is `bad_course`, and names its line and column.
Expected<Course> parseCourseFile(std::string_view text);

}  // namespace arcade
