#pragma once

#include <filesystem>
#include <optional>

#include "server/store/sql/database.hpp"

// A backup is one SQLite file, whether it was made from SQLite or PostgreSQL. These functions work
// while servers are running. On failure they throw, with a message for the operator.

namespace arcade::server {

/// How long to wait for a running server to release the database's write lock.
inline constexpr std::chrono::seconds kAdminLockTimeout{30};

/// Copies a snapshot of the database. `file` appears only when it is complete, and must not exist
/// beforehand.
void backUp(const DatabaseLocation& location, const std::filesystem::path& file);

struct Restored {
  enum class Replaced : std::uint8_t { Nothing, Scores, DamagedFile };

  Replaced replaced = Replaced::Nothing;
  std::vector<std::string> undone;  ///< See `undoneByRestore`.
};

/// Replaces the database's contents in one step. Unless the database is new, it is first backed up
/// to `safetyCopy`, or copied there byte for byte if it is damaged. `file` may be from an older
/// version, and is not changed.
Restored restore(const DatabaseLocation& location, const std::filesystem::path& file,
                 const std::filesystem::path& safetyCopy);

/// Copies a snapshot of `from` into `to`, in one transaction. `to` must have no runs or bans.
void moveScores(Database& from, Database& to);

}  // namespace arcade::server
