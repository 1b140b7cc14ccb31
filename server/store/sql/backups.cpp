#include "server/store/sql/backups.hpp"

#include <algorithm>
#include <regex>

#include "server/store/base/staged_file.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDailyPrefix = "daily-";
constexpr std::string_view kMigrationPrefix = "before-migration-";
/// A backup must not take the space that new runs need.
constexpr std::uintmax_t kSpareBytes = std::uintmax_t{64} << 20U;

fs::path backupFolder(const DatabaseLocation& location) { return location.dataDir / "backups"; }

/// The names hold dates, so they sort by age.
std::string backupName(std::string_view prefix, WallTime time) {
  return std::string(prefix) + dateOf(dayOf(time));
}

fs::path newBackupPath(const DatabaseLocation& location, const std::string& name) {
  fs::create_directory(backupFolder(location));
  return backupFolder(location) / (name + ".sqlite3");
}

/// The folder may also hold the operator's files, so only Arcade's exact names count.
void deleteOldBackups(const fs::path& folder, WallTime now, int keep) {
  if (!fs::exists(folder)) return;
  const std::regex ownName(R"((?:daily-(\d{4}-\d\d-\d\d)|before-migration-(\d{4}-\d\d-\d\d))"
                           R"(-schema-\d+)\.sqlite3(\.partial-[0-9a-f]{16})?)");
  std::vector<fs::path> files(fs::directory_iterator(folder), {});
  std::ranges::sort(files, std::greater());
  for (const fs::path& file : files) {
    const std::string name = file.filename();
    std::smatch parts;
    if (!std::regex_match(name, parts, ownName)) continue;
    const bool daily = parts[1].matched;
    const auto day = parseDate(parts[daily ? 1 : 2]);
    if (!day || *day > dayOf(now)) continue;
    if (parts[3].matched) {
      // A program that was killed has left it, unless it is today's.
      if (*day < dayOf(now)) fs::remove_all(file);
    } else if (fs::is_regular_file(fs::symlink_status(file)) &&
               (daily ? keep-- <= 0 : *day < dayOf(now - kMigrationBackupKeep))) {
      fs::remove(file);
    }
  }
}

bool isWorthBackingUp(const DatabaseLocation& location) {
  Database database(location, Database::Opening::AsItIs);
  // An emptied database must not push the good backups out.
  if (!database.hasTable("runs") || !database.value<int>("SELECT 1 FROM runs LIMIT 1"))
    return false;
  database.checkIntegrity();
  return true;
}

}  // namespace

void copySqlite(const DatabaseLocation& location, const fs::path& file) {
  const StagedFile staged(file);
  Database(location, Database::Opening::ToRead, std::chrono::seconds(30))
      .run("VACUUM INTO :file", staged.file().string());
  staged.publish();
}

void backUpBeforeMigration(const DatabaseLocation& location, int schema) {
  const std::string name =
      backupName(kMigrationPrefix, wallClock()) + "-schema-" + std::to_string(schema);
  try {
    copySqlite(location, newBackupPath(location, name));
  } catch (const std::system_error& error) {
    throw DatabaseError("no backup can be made before its migration: " + error.code().message(),
                        Fault::Unavailable);
  }
}

std::optional<fs::path> makeDailyBackup(const DatabaseLocation& location, WallTime now, int keep) {
  const std::string name = backupName(kDailyPrefix, now);
  std::optional<fs::path> made;
  deleteOldBackups(backupFolder(location), now, keep);
  if (keep > 0 && !fs::exists(backupFolder(location) / (name + ".sqlite3")) &&
      isWorthBackingUp(location)) {
    if (fs::space(location.dataDir).available < fs::file_size(location.sqliteFile()) + kSpareBytes)
      throw std::runtime_error("the disk has too little space");
    made = newBackupPath(location, name);
    copySqlite(location, *made);
    deleteOldBackups(backupFolder(location), now, keep);
  }
  return made;
}

}  // namespace arcade::server
