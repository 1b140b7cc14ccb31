#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "server/store/base/database_location.hpp"
#include "server/store/sql/cell.hpp"
#include "server/store/sql/database_error.hpp"

namespace arcade::server {

/// A database connection for one thread. Its methods, and the functions that take it, throw
/// std::runtime_error on failure, which is a DatabaseError if it comes from the database.
///
/// Statements are prepared once and cached. Parameters are written `:name` but are bound by
/// position, so a statement must not use a name twice. Enums are stored by name.
///
/// A lost connection is reopened automatically. A statement outside a transaction is then retried,
/// so it may run twice.
class Database {
 public:
  class Connection;
  using EachRow = std::function<void(std::span<const Cell>)>;

  enum class Opening : std::uint8_t {
    /// Calls `prepareSchema` at once, and throws OpenError if that fails.
    Migrated,
    /// Connects when it is first used, and changes nothing by itself.
    AsItIs,
    /// The same, and it works on a full disk, where it keeps all other connections out.
    ToRead
  };

  /// Rolls back when it is destroyed, unless it was committed.
  class [[nodiscard]] Transaction {
   public:
    /// A read transaction sees one snapshot. A write transaction excludes every other writer, on
    /// any node, until it ends. A long one may also pause for any time, and a migration may wait
    /// for any time to begin.
    enum class Kind : std::uint8_t { Read, Write, LongWrite, Migrate };

    Transaction(Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

   private:
    void rollBack() noexcept;

    Database* database_;
  };

  /// Connecting creates SQLite's folder and file if they are missing. A statement waits up to
  /// `lockTimeout` for another writer, and then fails.
  Database(DatabaseLocation location, Opening opening,
           std::chrono::seconds lockTimeout = std::chrono::seconds(1));
  explicit Database(DatabaseLocation location,
                    std::chrono::seconds lockTimeout = std::chrono::seconds(1))
      : Database(std::move(location), Opening::Migrated, lockTimeout) {}
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  const DatabaseLocation& location() const { return location_; }
  /// Migrates an older schema, and writes nothing if it is current. SQLite is first backed up, if
  /// `backUp` is set.
  void prepareSchema(bool backUp = true);
  /// True if `prepareSchema` found none of Arcade's tables.
  bool wasEmpty() const { return wasEmpty_; }

  bool hasTable(const std::string& name);
  /// Reads all of SQLite's file, and throws if it is damaged. PostgreSQL has no such check.
  void checkIntegrity();

  /// Overwrites what SQLite's log still has of deleted rows. False if a reader is in the way.
  bool clearLog();

  Transaction read() { return {*this, Transaction::Kind::Read}; }
  Transaction write() { return {*this, Transaction::Kind::Write}; }

  /// Returns how many rows changed.
  template <class... Values>
  long long run(std::string_view sql, const Values&... values) {
    return execute(sql, {cellOf(values)...}, {}, {});
  }

  template <class... Columns, class... Values>
  std::vector<std::tuple<Columns...>> rows(std::string_view sql, const Values&... values) {
    std::vector<std::tuple<Columns...>> found;
    execute(sql, {cellOf(values)...}, {cellOf(Columns{})...}, appendingTo(found));
    return found;
  }

  /// For a query that gives at most one row.
  template <class... Columns, class... Values>
  std::optional<std::tuple<Columns...>> row(std::string_view sql, const Values&... values) {
    auto found = rows<Columns...>(sql, values...);
    if (found.empty()) return std::nullopt;
    return std::move(found.front());
  }

  template <class Column, class... Values>
  std::optional<Column> value(std::string_view sql, const Values&... values) {
    auto found = row<Column>(sql, values...);
    if (!found) return std::nullopt;
    return std::get<0>(std::move(*found));
  }

  /// The untyped call behind `run` and `rows`. `columns` gives the types of the result's columns.
  long long execute(std::string_view sql, const std::vector<Cell>& parameters,
                    const std::vector<Cell>& columns, const EachRow& each);
  /// Streams a result that may not fit in memory. Call it inside a transaction.
  void scan(const std::string& sql, const std::vector<Cell>& columns, const EachRow& each);

  // Notifications between nodes, through PostgreSQL's LISTEN and NOTIFY. SQLite ignores them.

  /// Listens to one channel, whose name must be a plain SQL identifier.
  void listen(const std::string& channel);
  /// Inside a transaction, the notification is sent when the transaction commits.
  void notify(const std::string& channel, const std::string& text);
  /// The notifications received since the last call. Returns nullopt if some may have been missed,
  /// as after a reconnection.
  std::optional<std::vector<std::string>> takeNotifications();

 private:
  void connect();
  template <class Work>
  auto withConnection(const Work& work);

  DatabaseLocation location_;
  Opening opening_;
  std::chrono::seconds lockTimeout_;
  std::unique_ptr<Connection> connection_;  ///< Null while disconnected.
  std::chrono::steady_clock::time_point nextAttemptAt_;
  std::exception_ptr connectError_;
  std::string channel_;
  bool inTransaction_ = false;
  bool mayHaveMissedNotices_ = false;
  bool wasEmpty_ = false;
};

}  // namespace arcade::server
