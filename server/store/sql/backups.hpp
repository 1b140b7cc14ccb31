#pragma once

#include <optional>

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// Backups of SQLite. Those that Arcade makes by itself are in the data folder's `backups`.

namespace arcade::server {

inline constexpr std::chrono::days kMigrationBackupKeep{30};

/// Copies a snapshot, in whichever schema it has, and writes nothing to the database's own disk.
void copySqlite(const DatabaseLocation& location, const std::filesystem::path& file);

void backUpBeforeMigration(const DatabaseLocation& location, int schema);

/// Makes the day's backup, unless it exists or there are no runs, and returns its path. Keeps the
/// newest `keep` of them, and deletes the backups from before migrations that have expired. Throws,
/// and deletes no daily backup, if the database is damaged or the disk is short of space.
std::optional<std::filesystem::path> makeDailyBackup(const DatabaseLocation& location, WallTime now,
                                                     int keep);

}  // namespace arcade::server
