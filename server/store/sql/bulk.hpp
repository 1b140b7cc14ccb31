#pragma once

#include "server/store/sql/database.hpp"

namespace arcade::server {

/// A statement for many rows, which costs a few round trips however many they are. The rows stand
/// between `before` and `after`, as in `(:p0, :p1), (:p2, :p3)`.
///
/// With many keys, PostgreSQL may prefer to scan a range that it wrongly takes for short. Where a
/// table has such an index, look each key up in a subquery over `(VALUES ...)`, which calls it
/// `column1`.
class BulkStatement {
 public:
  /// `leading` are the values of the parameters in `before`.
  explicit BulkStatement(std::string_view before, std::string_view after = {},
                         std::vector<Cell> leading = {})
      : before_(before), after_(after), leading_(std::move(leading)) {}

  /// Every row must have the same number of values.
  template <class... Values>
  void add(const Values&... row) {
    width_ = sizeof...(row);
    (cells_.push_back(cellOf(row)), ...);
  }

  void addCells(std::span<const Cell> row) {
    width_ = row.size();
    cells_.insert(cells_.end(), row.begin(), row.end());
  }
  std::size_t rowCount() const { return cells_.size() / width_; }
  void clear() { cells_.clear(); }

  /// Adds a row for each of `keys`.
  BulkStatement& addEach(const auto& keys) {
    for (const auto& key : keys) add(key);
    return *this;
  }

  /// Does nothing if there are no rows.
  void run(Database& database) const { execute(database, {}, {}); }

  template <class... Columns>
  std::vector<std::tuple<Columns...>> rows(Database& database) const {
    std::vector<std::tuple<Columns...>> found;
    execute(database, {cellOf(Columns{})...}, appendingTo(found));
    return found;
  }

 private:
  void execute(Database& database, const std::vector<Cell>& columns,
               const Database::EachRow& each) const;
  std::string sqlFor(std::size_t rows) const;

  std::string_view before_;
  std::string_view after_;
  std::vector<Cell> leading_;
  std::size_t width_ = 1;
  std::vector<Cell> cells_;
};

}  // namespace arcade::server
