#pragma once

#include <optional>
#include <string>
#include <string_view>

// An enum takes part by declaring `enumNames(Enum)`, which lists its names in order.

namespace arcade {

/// The name that an enum's value has in messages and in storage.
template <class Enum>
constexpr std::string_view nameOf(Enum value) {
  return enumNames(value).at(static_cast<std::size_t>(value));
}

/// The enum value with this name.
template <class Enum>
std::optional<Enum> named(std::string_view name) {
  const auto names = enumNames(Enum{});
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names.at(index) == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <class Enum>
std::string choicesOf() {
  std::string choices;
  for (const std::string_view name : enumNames(Enum{})) {
    choices += (choices.empty() ? "one of " : ", ") + std::string(name);
  }
  return choices;
}

}  // namespace arcade
