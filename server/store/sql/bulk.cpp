#include "server/store/sql/bulk.hpp"

#include <bit>

namespace arcade::server {

void BulkStatement::execute(Database& database, const std::vector<Cell>& columns,
                            const Database::EachRow& each) const {
  // SQLite has no round trips to save, and keeps a large prepared statement in our own memory.
  const std::size_t mostRows = database.location().isPostgres() ? 64 : 8;
  for (std::span<const Cell> rest = cells_; !rest.empty();) {
    // Only powers of two, since each size is a prepared statement of its own.
    const std::size_t rows = std::bit_floor(std::min(rest.size() / width_, mostRows));
    const auto cells = rest.first(rows * width_);
    std::vector<Cell> parameters = leading_;
    parameters.insert(parameters.end(), cells.begin(), cells.end());
    database.execute(sqlFor(rows), parameters, columns, each);
    rest = rest.subspan(cells.size());
  }
}

std::string BulkStatement::sqlFor(std::size_t rows) const {
  std::string sql(before_);
  for (std::size_t cell = 0; cell < rows * width_; ++cell) {
    if (cell % width_ == 0) {
      sql += cell == 0 ? "(:p" : "), (:p";
    } else {
      sql += ", :p";
    }
    sql += std::to_string(cell);
  }
  return (sql += ')') += after_;
}

}  // namespace arcade::server
