#pragma once

#include <filesystem>
#include <string>

namespace arcade::server {

/// Where the scores are kept: in PostgreSQL if there is a URL, and otherwise in SQLite.
struct DatabaseLocation {
  DatabaseLocation(std::filesystem::path folder, std::string postgresUrl = {})
      : dataDir(std::move(folder)), url(std::move(postgresUrl)) {}

  bool isPostgres() const { return !url.empty(); }
  std::filesystem::path sqliteFile() const { return dataDir / "arcade.sqlite3"; }
  /// A name for error messages and logs. It never includes the password.
  std::string name() const;
  /// The connection string for libpq. Throws std::runtime_error if `url` is not a PostgreSQL URL.
  /// The message is a clause, to be used inside a sentence.
  std::string connectionString() const;

  std::filesystem::path dataDir;
  std::string url;
};

/// Drops the line end that a file leaves on PGPASSWORD and on libpq's other variables. Call it
/// before any thread starts.
void trimPostgresVariables();

}  // namespace arcade::server
