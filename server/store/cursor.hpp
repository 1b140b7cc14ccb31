#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace arcade::server {

/// A place in a board's order. It stays valid whatever is stored later. The default is before all.
struct Cursor {
  int cost = std::numeric_limits<int>::min();  ///< Lower is better.
  std::int64_t endedAtMs = 0;
  std::string run;

  std::string text() const;
  static std::optional<Cursor> parse(std::string_view text);
  bool operator==(const Cursor&) const = default;
};

}  // namespace arcade::server
