#pragma once

#include <charconv>
#include <string_view>

namespace arcade {

/// Takes a space, if there is one, and a number off the front. Zero if there is no number.
template <class Number>
Number takeNumber(std::string_view& text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  Number number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(end - text.data());
  return number;
}

}  // namespace arcade
