#pragma once

#include <map>
#include <memory>
#include <stdexcept>

#include <soci/soci.h>

#include "server/store/sql/database.hpp"

// Everything that differs between SQLite and PostgreSQL. Only `Database` uses it.

namespace arcade::server {

class Database::Connection {
 public:
  static std::unique_ptr<Connection> toSqlite(const DatabaseLocation& location,
                                              std::chrono::seconds lockTimeout, Opening opening);
  static std::unique_ptr<Connection> toPostgres(const DatabaseLocation& location,
                                                std::chrono::seconds lockTimeout);
  virtual ~Connection() = default;

  long long execute(std::string_view sql, std::vector<Cell> parameters,
                    const std::vector<Cell>& columns, const EachRow& each);

  /// May write, so it is called only once the schema is known not to be from a newer version.
  virtual void prepareToWrite() {}
  virtual void begin(Transaction::Kind kind) = 0;
  virtual bool hasTable(const std::string& name) = 0;
  virtual void scan(const std::string& sql, const std::vector<Cell>& columns, const EachRow& each) {
    execute(sql, {}, columns, each);
  }
  virtual void checkIntegrity() {}
  virtual bool clearLog() { return true; }
  /// True if this connection is of no more use. A new connection may still work.
  virtual bool broken() = 0;

  virtual void listen(const std::string& /*channel*/) {}
  virtual void notify(const std::string& /*channel*/, const std::string& /*text*/) {}
  virtual std::vector<std::string> takeNotifications() { return {}; }

 protected:
  void open(const soci::backend_factory& backend, const std::string& connectionString);
  soci::session& session() { return session_; }
  void run(std::string_view sql, std::vector<Cell> parameters = {}) {
    execute(sql, std::move(parameters), {}, {});
  }
  /// Runs a query. Returns the first column of its last row, or "" if it has no rows.
  std::string text(std::string_view sql, std::vector<Cell> parameters = {});

 private:
  /// SOCI binds a statement to variables, so the two are kept together.
  struct Prepared {
    Prepared(soci::session& session, std::string_view sql, std::vector<Cell> parameterTypes,
             std::vector<Cell> columnTypes);

    std::vector<Cell> parameters;
    std::vector<Cell> columns;
    soci::statement statement;
  };

  /// The database's own words. SOCI's `what()` would also hold the statement and its values.
  virtual DatabaseError explain(const soci::soci_error& error) = 0;

  soci::session session_;
  std::map<std::string, Prepared, std::less<>> statements_;
};

}  // namespace arcade::server
