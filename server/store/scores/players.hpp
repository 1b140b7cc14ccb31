#pragma once

#include <optional>
#include <set>
#include <string>

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::server {

/// Returns nullopt if nothing is stored about the player, or they are banned. Only `forOwner` does
/// it have the runs and cups that lead to players' courses, or their build-offs.
std::optional<PlayerPage> readPlayer(Database& database, const PlayerId& id, Day today,
                                     bool forOwner = false);

std::optional<std::string> storedName(Database& database, const PlayerId& id);
bool isBanned(Database& database, const PlayerId& id);

// Call the functions below inside a write transaction. If an operator has barred the name, they
// store the player's `plainNameOf` instead.

/// The player must not exist yet.
void addPlayer(Database& database, const PlayerId& id, const std::string& name);
/// Every room gets to know of these two, also for a player who is not stored.
void renamePlayer(Database& database, const PlayerId& id, const std::string& name, WallTime now);
/// Deletes the player's name, courses, runs, crashes, board rows and places in cups. Their ban and
/// barred names are kept.
void erasePlayer(Database& database, const PlayerId& id, WallTime now);
/// What else changes with a player's stored name.
void followRename(Database& database, const PlayerId& id, const std::string& name, WallTime now);

/// Deletes a run, with its point in the player's charts. Their next best takes its place.
void deleteRun(Database& database, const std::string& runId, const PlayerId& player);
/// Rebuilds the player's board rows from their stored runs.
void rerankPlayer(Database& database, const PlayerId& id);
/// Deletes those of whom nothing is left to show: no run, battle, cup, group or course.
void eraseUnusedPlayers(Database& database, const std::set<PlayerId>& ids);

}  // namespace arcade::server
