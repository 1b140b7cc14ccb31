#pragma once

#include <optional>
#include <string>

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

namespace arcade::server {

/// Empty for a player with no stored run, or a banned one.
std::optional<PlayerPage> readPlayer(Database& database, const PlayerId& id, Day today);

std::optional<std::string> storedName(Database& database, const PlayerId& id);
bool isBanned(Database& database, const PlayerId& id);

// The rest are for inside a write transaction. A name that is barred is stored as a plain one.

/// They must not be there yet.
void addPlayer(Database& database, const PlayerId& id, const std::string& name);
/// False if nothing changed.
bool renamePlayer(Database& database, const PlayerId& id, const std::string& name);
/// Deletes the player's name, runs and rows. What operators have decided about them stays.
void erasePlayer(Database& database, const PlayerId& id);
/// Also deletes the player, if it was their last. It must be on no board, or be reranked next.
void deleteRun(Database& database, const std::string& runId, const PlayerId& player);
/// Works out the player's rows afresh from their runs.
void rerankPlayer(Database& database, const PlayerId& id);

}  // namespace arcade::server
