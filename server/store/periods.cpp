#include "server/store/periods.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/sim/enum_names.hpp"

namespace arcade::server {

std::string periodKey(Period period, WallTime time) {
  namespace chrono = std::chrono;
  if (period == Period::All) return "all";
  chrono::sys_days day = chrono::floor<chrono::days>(time);
  if (period == Period::Week) day -= chrono::weekday(day) - chrono::Monday;
  const chrono::year_month_day date(day);
  return fmt::format("{}:{}-{:02}-{:02}", nameOf(period), int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace arcade::server
