#pragma once

#include <optional>
#include <set>
#include <string>

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

/// Returns nullopt if the player has no stored run and no group, or is banned.
std::optional<PlayerPage> readPlayer(Database& database, const PlayerId& id, Day today);

std::optional<std::string> storedName(Database& database, const PlayerId& id);
bool isBanned(Database& database, const PlayerId& id);

// Call the functions below inside a write transaction. If an operator has barred the name, they
// store the player's `plainNameOf` instead.

/// The player must not exist yet.
void addPlayer(Database& database, const PlayerId& id, const std::string& name);
/// False if nothing changed.
bool renamePlayer(Database& database, const PlayerId& id, const std::string& name);
/// Deletes the player's name, runs, board rows and places in cups. Their ban and barred names are
/// kept.
void erasePlayer(Database& database, const PlayerId& id);
/// Also deletes the player if this was their last run. If the run is on a board, the caller must
/// call `rerankPlayer` next.
void deleteRun(Database& database, const std::string& runId, const PlayerId& player);
/// Rebuilds the player's board rows from their stored runs.
void rerankPlayer(Database& database, const PlayerId& id);

/// Deletes those who have no run and no group, since a player is stored only for these.
void eraseUnusedPlayers(Database& database, const std::set<PlayerId>& ids);

}  // namespace arcade::server
