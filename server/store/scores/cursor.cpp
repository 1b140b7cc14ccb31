#include "server/store/scores/cursor.hpp"

#include <charconv>

#include "common/protocol/ids.hpp"

namespace arcade::server {
namespace {

/// Takes a number and the dot after it from the front of `text`.
template <class Number>
bool takeNumber(std::string_view& text, Number& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  if (error != std::errc{} || !text.starts_with('.')) return false;
  text.remove_prefix(1);
  return true;
}

}  // namespace

std::string Cursor::text() const {
  return std::to_string(cost) + '.' + std::to_string(endedAtMs) + '.' + run;
}

std::optional<Cursor> Cursor::parse(std::string_view text) {
  Cursor cursor;
  if (!takeNumber(text, cursor.cost) || !takeNumber(text, cursor.endedAtMs)) return std::nullopt;
  const auto run = parseId(text);
  if (!run) return std::nullopt;
  cursor.run = *run;
  return cursor;
}

}  // namespace arcade::server
