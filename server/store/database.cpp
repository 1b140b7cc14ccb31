#include "server/store/database.hpp"

#include <cerrno>
#include <stdexcept>

#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>
#include <unistd.h>

#include "server/store/schema.hpp"

namespace arcade::server {
namespace {

/// SQLite's own words, without the names of the SOCI functions that passed them on.
std::string causeOf(const soci::soci_error& error) {
  const std::string message = error.get_error_message();
  const std::size_t colon = message.rfind(": ");
  return colon == std::string::npos ? message : message.substr(colon + 2);
}

}  // namespace

Database::Database(const std::filesystem::path& dataDir) {
  if (dataDir.empty()) throw std::runtime_error("Cannot keep scores in a folder with no name.");
  const std::string file = (std::filesystem::absolute(dataDir) / "arcade.sqlite3").string();
  const auto failure = [&](const std::string& cause) {
    return std::runtime_error("Cannot keep scores in " + dataDir.string() + ": " + cause + ".");
  };
  // SOCI's connection string has no way to escape one.
  if (file.find('"') != std::string::npos) throw failure("its path has a double quote in it");

  std::error_code error;
  std::filesystem::create_directories(dataDir, error);
  // SQLite would only say that it is unable to open the file.
  if (!error && access(dataDir.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  if (error) throw failure(error.message());

  try {
    session_ = std::make_unique<soci::session>(soci::sqlite3, "db=\"" + file + "\" timeout=1");
    // Before anything that writes, so that a database from a newer version stays untouched.
    refuseNewerSchema(sql());
    std::string journal;
    sql() << "PRAGMA journal_mode = WAL", soci::into(journal);
    // A run that has been announced as stored must also outlive a power cut.
    sql() << "PRAGMA synchronous = FULL";
    migrate(sql());
  } catch (const soci::soci_error& cause) {
    throw failure(causeOf(cause));
  }
}

Database::~Database() = default;

}  // namespace arcade::server
