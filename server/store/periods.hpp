#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace arcade::server {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

enum class Period : std::uint8_t { All, Week, Day };

constexpr auto enumNames(Period /*tag*/) {
  return std::to_array<std::string_view>({"all", "week", "day"});
}

/// The period that holds `time`, in UTC: `all`, `week:2026-12-21` (a Monday) or `day:2026-12-25`.
std::string periodKey(Period period, WallTime time);

}  // namespace arcade::server
