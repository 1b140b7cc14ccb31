#pragma once

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// A group is a small set of players. Everything here goes from its members to their own rows, so
// its cost does not depend on how many other players there are.

namespace arcade::server {

/// Call it inside a write transaction. It fills in the edit's answer. Retrying is safe.
void applyGroupEdit(Database& database, GroupEdit& edit);
/// The same for a player who is being deleted.
void leaveAllGroups(Database& database, const PlayerId& player);

/// Call it inside the write transaction that stores the cup. A group lists the cups in which at
/// least two of its members raced.
void listCupInGroups(Database& database, const std::string& cup);

bool groupExists(Database& database, const std::string& id);
/// Who is in charge: its longest-standing member who is not banned. Empty if there is none.
Named makerOf(Database& database, const std::string& group);
/// A group that was given no name is called after its maker, by the name that they have now.
std::string groupNameOf(const std::string& givenName, const Named& maker);
/// In the order of their names.
std::vector<Named> groupsOf(Database& database, const PlayerId& player);

}  // namespace arcade::server
