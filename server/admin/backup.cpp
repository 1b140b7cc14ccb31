#include "server/admin/backup.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/admin/undone.hpp"
#include "server/store/base/staged_file.hpp"
#include "server/store/base/system.hpp"
#include "server/store/rooms/saved_rooms.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/sql/backups.hpp"
#include "server/store/sql/bulk.hpp"
#include "server/store/sql/schema.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kRowsInMemory = 256;

/// Call it inside a transaction on each database. Values are copied as text, which the destination
/// converts to each column's type.
void copyTables(Database& from, Database& to) {
  for (const Table& table : tables()) {
    const std::string name(table.name);
    const std::string columns(table.columns);
    const std::vector<Cell> asText(std::ranges::count(columns, ',') + 1, std::string());
    const std::string into = fmt::format("INSERT INTO {} ({}) VALUES ", name, columns);
    BulkStatement insert(into);
    to.run("DELETE FROM " + name);
    from.scan(fmt::format("SELECT {} FROM {}", columns, name), asText,
              [&](std::span<const Cell> row) {
                insert.addCells(row);
                if (insert.rowCount() < kRowsInMemory) return;
                insert.run(to);
                insert.clear();
              });
    insert.run(to);
  }
}

void writeBackup(const DatabaseLocation& location, const fs::path& file) {
  if (fs::exists(file)) throw std::runtime_error("that file is already there");
  if (!location.isPostgres()) return copySqlite(location, file);
  const StagedFile staged(file);
  {
    Database database(location, kAdminLockTimeout);
    const auto snapshot = database.read();
    Database copy(staged.folder());
    auto transaction = copy.write();
    copyTables(database, copy);
    transaction.commit();
    // Merge the write-ahead log into the main file now, which reports a full disk. Closing the
    // database would also merge it, but would fail silently.
    copy.value<std::string>("PRAGMA journal_mode = DELETE");
  }
  staged.publish();
}

/// Copies an SQLite file byte for byte, with the write-ahead log that may hold its latest runs.
void copyWithLog(const fs::path& from, const fs::path& to) {
  for (const std::string_view ending : {"", "-wal"}) {
    const fs::path part = fs::path(from) += ending;
    if (!ending.empty() && !fs::exists(part)) continue;
    fs::copy_file(part, fs::path(to) += ending);
    fs::permissions(fs::path(to) += ending, fs::perms::owner_read | fs::perms::owner_write);
  }
}

bool isDamaged(const DatabaseLocation& location) {
  try {
    Database database(location, Database::Opening::AsItIs, kAdminLockTimeout);
    // Throws for a database from a newer Arcade, which must stay untouched.
    schemaVersion(database);
    database.checkIntegrity();
    return false;
  } catch (const DatabaseError& error) {
    if (error.fault() != Fault::Damaged) throw;
    return true;
  }
}

/// Rooms may hold any course of `current`, and the backup may lack or hide it.
void noteReplacedCourses(Database& current, Database& restored) {
  std::vector<std::string> ids;
  try {
    for (const auto& [id] : current.rows<std::string>("SELECT id FROM published_courses"))
      ids.push_back(id);
  } catch (const DatabaseError&) {
    // A damaged database may not tell, and must be replaced all the same.
    if (&current == &restored) throw;
  }
  noteCourseChanges(restored, ids, wallClock());
}

Restored replaceContents(const DatabaseLocation& location, Database& backup,
                         const fs::path& safetyCopy) {
  Database database(location, kAdminLockTimeout);
  // No run is stored while the safety copy is made, however long that takes.
  Database::Transaction transaction(database, Database::Transaction::Kind::LongWrite);
  Restored restored;
  if (!database.wasEmpty()) {
    writeBackup(location, safetyCopy);
    restored = {Restored::Replaced::Scores, undoneByRestore(database, backup)};
  }
  noteReplacedCourses(database, database);
  copyTables(backup, database);
  renewPolicyStamp(database);
  transaction.commit();
  return restored;
}

/// A running server notices that the file is another one, and opens it.
void replaceFile(const fs::path& file, const StagedFile& staged, const fs::path& safetyCopy) {
  struct stat damaged{};
  // Root may be restoring for a server that runs as another user.
  if (stat(file.c_str(), &damaged) != 0 ||
      chown(staged.file().c_str(), damaged.st_uid, damaged.st_gid) != 0)
    throw fs::filesystem_error("chown", {errno, std::generic_category()});
  copyWithLog(file, safetyCopy);
  // SQLite would apply the old file's log to the new one.
  for (const char* ending : {"-wal", "-shm"}) fs::remove(fs::path(file) += ending);
  staged.publish();
}

void explainFailure(const std::string& what, const std::function<void()>& work) {
  try {
    work();
  } catch (const fs::filesystem_error& error) {
    throw std::runtime_error(what + ": " + error.code().message() + ".");
  } catch (const OpenError& error) {
    throw std::runtime_error(what + ": " + error.cause() + ".");
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(what + ": " + error.what() + ".");
  }
}

}  // namespace

void backUp(const DatabaseLocation& location, const fs::path& file) {
  explainFailure("Cannot back up to " + file.string(), [&] { writeBackup(location, file); });
}

Restored restore(const DatabaseLocation& location, const fs::path& file,
                 const fs::path& safetyCopy) {
  Restored restored;
  explainFailure("Cannot restore from " + file.string(), [&] {
    if (fs::is_directory(file)) throw std::runtime_error("it is a folder, and a backup is a file");
    // The backup must stay unchanged, so a copy of it is migrated.
    fs::create_directories(location.dataDir);
    const StagedFile staged(location.sqliteFile());
    copyWithLog(file, staged.file());
    {
      Database backup(staged.folder(), Database::Opening::AsItIs);
      backup.prepareSchema(/*backUp=*/false);
      if (backup.wasEmpty()) throw std::runtime_error("it is not a backup of Arcade's scores");
      backup.checkIntegrity();
      if (!isDamaged(location)) {
        restored = replaceContents(location, backup, safetyCopy);
        return;
      }
      Database damaged(location, Database::Opening::AsItIs);
      restored = {Restored::Replaced::DamagedFile, undoneByRestore(damaged, backup)};
      renewPolicyStamp(backup);
      noteReplacedCourses(damaged, backup);
      // They are as old as the backup, and a running server saves its own again.
      deleteAllSavedRooms(backup);
      // Closing would also merge the log into the file, but would not report a full disk.
      backup.value<int>("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    replaceFile(location.sqliteFile(), staged, safetyCopy);
  });
  return restored;
}

void moveScores(Database& from, Database& to) {
  explainFailure("Cannot move the scores", [&] {
    Database::Transaction transaction(to, Database::Transaction::Kind::LongWrite);
    if (to.value<int>("SELECT 1 FROM runs UNION ALL SELECT 1 FROM bans"
                      " UNION ALL SELECT 1 FROM published_courses LIMIT 1"))
      throw std::runtime_error("that database already has some, which only restore replaces");
    const auto snapshot = from.read();
    copyTables(from, to);
    renewPolicyStamp(to);
    transaction.commit();
  });
}

}  // namespace arcade::server
