#include "server/store/database.hpp"

#include <cerrno>
#include <map>
#include <stdexcept>

#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>
#include <unistd.h>

#include "server/store/schema.hpp"

namespace arcade::server {
namespace {

/// SQLite's own words, without the names of the SOCI functions that passed them on, and without
/// the statement and its values, which `what` would add.
std::runtime_error causeOf(const soci::soci_error& error) {
  const std::string message = error.get_error_message();
  const std::size_t colon = message.rfind(": ");
  return std::runtime_error(colon == std::string::npos ? message : message.substr(colon + 2));
}

/// SOCI binds a statement to variables, so the two are kept together.
struct Prepared {
  Prepared(soci::session& session, std::string_view sql, std::vector<Cell> parameterTypes,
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

  std::vector<Cell> parameters;
  std::vector<Cell> columns;
  soci::statement statement;
};

}  // namespace

struct Database::Connection {
  soci::session session;
  std::map<std::string, Prepared, std::less<>> statements;
};

std::filesystem::path Database::fileIn(const std::filesystem::path& dataDir) {
  return dataDir / "arcade.sqlite3";
}

Database::Database(const std::filesystem::path& dataDir, std::chrono::seconds patience)
    : connection_(std::make_unique<Connection>()) {
  if (dataDir.empty()) throw std::runtime_error("Cannot keep scores in a folder with no name.");
  const std::string file = fileIn(std::filesystem::absolute(dataDir)).string();
  const auto failure = [&](const std::string& cause) { return OpenError(dataDir, cause); };
  // SOCI's connection string has no way to escape one.
  if (file.find('"') != std::string::npos) throw failure("its path has a double quote in it");

  std::error_code error;
  std::filesystem::create_directories(dataDir, error);
  // SQLite would only say that it is unable to open the file.
  if (!error && access(dataDir.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  if (error) throw failure(error.message());

  try {
    connection_->session.open(soci::sqlite3,
                              "db=\"" + file + "\" timeout=" + std::to_string(patience.count()));
    // Before anything that writes, so that a database from a newer version stays untouched.
    wasEmpty_ = schemaVersion(*this) == 0;
    value<std::string>("PRAGMA journal_mode = WAL");
    // A run that has been announced as stored must also outlive a power cut.
    run("PRAGMA synchronous = FULL");
    migrate(*this);
  } catch (const soci::soci_error& cause) {
    throw failure(causeOf(cause).what());
  } catch (const std::runtime_error& cause) {
    throw failure(cause.what());
  }
}

Database::~Database() = default;

long long Database::execute(std::string_view sql, std::vector<Cell> parameters,
                            const std::vector<Cell>& columns,
                            const std::function<void(std::span<const Cell>)>& each) {
  auto& statements = connection_->statements;
  // Out of the cache while it runs: one that an exception leaves halfway would keep its locks.
  auto known = statements.find(sql);
  try {
    if (known == statements.end()) {
      known =
          statements.try_emplace(std::string(sql), connection_->session, sql, parameters, columns)
              .first;
    }
    auto node = statements.extract(known);
    Prepared& prepared = node.mapped();
    std::ranges::move(parameters, prepared.parameters.begin());
    for (bool more = prepared.statement.execute(true); more && each;
         more = prepared.statement.fetch()) {
      each(prepared.columns);
    }
    const long long changed = each ? 0 : prepared.statement.get_affected_rows();
    statements.insert(std::move(node));
    return changed;
  } catch (const soci::soci_error& error) {
    throw causeOf(error);
  }
}

Database::Transaction::Transaction(Database& database, Kind kind) : database_(&database) {
  database.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Database::Transaction::~Transaction() {
  try {
    if (database_ != nullptr) database_->run("ROLLBACK");
  } catch (...) {  // NOLINT(bugprone-empty-catch): after a full disk, SQLite has rolled back.
  }
}

void Database::Transaction::commit() {
  database_->run("COMMIT");
  database_ = nullptr;
}

}  // namespace arcade::server
