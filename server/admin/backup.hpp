#pragma once

#include <filesystem>

#include "server/store/database.hpp"

// A backup is one SQLite file, whichever database it is of. All of these work while servers run,
// and throw a sentence for the operator if they fail.

namespace arcade::server {

/// Copies one moment of the database. `file` appears only when it is whole, and replaces nothing.
void backUp(Database& database, const std::filesystem::path& file);

/// Replaces everything in the database, all or nothing, after backing it up to `safetyCopy` unless
/// it is new. `file` may be from an older version, and is only read.
void restore(Database& database, const std::filesystem::path& file,
             const std::filesystem::path& safetyCopy);

/// Copies one moment of `from` into a database that has no runs or bans, all or nothing.
void moveScores(Database& from, Database& to);

}  // namespace arcade::server
