#pragma once

#include "server/store/database.hpp"

namespace arcade::server {

/// A statement for many rows, which costs a few round trips however many they are. The rows stand
/// between `before` and `after`, as in `(:p0, :p1), (:p2, :p3)`.
class BulkStatement {
 public:
  explicit BulkStatement(std::string_view before, std::string_view after = {})
      : before_(before), after_(after) {}

  /// Every row must have the same number of cells.
  template <class... Cells>
  void add(Cells... row) {
    width_ = sizeof...(row);
    (cells_.emplace_back(std::move(row)), ...);
  }

  /// Does nothing if there are no rows.
  void run(Database& database, const std::vector<Cell>& columns = {},
           const Database::EachRow& each = {}) const;

 private:
  std::string sqlFor(std::size_t rows) const;

  std::string_view before_;
  std::string_view after_;
  std::size_t width_ = 1;
  std::vector<Cell> cells_;
};

}  // namespace arcade::server
