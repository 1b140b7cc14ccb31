#pragma once

#include <filesystem>
#include <memory>

namespace soci {
class session;
}

namespace arcade::server {

/// One connection, for one thread. It and everything that queries it throw std::runtime_error.
class Database {
 public:
  /// Makes the folder and the database if need be, and brings the schema up to date.
  explicit Database(const std::filesystem::path& dataDir);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  soci::session& sql() { return *session_; }

 private:
  std::unique_ptr<soci::session> session_;
};

}  // namespace arcade::server
