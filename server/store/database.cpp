#include "server/store/database.hpp"

#include <stdexcept>

#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include "server/store/schema.hpp"

namespace arcade::server {

Database::Database(const std::filesystem::path& dataDir) {
  const std::string file = (std::filesystem::absolute(dataDir) / "arcade.sqlite3").string();
  const auto failure = [&](const std::string& cause) {
    return std::runtime_error("Cannot keep scores in " + dataDir.string() + ": " + cause + ".");
  };
  // SOCI's connection string has no way to escape one.
  if (file.find('"') != std::string::npos) throw failure("its path has a double quote in it");

  std::error_code error;
  std::filesystem::create_directories(dataDir, error);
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
    throw failure(cause.get_error_message());
  }
}

Database::~Database() = default;

}  // namespace arcade::server
