#pragma once

#include <chrono>
#include <string>

#include "server/records/room_save.hpp"

namespace arcade::server {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

constexpr std::int64_t millisOf(WallTime time) { return time.time_since_epoch().count(); }

constexpr Day dayOf(WallTime time) {
  return static_cast<Day>(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
}

/// Such as `2026-12-25`.
std::string dateOf(Day day);
/// Such as `2026-12`.
std::string monthOf(Day day);
/// Takes only what `dateOf` gives.
std::optional<Day> parseDate(const std::string& text);

/// The key of the period that contains `day`: `all`, `week:2026-12-21` (the week's Monday) or
/// `day:2026-12-25`.
std::string periodKey(Period period, Day day);

}  // namespace arcade::server
