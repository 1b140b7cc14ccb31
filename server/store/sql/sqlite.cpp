#include <cerrno>

#include <soci/sqlite3/soci-sqlite3.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/sql/connection.hpp"

namespace arcade::server {
namespace {

std::optional<ino_t> inodeOf(const std::string& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 ? std::optional(status.st_ino) : std::nullopt;
}

/// Checks access here for a clear error. SQLite would only say that it cannot open the file.
void prepareFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  const bool full = error.value() == ENOSPC || error.value() == EDQUOT;
  if (error) throw DatabaseError(error.message(), full ? Fault::Unavailable : Fault::Other);
}

class Sqlite final : public Database::Connection {
 public:
  Sqlite(const DatabaseLocation& location, std::chrono::seconds lockTimeout, bool exclusive)
      : file_(std::filesystem::absolute(location.sqliteFile())) {
    // SOCI's connection string has no way to escape a double quote.
    if (file_.find('"') != std::string::npos)
      throw std::runtime_error("its path has a double quote in it");
    prepareFolder(location.dataDir);
    // SQLite would open it read-only, and the server would then wait for ever to write.
    if (access(file_.c_str(), W_OK) != 0 && errno == EACCES)
      throw std::runtime_error("this user may not write to " + file_);
    const bool isNew = !inodeOf(file_);
    open(soci::sqlite3, "db=\"" + file_ + "\" timeout=" + std::to_string(lockTimeout.count()));
    // It will hold names and secrets. SQLite gives its other files the same mode.
    if (isNew) chmod(file_.c_str(), S_IRUSR | S_IWUSR);
    inode_ = inodeOf(file_);
    if (exclusive) text("PRAGMA locking_mode = EXCLUSIVE");
    // A run that has been announced as stored must survive even a power cut.
    run("PRAGMA synchronous = FULL");
    // A statement for many rows would otherwise write the pages that it may undo to a temporary
    // file.
    run("PRAGMA temp_store = MEMORY");
    // A page of a large board touches a few hundred scattered pages of the file. A larger cache
    // would not help, because every write by another connection empties it.
    text("PRAGMA mmap_size = 2000000000");
    // A name that has been deleted must not stay in the file's free pages.
    text("PRAGMA secure_delete = ON");
    // Reads the file, so that a connection that cannot do so is never kept.
    text("SELECT name FROM sqlite_master LIMIT 1");
  }

 private:
  void prepareToWrite() override { text("PRAGMA journal_mode = WAL"); }

  void begin(Database::Transaction::Kind kind) override {
    run(kind == Database::Transaction::Kind::Read ? "BEGIN" : "BEGIN IMMEDIATE");
  }

  bool hasTable(const std::string& name) override {
    return !text("SELECT name FROM sqlite_master WHERE name = :name", {name}).empty();
  }

  void checkIntegrity() override {
    if (text("PRAGMA integrity_check(1)") != "ok")
      throw DatabaseError("it is damaged", Fault::Damaged);
  }

  bool clearLog() override { return text("PRAGMA wal_checkpoint(TRUNCATE)") == "0"; }

  /// `arcade-admin restore` puts a new file in the place of a damaged one.
  bool broken() override { return inodeOf(file_).value_or(inode_.value_or(0)) != inode_; }

  DatabaseError explain(const soci::soci_error& error) override {
    const std::string message = error.get_error_message();
    const std::size_t colon = message.rfind(": ");
    const std::string cause = colon == std::string::npos ? message : message.substr(colon + 2);
    const auto* known = dynamic_cast<const soci::sqlite3_soci_error*>(&error);
    // The low byte of an extended result code is its kind.
    switch (known == nullptr ? SQLITE_ERROR : known->result() % 256) {
      case SQLITE_BUSY:
      case SQLITE_FULL:
      case SQLITE_IOERR:
        return {cause, Fault::Unavailable};
      case SQLITE_CORRUPT:
      case SQLITE_NOTADB:
        return {cause, Fault::Damaged};
      default:
        return {cause, Fault::Other};
    }
  }

  std::string file_;
  std::optional<ino_t> inode_;
};

}  // namespace

std::unique_ptr<Database::Connection> Database::Connection::toSqlite(
    const DatabaseLocation& location, std::chrono::seconds lockTimeout, Opening opening) {
  try {
    return std::make_unique<Sqlite>(location, lockTimeout, false);
  } catch (const DatabaseError& error) {
    if (opening != Opening::ToRead || error.fault() != Fault::Unavailable) throw;
    // Connections share an index of the write-ahead log in a file, for which a full disk has no
    // room. One that excludes all others keeps it in memory.
    return std::make_unique<Sqlite>(location, lockTimeout, true);
  }
}

}  // namespace arcade::server
