#pragma once

#include <optional>
#include <set>
#include <vector>

#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// A cup is stored as its page without any person's id or name. Those are looked up whenever it is
// read, so a rename, a ban or a deletion shows there at once. A name that the host has reset is
// hidden until its player is renamed (`name_reset`), and whenever they take it again
// (`reset_names`).

namespace arcade::server {

struct DatedCup {
  FinishedCup cup;
  WallTime endedAt;
};

/// Call it inside a write transaction, after the cup's runs. Storing a cup again replaces its
/// page, as after its host has reset a name.
void storeCup(Database& database, const DatedCup& dated);

bool cupExists(Database& database, const std::string& id);
std::optional<CupBody> readCup(Database& database, const std::string& id);
/// True if it leads to tiles that players have placed.
bool isUnlisted(const CupBody& page);
/// Newest first.
std::vector<PlayerPage::Cup> cupsOf(Database& database, const PlayerId& player,
                                    bool unlistedToo = false);

/// Its runs stay until a sweep takes them. Returns its players.
std::set<PlayerId> deleteCup(Database& database, const std::string& id);
/// Deletes up to `limit` cups that ended before `cutoff`. Returns how many.
int deleteCupsBefore(Database& database, WallTime cutoff, int limit);

}  // namespace arcade::server
