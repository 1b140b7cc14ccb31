#include "server/store/base/periods.hpp"

#include <charconv>

#include <spdlog/fmt/fmt.h>

#include "common/sim/enum_names.hpp"

namespace arcade::server {

std::string dateOf(Day day) {
  const std::chrono::year_month_day date(std::chrono::sys_days{std::chrono::days(day)});
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

std::string monthOf(Day day) {
  const std::string date = dateOf(day);
  return date.substr(0, date.rfind('-'));
}

std::optional<Day> parseDate(const std::string& text) {
  namespace chrono = std::chrono;
  const auto number = [&text](std::size_t from, std::size_t digits) {
    unsigned value = 0;
    if (from + digits <= text.size()) std::from_chars(&text[from], &text[from + digits], value);
    return value;
  };
  const chrono::year_month_day date(chrono::year(static_cast<int>(number(0, 4))),
                                    chrono::month(number(5, 2)), chrono::day(number(8, 2)));
  if (!date.ok()) return std::nullopt;
  const Day day = dayOf(chrono::sys_days(date));
  return dateOf(day) == text ? std::optional(day) : std::nullopt;
}

std::string periodKey(Period period, Day day) {
  namespace chrono = std::chrono;
  if (period == Period::All) return "all";
  chrono::sys_days first{chrono::days(day)};
  if (period == Period::Week) first -= chrono::weekday(first) - chrono::Monday;
  return std::string(nameOf(period)) + ':' + dateOf(dayOf(first));
}

}  // namespace arcade::server
