#include "server/store/sql/connection.hpp"

namespace arcade::server {

Database::Connection::Prepared::Prepared(soci::session& session, std::string_view sql,
                                         std::vector<Cell> parameterTypes,
                                         std::vector<Cell> columnTypes)
    : parameters(std::move(parameterTypes)), columns(std::move(columnTypes)), statement(session) {
  for (Cell& cell : parameters) {
    std::visit([this](auto& variable) { statement.exchange(soci::use(variable)); }, cell);
  }
  for (Cell& cell : columns) {
    std::visit([this](auto& variable) { statement.exchange(soci::into(variable)); }, cell);
  }
  statement.alloc();
  statement.prepare(std::string(sql));
  statement.define_and_bind();
}

void Database::Connection::open(const soci::backend_factory& backend,
                                const std::string& connectionString) {
  try {
    session_.open(backend, connectionString);
  } catch (const soci::soci_error& error) {
    throw explain(error);
  }
}

long long Database::Connection::execute(std::string_view sql, std::vector<Cell> parameters,
                                        const std::vector<Cell>& columns, const EachRow& each) {
  try {
    auto known = statements_.find(sql);
    if (known == statements_.end())
      known = statements_.try_emplace(std::string(sql), session_, sql, parameters, columns).first;
    // Take the statement out of the cache while it runs. If an exception interrupts it, it is then
    // destroyed, which releases its locks.
    auto node = statements_.extract(known);
    Prepared& prepared = node.mapped();
    std::ranges::move(parameters, prepared.parameters.begin());
    for (bool more = prepared.statement.execute(true); more && each;
         more = prepared.statement.fetch()) {
      each(prepared.columns);
    }
    const long long changed = each ? 0 : prepared.statement.get_affected_rows();
    statements_.insert(std::move(node));
    return changed;
  } catch (const soci::soci_error& error) {
    throw explain(error);
  }
}

std::string Database::Connection::text(std::string_view sql, std::vector<Cell> parameters) {
  std::string found;
  execute(sql, std::move(parameters), {std::string()},
          [&found](std::span<const Cell> row) { found = std::get<std::string>(row.front()); });
  return found;
}

}  // namespace arcade::server
