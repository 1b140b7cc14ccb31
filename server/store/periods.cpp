#include "server/store/periods.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/sim/enum_names.hpp"

namespace arcade::server {

std::string periodKey(Period period, Day day) {
  namespace chrono = std::chrono;
  if (period == Period::All) return "all";
  chrono::sys_days first{chrono::days(day)};
  if (period == Period::Week) first -= chrono::weekday(first) - chrono::Monday;
  const chrono::year_month_day date(first);
  return fmt::format("{}:{}-{:02}-{:02}", nameOf(period), int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace arcade::server
