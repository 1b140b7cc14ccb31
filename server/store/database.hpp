#pragma once

#include <chrono>
#include <concepts>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "common/sim/enum_names.hpp"

namespace arcade::server {

/// A parameter or a column. No column is ever null.
using Cell = std::variant<long long, std::string>;

/// One connection, for one thread. It and everything that queries it throw std::runtime_error.
///
/// A statement is prepared once and kept. Its parameters are written `:name`, and are filled in
/// order, so no name may be used twice. Enums are stored by name.
class Database {
 public:
  class OpenError : public std::runtime_error {
   public:
    OpenError(const std::string& place, const std::string& cause)
        : std::runtime_error("Cannot keep scores in " + place + ": " + cause + "."),
          cause_(cause) {}
    /// A clause, for another sentence.
    const char* cause() const { return cause_.what(); }

   private:
    std::runtime_error cause_;  ///< A string that copies without throwing.
  };

  /// Undoes its changes unless it is committed.
  class [[nodiscard]] Transaction {
   public:
    /// A reader sees one snapshot. A writer is the only one until it ends.
    enum class Kind : std::uint8_t { Read, Write };

    Transaction(Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

   private:
    Database* database_;
  };

  static std::filesystem::path fileIn(const std::filesystem::path& dataDir);

  /// Makes the folder and the database if need be, and brings the schema up to date. A statement
  /// waits `patience` for another writer, and then fails.
  explicit Database(const std::filesystem::path& dataDir,
                    std::chrono::seconds patience = std::chrono::seconds(1));
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// True if there were no tables of ours when it was opened.
  bool wasEmpty() const { return wasEmpty_; }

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
    execute(sql, {cellOf(values)...}, {cellOf(Columns{})...}, [&found](std::span<const Cell> row) {
      auto cell = row.begin();
      // Braces, which are evaluated from left to right.
      found.push_back(std::tuple<Columns...>{valueOf<Columns>(*cell++)...});
    });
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

  /// What the rest are made of. `columns` gives their types.
  long long execute(std::string_view sql, std::vector<Cell> parameters,
                    const std::vector<Cell>& columns,
                    const std::function<void(std::span<const Cell>)>& each);

 private:
  struct Connection;

  template <class Value>
  static Cell cellOf(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      return std::string(nameOf(value));
    } else if constexpr (std::integral<Value>) {
      return static_cast<long long>(value);
    } else {
      return std::string(value);
    }
  }

  template <class Value>
  static Value valueOf(const Cell& cell) {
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

  std::unique_ptr<Connection> connection_;
  bool wasEmpty_ = false;
};

}  // namespace arcade::server
