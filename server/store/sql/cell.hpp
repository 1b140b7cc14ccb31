#pragma once

#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "common/sim/enum_names.hpp"

namespace arcade::server {

/// The value of a statement's parameter, or of a column. No column is ever null.
using Cell = std::variant<long long, std::string>;

template <class Value>
Cell cellOf(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return std::string(nameOf(value));
  } else if constexpr (std::integral<Value>) {
    return static_cast<long long>(value);
  } else {
    return std::string(value);
  }
}

template <class Value>
Value fromCell(const Cell& cell) {
  if constexpr (std::is_enum_v<Value>) {
    const auto known = named<Value>(std::get<std::string>(cell));
    if (!known) throw std::runtime_error("a stored value is not " + choicesOf<Value>());
    return *known;
  } else if constexpr (std::integral<Value>) {
    return static_cast<Value>(std::get<long long>(cell));
  } else {
    return std::get<std::string>(cell);
  }
}

/// A callback for each row of a result.
template <class... Columns>
auto appendingTo(std::vector<std::tuple<Columns...>>& rows) {
  return [&rows](std::span<const Cell> row) {
    auto cell = row.begin();
    // Braced initialisers are evaluated from left to right, so the cells are read in order.
    rows.push_back(std::tuple<Columns...>{fromCell<Columns>(*cell++)...});
  };
}

}  // namespace arcade::server
