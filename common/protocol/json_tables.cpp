#include "common/protocol/json_tables.hpp"

#include <algorithm>

namespace arcade::json {
namespace {

/// A name is copied for each row, so a long one would make a small message large.
constexpr std::size_t kMaxColumnNameBytes = 32;

Json tableOf(Json& objects) {
  std::vector<std::string> names;
  Json table = Json::array({nullptr});
  for (Json& object : objects) {
    Json row = Json::array();
    for (auto field = object.begin(); field != object.end(); ++field) {
      const auto column = static_cast<std::size_t>(
          std::find(names.begin(), names.end(), field.key()) - names.begin());
      if (column == names.size()) names.push_back(field.key());
      // This fills any gap with nulls.
      row[column] = std::move(*field);
    }
    table.push_back(std::move(row));
  }
  table.front() = names;
  return table;
}

bool isTable(const Parsed& list) {
  if (!list.is_array() || list.empty()) return false;
  const Parsed& names = list.front();
  const auto isName = [](const Parsed& it) {
    return it.is_string() && it.get_ref<const std::string&>().size() <= kMaxColumnNameBytes;
  };
  const auto isRow = [&](const Parsed& it) { return it.is_array() && it.size() <= names.size(); };
  return std::all_of(list.begin(), list.end(), isRow) &&
         std::all_of(names.begin(), names.end(), isName);
}

}  // namespace

void listsToTables(Json& message) {
  for (Json& list : message) {
    if (list.is_array() && !list.empty() && list.front().is_object()) list = tableOf(list);
  }
}

void tablesToLists(Parsed& message) {
  for (Parsed& field : message) {
    if (!isTable(field)) continue;
    auto& rows = field.get_ref<Parsed::array_t&>();
    const Parsed names = std::move(rows.front());
    rows.erase(rows.begin());
    for (Parsed& row : rows) {
      Parsed object = Parsed::object();
      for (auto name = names.begin(); Parsed & value : row)
        object[name++->get_ref<const std::string&>()] = std::move(value);
      row = std::move(object);
    }
  }
}

}  // namespace arcade::json
