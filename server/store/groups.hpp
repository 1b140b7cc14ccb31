#pragma once

#include "server/store/database.hpp"
#include "server/store/periods.hpp"

// A group is a small set of players. Everything here goes from its members to their own rows, so
// its cost does not depend on how many other players there are.

namespace arcade::server {

/// Call it inside a write transaction. It fills in the edit's answer. Retrying is safe.
void applyGroupEdit(Database& database, GroupEdit& edit);
/// The same for a player who is being deleted.
void leaveAllGroups(Database& database, const PlayerId& player);

bool groupExists(Database& database, const std::string& id);

}  // namespace arcade::server
