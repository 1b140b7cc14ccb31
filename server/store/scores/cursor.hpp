#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace arcade::server {

/// A position in a board's order, which stays valid when more runs are stored. A default cursor
/// comes before every row.
struct Cursor {
  /// Minus the score, or a sprint's ticks. Lower is better.
  int cost = std::numeric_limits<int>::min();
  std::int64_t endedAtMs = 0;
  std::string run;

  std::string text() const;
  static std::optional<Cursor> parse(std::string_view text);
  auto operator<=>(const Cursor&) const = default;
};

}  // namespace arcade::server
